package batchscope.app.game.tweak;

/** What can be changed in a running game's node, in the order of the agent's {@code tweaks.h}. */
public enum TweakKind {
  /** 1 or 0. */
  VISIBLE("Visible"),
  /** X and Y. */
  POSITION("Position"),
  /** X and Y. */
  SCALE("Scale"),
  /** The degrees of the X and the Y axis, which differ only in a skewed node. */
  ROTATION("Rotation"),
  /** Red, green and blue, from 0 to 255. */
  COLOR("Colour"),
  /** From 0 to 255. */
  OPACITY("Opacity"),
  /**
   * The Z, and how many siblings of that Z come after the node. The engine's setter leaves none.
   */
  LOCAL_Z("Local Z"),
  GLOBAL_Z("Global Z"),
  /** GL's constants for the source and the destination. Not every node has a blend. */
  BLEND("Blend");

  private final String title;

  TweakKind(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }
}
