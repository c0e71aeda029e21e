package batchscope.scenes.asset.font;

import batchscope.scenes.value.Rect;
import batchscope.scenes.value.Vec2;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A BMFont.
 *
 * @param size the size at which the glyphs were drawn; 0 if the file does not say. A negative size
 *     means "match the character height", in the same pixels
 * @param pages the images, as the file names them
 */
public record BitmapFont(
    Format format,
    int size,
    float lineHeight,
    List<String> pages,
    Map<Integer, Glyph> glyphs,
    Map<Pair, Integer> kernings)
    implements GlyphSet {

  /** The three ways of saving a BMFont. The engine cannot read XML. */
  public enum Format {
    TEXT,
    XML,
    BINARY
  }

  /** Two neighbouring characters. */
  public record Pair(int first, int second) {
    @Override
    public String toString() {
      return Character.toString(first) + Character.toString(second);
    }
  }

  /** The engine drops the glyphs beyond the Basic Multilingual Plane. */
  @Override
  public @Nullable Glyph glyph(int codePoint) {
    return Character.isBmpCodePoint(codePoint) ? glyphs.get(codePoint) : null;
  }

  /** The engine looks one glyph too far: the pair AV changes the gap before the A. */
  @Override
  public int kerningAfter(int[] text, int index) {
    return index + 2 < text.length ? kerning(text[index + 1], text[index + 2]) : 0;
  }

  /** The first pair in {@code text} whose gap is not the one that the font asks for. */
  public Optional<Pair> firstMiskernedPair(String text) {
    int[] characters = text.codePoints().toArray();
    for (int i = 0; i + 1 < characters.length; i++) {
      int wanted = kerning(characters[i], characters[i + 1]);
      boolean alsoShiftsTheGapBefore = i > 0 && kerning(characters[i - 1], characters[i]) != wanted;
      if (wanted != 0 && (wanted != kerningAfter(characters, i) || alsoShiftsTheGapBefore)) {
        return Optional.of(new Pair(characters[i], characters[i + 1]));
      }
    }
    return Optional.empty();
  }

  /** The only page that the engine loads, and cuts every glyph from. */
  public int pageLoadedByEngine() {
    return format == Format.BINARY ? 0 : pages.size() - 1;
  }

  /** This font of one page, once each glyph has been copied into {@code image} and moved so far. */
  public BitmapFont movedTo(String image, Function<Rect, Vec2> shift) {
    Map<Integer, Glyph> moved = new HashMap<>();
    glyphs.forEach(
        (code, old) -> {
          Rect source =
              old.source().moved(old.source().isEmpty() ? Vec2.ZERO : shift.apply(old.source()));
          moved.put(code, new Glyph(0, source, old.offsetX(), old.offsetY(), old.advance()));
        });
    return new BitmapFont(Format.TEXT, size, lineHeight, List.of(image), moved, kernings);
  }

  private int kerning(int first, int second) {
    return kernings.getOrDefault(new Pair(first, second), 0);
  }
}
