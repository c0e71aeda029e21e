package batchscope.scenes.asset.font;

import static java.nio.charset.StandardCharsets.UTF_8;

import batchscope.scenes.value.Rect;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.Map;
import java.util.TreeMap;

/** Writes a font in BMFont's text format, with every key that the engine's reader looks for. */
public final class BitmapFontWriter {
  private BitmapFontWriter() {}

  /** For pages of the given size. */
  public static byte[] write(BitmapFont font, int width, int height) {
    // The engine divides by the size, and turns text by a negative one.
    int size = font.size() == 0 ? (int) font.lineHeight() : Math.abs(font.size());
    StringBuilder out = new StringBuilder();
    line(out, "info face=\"\" size=%s unicode=1 padding=0,0,0,0 spacing=0,0", size);
    line(
        out,
        "common lineHeight=%1$s base=%1$s scaleW=%2$s scaleH=%3$s pages=%4$s packed=0",
        number(font.lineHeight()),
        width,
        height,
        font.pages().size());
    for (int page = 0; page < font.pages().size(); page++) {
      line(out, "page id=%s file=\"%s\"", page, font.pages().get(page));
    }
    line(out, "chars count=%s", font.glyphs().size());
    new TreeMap<>(font.glyphs()).forEach((code, glyph) -> glyph(out, code, glyph));
    line(out, "kernings count=%s", font.kernings().size());
    Map<BitmapFont.Pair, Integer> kernings =
        new TreeMap<>(
            Comparator.comparingInt(BitmapFont.Pair::first)
                .thenComparingInt(BitmapFont.Pair::second));
    kernings.putAll(font.kernings());
    kernings.forEach(
        (pair, amount) ->
            line(out, "kerning first=%s second=%s amount=%s", pair.first(), pair.second(), amount));
    return out.toString().getBytes(UTF_8);
  }

  private static void glyph(StringBuilder out, int code, Glyph glyph) {
    Rect source = glyph.source();
    line(
        out,
        "char id=%s x=%s y=%s width=%s height=%s xoffset=%s yoffset=%s xadvance=%s page=%s chnl=15",
        code,
        number(source.x()),
        number(source.y()),
        number(source.width()),
        number(source.height()),
        glyph.offsetX(),
        glyph.offsetY(),
        glyph.advance(),
        glyph.page());
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
  private static void line(StringBuilder out, String format, Object... values) {
    out.append(format.formatted(values)).append('\n');
  }

  private static String number(float value) {
    return new BigDecimal(Float.toString(value)).stripTrailingZeros().toPlainString();
  }
}
