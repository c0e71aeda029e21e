package batchscope.app.game.tweak;

/**
 * What can be changed in a running game's node, with its number in the agent's {@code tweaks.h}.
 */
public enum TweakKind {
  /** 1 or 0. */
  VISIBLE(0, "Visible"),
  /** X and Y. */
  POSITION(1, "Position"),
  /** X and Y. */
  SCALE(2, "Scale"),
  /** The degrees of the X and the Y axis, which differ only in a skewed node. */
  ROTATION(3, "Rotation"),
  /** Red, green and blue, from 0 to 255. */
  COLOR(4, "Colour"),
  /** From 0 to 255. */
  OPACITY(5, "Opacity"),
  /**
   * The Z, and how many siblings of that Z come after the node. The engine's setter leaves none.
   */
  LOCAL_Z(6, "Local Z"),
  GLOBAL_Z(7, "Global Z"),
  /** GL's constants for the source and the destination. Not every node has a blend. */
  BLEND(8, "Blend");

  private final int code;
  private final String title;

  TweakKind(int code, String title) {
    this.code = code;
    this.title = title;
  }

  public int code() {
    return code;
  }

  public String title() {
    return title;
  }
}
