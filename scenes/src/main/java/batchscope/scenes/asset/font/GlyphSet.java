package batchscope.scenes.asset.font;

import org.jspecify.annotations.Nullable;

/** What {@link TextLayout} needs to know of a font. */
public interface GlyphSet {
  float lineHeight();

  /** Null if the font lacks the character. */
  @Nullable Glyph glyph(int codePoint);

  /** What the engine adds to the advance of {@code text[index]}. */
  default int kerningAfter(int[] text, int index) {
    return 0;
  }
}
