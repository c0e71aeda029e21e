package batchscope.scenes.asset.font;

import batchscope.renderer.material.Pixels;
import batchscope.scenes.file.Limits;
import batchscope.scenes.value.Color;
import batchscope.scenes.value.Rect;
import batchscope.scenes.value.Vec2;

/** A whole text as one image, which is how the engine shows a system font. */
public final class TextImage {
  private final int width;
  private final int height;
  private final CoverageMask body;
  private final CoverageMask silhouette;

  /** The image grows to hold text that is taller than its box, or a letter that is wider. */
  public TextImage(Typeface face, float size, int outline, String text, TextBox box)
      throws TextTooLargeException {
    ScaledFont font = new ScaledFont(face, size, outline, text);
    // The outline widens the image; only a fixed width makes it narrow the lines instead.
    int margin = Math.max(0, outline);
    float lineWidth =
        box.width() > 0 ? Math.max(widestLetter(font, text), box.width() - 2 * margin) : 0;
    TextLayout layout =
        TextLayout.of(text, font, 1, new TextBox(lineWidth, 0, box.horizontal(), box.vertical()));
    width = Math.max(1, (int) (layout.size().x() + 2f * margin));
    height = Math.max(1, (int) Math.max(layout.size().y(), box.height()));
    if (Math.max(width, height) > Limits.PIXELS_A_SIDE
        || width * height > TextTooLargeException.MAX_PIXELS) {
      throw new TextTooLargeException();
    }
    body = new CoverageMask(width, height);
    silhouette = new CoverageMask(width, height);
    float textBottom = box.vertical().before(height - layout.size().y()) + layout.size().y();
    for (TextLayout.Placed glyph : layout.glyphs()) {
      Rect at = glyph.target();
      int x = (int) Math.floor(at.x() + margin);
      int y = (int) Math.floor(textBottom - at.y() - at.height());
      font.paint(glyph.codePoint() == 0xa0 ? ' ' : glyph.codePoint(), x, y, body, silhouette);
    }
  }

  private static float widestLetter(GlyphSet font, String text) {
    float widest = 1;
    for (int character : TextLayout.characters(text)) {
      Glyph glyph = font.glyph(character);
      if (glyph != null) {
        widest = Math.max(widest, glyph.offsetX() + glyph.source().width());
      }
    }
    return widest;
  }

  public Vec2 size() {
    return new Vec2(width, height);
  }

  /** The text in {@code fill} over its outline, premultiplied. */
  public Pixels painted(Color fill, Color outline) {
    byte[] rgba = new byte[4 * width * height];
    for (int pixel = 0; pixel < width * height; pixel++) {
      float front = body.at(pixel) * fill.alpha() / (255f * 255);
      float back = (silhouette.at(pixel) - body.at(pixel)) * outline.alpha() / (255f * 255);
      back = Math.max(0, back);
      rgba[4 * pixel] = (byte) Math.round(fill.red() * front + outline.red() * back);
      rgba[4 * pixel + 1] = (byte) Math.round(fill.green() * front + outline.green() * back);
      rgba[4 * pixel + 2] = (byte) Math.round(fill.blue() * front + outline.blue() * back);
      rgba[4 * pixel + 3] = (byte) Math.round(255 * (front + back));
    }
    return new Pixels(width, height, rgba);
  }
}
