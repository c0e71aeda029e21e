package batchscope.scenes.asset.font;

import batchscope.scenes.file.Limits;

/** A text whose pixels would exceed the limits. The message is for the user. */
public final class TextTooLargeException extends Exception {
  static final int MAX_PIXELS = 4096 * 4096;

  TextTooLargeException() {
    super(
        "the text needs more than "
            + (MAX_PIXELS >> 20)
            + " megapixels, or more than "
            + Limits.PIXELS_A_SIDE
            + " pixels a side");
  }
}
