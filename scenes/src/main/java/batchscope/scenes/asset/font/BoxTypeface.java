package batchscope.scenes.asset.font;

import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;

/** Stands in where there is no font, so that text keeps its draws and roughly its size. */
enum BoxTypeface implements Typeface {
  INSTANCE;

  @Override
  public boolean has(int codePoint) {
    return true;
  }

  @Override
  public int ascent(float size) {
    return (int) Math.ceil(0.9f * size);
  }

  @Override
  public int descent(float size) {
    return (int) Math.ceil(0.25f * size);
  }

  @Override
  public int advance(int codePoint, float size) {
    return Math.round((Character.isIdeographic(codePoint) ? 1 : 0.55f) * size);
  }

  @Override
  public int kerning(int first, int second, float size) {
    return 0;
  }

  @Override
  public Shape shape(int codePoint, float size) {
    Path2D box = new Path2D.Float(Path2D.WIND_EVEN_ODD);
    if (!Character.isWhitespace(codePoint)) {
      float line = size / 14;
      float width = advance(codePoint, size) - 2 * line;
      float height = 0.7f * size;
      box.append(new Rectangle2D.Float(line, -height, width, height), false);
      box.append(
          new Rectangle2D.Float(2 * line, line - height, width - 2 * line, height - 2 * line),
          false);
    }
    return box;
  }
}
