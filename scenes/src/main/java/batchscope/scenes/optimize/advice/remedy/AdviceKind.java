package batchscope.scenes.optimize.advice.remedy;

import batchscope.renderer.text.Formatting;
import java.util.Locale;

/** The kinds of advice, in the order in which their savings are counted. */
public enum AdviceKind {
  INVISIBLE(
      "Stop drawing %s",
      "invisible node",
      "Opacity 0, scale 0 and empty text still cost a draw. The game must show each again when it"
          + " fades or grows in. The saving holds only while they are as in these captures."),
  OFF_SCREEN(
      "Hide %s while off the screen",
      "node",
      "The engine skips only sprites and labels that are off the screen. The game must test the others"
          + " in each frame, and the saving depends on how many are out of view."),
  CLIPPED(
      "Hide %s while wholly clipped",
      "node",
      "The game must show each again before it scrolls into view. A TableView does that by itself."),
  COVERED(
      "Hide %s while wholly covered",
      "node",
      "The game must show each again before its cover moves, fades or closes. Hidden widgets and"
          + " menus take no touches."),
  SHARED_STATES(
      "Give %s a shared program state",
      "node",
      "Their uniforms are equal in these captures. Once they share a state, a uniform that the game"
          + " sets on one changes the others too."),
  BITMAP_FONT(
      "Show %s in a bitmap font",
      "label",
      "Make the font from the same typeface and size, in white, with every character that the game may"
          + " show. It was compared with the glyphs of the capture, so yours may differ a little."
          + " System-font labels of one line height are taken to share a font."),
  ADDITIVE(
      "Draw %s with the premultiplied blend",
      "additive node",
      "Colour with an alpha of 0 adds light under the premultiplied blend, wherever it lies and whatever"
          + " it overlaps. The game must keep that alpha at 0, and fade them by their colour."),
  ATLAS(
      "Pack %s into sheets",
      "image",
      "Every use of these images must go through the sheet, or they take their memory twice. The sheet"
          + " has the resolution that this run loaded. Code that reads a texture's size, repeats it or"
          + " gives it a shader of its own needs the old file. No frame of the game's own may have the name of one of these images."),
  BLENDS(
      "Match the blend of %s to the neighbours",
      "opaque sprite",
      "They look different if the game fades them, or gives them an image that is not opaque."),
  LOCAL_Z(
      "Change the local Z of %s",
      "node",
      "They pass siblings that they do not visibly overlap in these captures. If they do overlap"
          + " later, they cover each other the other way round. A sibling that is hidden now, or added"
          + " later, may need the new Z too."),
  GLOBAL_Z(
      "Change the global Z of %s",
      "node",
      "They pass nodes that they do not visibly overlap in these captures. If they do overlap later,"
          + " they cover each other the other way round. Global Z is not inherited, escapes clips and"
          + " orders touches: a dialog that opens later needs a higher one on each of its nodes."),
  OVERSIZED(
      "Shrink %s",
      "oversized image",
      "They are never shown more than twice as large as in these captures, on any screen. The picture"
          + " changes a little, and so do a sprite's content size and its children's scale.");

  private final String title;
  private final String subject;
  private final String assumption;

  AdviceKind(String title, String subject, String assumption) {
    this.subject = subject;
    this.title = title;
    this.assumption = assumption;
  }

  public String title(int subjects) {
    return title.formatted(Formatting.count(subjects, subject));
  }

  /** What must be true of the game, beyond the frames that were captured. */
  public String assumption() {
    return assumption;
  }

  /** The name in JSON, such as {@code shared-states}. */
  public String code() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
