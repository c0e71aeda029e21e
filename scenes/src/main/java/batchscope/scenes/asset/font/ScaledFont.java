package batchscope.scenes.asset.font;

import batchscope.scenes.value.Rect;
import java.awt.BasicStroke;
import java.awt.Rectangle;
import java.awt.Shape;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The characters of one text at one size, each given a place on pages like the engine's. */
final class ScaledFont implements GlyphSet {
  private static final int PAGE_SIDE = 512;

  /** Clear pixels around a glyph, which keep filtering from reaching its neighbours. */
  private static final int BORDER = 1;

  private final Typeface face;
  private final float size;
  private final int outline;
  private final int ascent;
  private final Map<Integer, Glyph> glyphs = new HashMap<>();
  private int page;
  private int shelfX;
  private int shelfY;
  private int shelfHeight;

  ScaledFont(Typeface face, float size, int outline, String text) {
    this.face = face;
    this.size = Math.max(1, Math.min(size, Typeface.MAX_SIZE));
    this.outline = Math.max(0, Math.min(outline, Typeface.MAX_SIZE));
    ascent = face.ascent(this.size);
    Arrays.stream(TextLayout.characters(" " + text))
        .filter(character -> character == '\t' || !Character.isISOControl(character))
        .distinct()
        .forEach(character -> glyphs.put(character, place(character == '\t' ? ' ' : character)));
  }

  private Glyph place(int character) {
    int advance = face.advance(character, size);
    Rectangle bounds = face.shape(character, size).getBounds();
    // A damaged font can claim any size for a glyph.
    if (bounds.isEmpty() || Math.max(bounds.width, bounds.height) > 8 * size) {
      return new Glyph(0, Rect.ZERO, 0, 0, advance);
    }
    bounds.grow(outline + BORDER, outline + BORDER);
    if (shelfX > 0 && shelfX + bounds.width > PAGE_SIDE) {
      shelfY += shelfHeight;
      shelfX = 0;
      shelfHeight = 0;
      if (shelfY + lineHeight() + 2 * BORDER >= PAGE_SIDE) {
        page++;
        shelfY = 0;
      }
    }
    Rect source = new Rect(shelfX, shelfY, bounds.width, bounds.height);
    shelfX += bounds.width + 1;
    shelfHeight = Math.max(shelfHeight, bounds.height);
    return new Glyph(page, source, bounds.x, ascent + outline + bounds.y, advance);
  }

  @Override
  public float lineHeight() {
    return ascent + face.descent(size) + 2 * outline;
  }

  @Override
  public @Nullable Glyph glyph(int codePoint) {
    return glyphs.get(codePoint);
  }

  @Override
  public int kerningAfter(int[] text, int index) {
    return index + 1 < text.length ? face.kerning(text[index], text[index + 1], size) : 0;
  }

  Map<Integer, Glyph> glyphs() {
    return glyphs;
  }

  int pageCount() {
    return page + 1;
  }

  /**
   * Paints a character whose picture has its top-left corner at {@code x}, {@code y}: its body into
   * one image, and body and outline together into the other.
   */
  void paint(int codePoint, float x, float y, CoverageMask body, CoverageMask silhouette) {
    Shape shape = face.shape(codePoint, size);
    Rectangle bounds = shape.getBounds();
    float penX = x + outline + BORDER - bounds.x;
    float penY = y + outline + BORDER - bounds.y;
    body.fill(shape, penX, penY);
    silhouette.fill(shape, penX, penY);
    if (outline > 0) {
      BasicStroke pen = new BasicStroke(2 * outline, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
      silhouette.fill(pen.createStrokedShape(shape), penX, penY);
    }
  }
}
