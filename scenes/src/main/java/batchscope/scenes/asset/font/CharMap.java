package batchscope.scenes.asset.font;

import batchscope.scenes.value.Rect;
import org.jspecify.annotations.Nullable;

/** An image cut into equal cells, which stand for consecutive characters row by row. */
public record CharMap(int imageWidth, int imageHeight, int cellWidth, int cellHeight, int first)
    implements GlyphSet {
  @Override
  public float lineHeight() {
    return cellHeight;
  }

  @Override
  public @Nullable Glyph glyph(int codePoint) {
    if (cellWidth <= 0 || cellHeight <= 0) {
      return null;
    }
    int columns = imageWidth / cellWidth;
    int cell = codePoint - first;
    if (cell < 0 || cell >= columns * (imageHeight / cellHeight)) {
      return null;
    }
    int x = (cell % columns) * cellWidth;
    int y = (cell / columns) * cellHeight;
    return new Glyph(0, new Rect(x, y, cellWidth, cellHeight), 0, 0, cellWidth);
  }
}
