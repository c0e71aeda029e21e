package batchscope.scenes.asset.font;

import batchscope.renderer.material.Pixels;
import batchscope.scenes.value.Rect;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/** The glyphs of one TrueType text, rasterised onto pages. */
public record GlyphAtlas(GlyphSet font, List<Page> pages) {
  /**
   * The same glyphs three times, white with straight alpha.
   *
   * @param outline what the outline adds to the body
   * @param silhouette both together, for the shadow
   */
  public record Page(Pixels body, Pixels outline, Pixels silhouette) {}

  /**
   * Rasterises each character of {@code text} once.
   *
   * @throws TextTooLargeException if the pages would exceed the limits
   */
  public static GlyphAtlas of(Typeface face, float size, int outline, String text)
      throws TextTooLargeException {
    ScaledFont font = new ScaledFont(face, size, outline, text);
    double area = 0;
    for (Glyph glyph : font.glyphs().values()) {
      area += glyph.source().width() * glyph.source().height();
    }
    if (area > TextTooLargeException.MAX_PIXELS) {
      throw new TextTooLargeException();
    }
    List<Page> pages = new ArrayList<>();
    for (int page = 0; page < font.pageCount(); page++) {
      pages.add(paint(font, page));
    }
    return new GlyphAtlas(font, List.copyOf(pages));
  }

  /** A page is only as large as its glyphs need. */
  private static Page paint(ScaledFont font, int page) {
    List<Map.Entry<Integer, Glyph>> glyphs =
        font.glyphs().entrySet().stream()
            .filter(
                entry -> entry.getValue().page() == page && !entry.getValue().source().isEmpty())
            .toList();
    int width = 1;
    int height = 1;
    for (Map.Entry<Integer, Glyph> glyph : glyphs) {
      Rect source = glyph.getValue().source();
      width = Math.max(width, (int) (source.x() + source.width()));
      height = Math.max(height, (int) (source.y() + source.height()));
    }
    CoverageMask body = new CoverageMask(width, height);
    CoverageMask silhouette = new CoverageMask(width, height);
    for (Map.Entry<Integer, Glyph> glyph : glyphs) {
      Rect source = glyph.getValue().source();
      font.paint(glyph.getKey(), source.x(), source.y(), body, silhouette);
    }
    return new Page(
        white(width, height, body::at),
        white(width, height, pixel -> silhouette.at(pixel) * (255 - body.at(pixel)) / 255),
        white(width, height, silhouette::at));
  }

  private static Pixels white(int width, int height, IntUnaryOperator alpha) {
    byte[] rgba = new byte[4 * width * height];
    Arrays.fill(rgba, (byte) 0xff);
    for (int pixel = 0; pixel < width * height; pixel++) {
      rgba[4 * pixel + 3] = (byte) alpha.applyAsInt(pixel);
    }
    return new Pixels(width, height, rgba);
  }
}
