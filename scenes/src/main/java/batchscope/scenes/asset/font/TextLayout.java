package batchscope.scenes.asset.font;

import batchscope.scenes.value.Rect;
import batchscope.scenes.value.Vec2;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A text set in a font, as the engine's Label sets it.
 *
 * @param size the label's content size
 * @param glyphs those that have an area, in the order of the text
 * @param lacking the characters that the font does not have, each once
 */
public record TextLayout(Vec2 size, List<Placed> glyphs, List<Integer> lacking) {
  /** The engine cuts longer text off. */
  public static final int MAX_LENGTH = 16_384;

  /** The part {@code source} of a page, shown at {@code target} in the label's space (y up). */
  public record Placed(int codePoint, int page, Rect source, Rect target) {}

  public static TextLayout of(String text, GlyphSet font, float scale, TextBox box) {
    if (text.isEmpty()) {
      return new TextLayout(Vec2.ZERO, List.of(), List.of());
    }
    LineBreaker lines = new LineBreaker(characters(text), font, scale, box.width());
    float lineHeight = font.lineHeight() * scale;
    float textHeight = lines.lineWidths.size() * lineHeight;
    float width = box.width() > 0 ? box.width() : Math.max(0, Collections.max(lines.lineWidths));
    float height = box.height() > 0 ? box.height() : textHeight;
    float textTop = height - box.vertical().before(height - textHeight);

    // A fixed height cuts glyphs off, but lets them overhang as far as they overhang their lines.
    float ceiling = height;
    float floor = 0;
    for (LineBreaker.Letter letter : lines.letters) {
      float depth = depth(letter, lineHeight, scale);
      ceiling = Math.max(ceiling, height - depth);
      floor = Math.min(floor, textHeight - depth - letter.glyph().source().height() * scale);
    }

    List<Placed> glyphs = new ArrayList<>();
    for (LineBreaker.Letter letter : lines.letters) {
      Rect source = letter.glyph().source();
      float top = textTop - depth(letter, lineHeight, scale);
      if (box.height() > 0) {
        float above = Math.max(0, top - ceiling);
        top -= above;
        float kept = top - source.height() * scale < floor ? top - floor : source.height() - above;
        source = new Rect(source.x(), source.y() + above, source.width(), kept);
      }
      if (!source.isEmpty()) {
        float x = letter.x() + box.horizontal().before(width - lines.lineWidths.get(letter.line()));
        float tall = source.height() * scale;
        Rect target = new Rect(x, top - tall, source.width() * scale, tall);
        glyphs.add(new Placed(letter.codePoint(), letter.glyph().page(), source, target));
      }
    }
    return new TextLayout(new Vec2(width, height), List.copyOf(glyphs), List.copyOf(lines.lacking));
  }

  static int[] characters(String text) {
    return text.codePoints().limit(MAX_LENGTH).toArray();
  }

  /** The distance from the top of the text down to the top of a glyph. */
  private static float depth(LineBreaker.Letter letter, float lineHeight, float scale) {
    return letter.line() * lineHeight + letter.glyph().offsetY() * scale;
  }
}
