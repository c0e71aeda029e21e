package batchscope.scenes.asset.font;

import batchscope.scenes.file.BadFileException;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.awt.font.TextAttribute;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** A typeface from Java's font system. Shapes are unhinted, so they do not depend on a display. */
final class AwtTypeface implements Typeface {
  static {
    CoverageMask.requireNoDisplay();
  }

  private static final FontRenderContext UNHINTED = new FontRenderContext(null, true, true);
  private static final boolean FONTS_WORK = fontsWork();

  private final Font font;

  private AwtTypeface(Font font) {
    this.font = font.deriveFont(Map.of(TextAttribute.KERNING, TextAttribute.KERNING_ON));
  }

  static Typeface parse(Path file, byte[] bytes) throws BadFileException {
    if (!FONTS_WORK) {
      return Typeface.boxes();
    }
    try {
      return new AwtTypeface(Font.createFont(Font.TRUETYPE_FONT, new ByteArrayInputStream(bytes)));
    } catch (FontFormatException | IOException e) {
      throw new BadFileException(file, "this is not a usable TrueType or OpenType font");
    }
  }

  static Typeface system(String family, String text) {
    if (!FONTS_WORK) {
      return Typeface.boxes();
    }
    Font named = new Font(family, Font.PLAIN, 1);
    return new AwtTypeface(
        named.canDisplayUpTo(text) < 0 ? named : new Font(Font.SANS_SERIF, Font.PLAIN, 1));
  }

  /** Java fails in several ways on a machine with no fonts, or without its native font library. */
  private static boolean fontsWork() {
    try {
      return new Font(Font.SANS_SERIF, Font.PLAIN, 12).getLineMetrics("x", UNHINTED).getAscent()
          > 0;
    } catch (RuntimeException | InternalError | LinkageError e) {
      return false;
    }
  }

  @Override
  public boolean has(int codePoint) {
    return font.canDisplay(codePoint);
  }

  @Override
  public int ascent(float size) {
    return (int) Math.ceil(font.deriveFont(size).getLineMetrics("x", UNHINTED).getAscent());
  }

  @Override
  public int descent(float size) {
    return (int) Math.ceil(font.deriveFont(size).getLineMetrics("x", UNHINTED).getDescent());
  }

  @Override
  public int advance(int codePoint, float size) {
    return Math.round(exactAdvance(codePoint, size));
  }

  @Override
  public int kerning(int first, int second, float size) {
    char[] pair = (Character.toString(first) + Character.toString(second)).toCharArray();
    GlyphVector set =
        font.deriveFont(size)
            .layoutGlyphVector(UNHINTED, pair, 0, pair.length, Font.LAYOUT_LEFT_TO_RIGHT);
    // Shaping may also join the two or swap in other forms, which is not kerning.
    boolean plain =
        set.getNumGlyphs() == 2 && set.getGlyphCode(0) == glyph(first, size).getGlyphCode(0);
    return plain ? (int) Math.round(set.getGlyphPosition(1).getX() - exactAdvance(first, size)) : 0;
  }

  @Override
  public Shape shape(int codePoint, float size) {
    return glyph(codePoint, size).getOutline();
  }

  private float exactAdvance(int codePoint, float size) {
    return glyph(codePoint, size).getGlyphMetrics(0).getAdvanceX();
  }

  private GlyphVector glyph(int codePoint, float size) {
    return font.deriveFont(size).createGlyphVector(UNHINTED, Character.toChars(codePoint));
  }
}
