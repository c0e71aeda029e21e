package batchscope.scenes.optimize.change;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The kinds of change, in the order that they are tried. All but the atlas must be asked for. */
public enum ChangeKind {
  WRONG_BLENDS(
      "Correct blends that do not suit their texture",
      "Soft edges lose a dark or bright fringe, and fades become even."),
  TEXT(
      "Bake text into bitmap fonts",
      "Letters may change their shape. A Text becomes a TextBMFont, and shows only the baked characters."),
  EMPTY_SPRITES(
      "Turn empty container sprites into nodes",
      "Code can no longer cast them to Sprite, or give them a picture."),
  INVISIBLE_BACKGROUNDS(
      "Remove invisible panel backgrounds", "Code can no longer fade those backgrounds in."),
  SCISSORS(
      "Clip by scissor instead of stencil",
      "Code can no longer cast them to ClippingNode, or turn them."),
  SHARED_STATES(
      "Share equal program states",
      "A uniform that code sets on one sprite changes the others too."),
  ATLAS("Pack images into sheets", ""),
  BLENDS(
      "Unify blends that give the same result", "The sprites look different if code fades them."),
  REORDER(
      "Reorder siblings that do not overlap",
      "They cover each other the other way round if code moves them together.");

  private final String title;
  private final String caveat;

  ChangeKind(String title, String caveat) {
    this.title = title;
    this.caveat = caveat;
  }

  public String title() {
    return title;
  }

  /** What the game's code or the eye could notice, in whole sentences. */
  public String caveat() {
    return caveat;
  }

  public boolean isOnRequest() {
    return this != ATLAS;
  }

  /** Whether it is meant to change the picture, which the user must then approve. */
  public boolean changesPicture() {
    return this == WRONG_BLENDS || this == TEXT;
  }

  public static List<ChangeKind> onRequest() {
    return Stream.of(values()).filter(ChangeKind::isOnRequest).toList();
  }

  /** The name on the command line, such as {@code shared-states}. */
  public String code() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
