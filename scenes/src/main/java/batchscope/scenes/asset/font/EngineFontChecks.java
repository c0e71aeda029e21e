package batchscope.scenes.asset.font;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import batchscope.scenes.file.Misreading;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds what the engine gets wrong in a BMFont. Its reader knows a line by its exact first words,
 * and takes each key from where it next occurs, without looking whether it does.
 */
public final class EngineFontChecks {
  private static final int LINE_BYTES = 511;
  private static final String BYTE_ORDER_MARK = new String("\ufeff".getBytes(UTF_8), ISO_8859_1);
  private static final String EXPORT = "Export the font again as text.";
  private static final Pattern TAG = Pattern.compile("\\W*+(\\w++)");

  /**
   * A kind of line.
   *
   * @param start what the engine knows it by
   * @param loss what follows if the engine overlooks it
   * @param keys those that the engine needs
   */
  private record LineKind(String start, String loss, List<String> keys) {}

  private static final Map<String, LineKind> KINDS =
      Map.of(
          "info", new LineKind("info face", "shows no text", List.of("size", "padding")),
          "common", new LineKind("common lineHeight", "makes no label", List.of("lineHeight")),
          "page", new LineKind("page id", "makes no label", List.of()),
          "char",
              new LineKind(
                  "char",
                  "loses a glyph",
                  List.of("id", "x", "y", "width", "height", "xoffset", "yoffset", "xadvance")),
          "kerning",
              new LineKind(
                  "kerning first", "loses a kerning pair", List.of("first", "second", "amount")));

  /** The first of each kind, since an exporter makes the same mistake on every line. */
  private final Map<String, Misreading> found = new LinkedHashMap<>();

  private EngineFontChecks() {}

  /** For a font and the bytes that it was read from. */
  public static List<Misreading> check(BitmapFont font, byte[] bytes) {
    EngineFontChecks checks = new EngineFontChecks();
    if (font.format() == BitmapFont.Format.XML) {
      checks.add("is XML, which the engine cannot read, so the game makes no label.", EXPORT);
    } else if (font.format() == BitmapFont.Format.TEXT) {
      checks.checkText(new String(bytes, ISO_8859_1));
    }
    if (font.size() == 0) {
      checks.add(
          "gives no size, or 0, so the engine shows no text.", "Set size= in its first line.");
    }
    font.pages().stream()
        .filter(page -> page.contains("\\"))
        .forEach(page -> checks.found.putIfAbsent("slashes", Misreading.ofBackslashes(page)));
    if (font.pages().size() > 1) {
      checks.add(
          "has %s pages. A debug build of the engine stops at an assertion, and a release build cuts"
              + " every glyph from %s; Batchscope draws each from its own page.",
          "Export the font on one page.",
          font.pages().size(),
          font.pages().get(font.pageLoadedByEngine()));
    }
    return List.copyOf(checks.found.values());
  }

  private void checkText(String text) {
    if (Pattern.compile("\r[^\r\n]").matcher(text).find()) {
      add("ends its lines with a carriage return alone, so the engine makes no label.", EXPORT);
      return;
    }
    String[] lines = text.split("\n", -1);
    for (int i = 0; i < lines.length; i++) {
      Matcher tag = TAG.matcher(lines[i].replace(BYTE_ORDER_MARK, ""));
      LineKind kind = tag.lookingAt() ? KINDS.get(tag.group(1)) : null;
      if (i + 1 < lines.length) {
        checkLine(lines[i], i + 1, kind);
      } else if (kind != null) {
        add(
            "has no line break after its last line, so the engine drops that and %s.",
            "Add a line break at the end.", kind.loss);
      }
    }
  }

  private void checkLine(String line, int number, @Nullable LineKind kind) {
    if (line.length() > LINE_BYTES) {
      add(
          "has more than %s bytes on line %s, on which the engine can crash.",
          "Shorten the line.", LINE_BYTES, number);
    }
    if (kind == null) {
      if (line.startsWith("char") && !line.startsWith("chars c") && !line.contains("id=")) {
        add("has a line, %s, that the engine takes for a glyph and crashes on.", EXPORT, number);
      }
    } else if (line.startsWith(BYTE_ORDER_MARK)) {
      add(
          "begins with a byte order mark, which hides its first line from the engine, so that %s.",
          "Save it as UTF-8 without BOM.", "it " + kind.loss);
    } else if (!line.startsWith(kind.start)) {
      add(
          "does not begin line %s with exactly \"%s\", so the engine skips it and %s.",
          EXPORT, number, kind.start, kind.loss);
    } else if (line.startsWith("page")) {
      checkPage(line);
    } else {
      checkKeys(line, number, kind);
    }
  }

  private void checkPage(String line) {
    if (!line.contains("\"")) {
      add("names its page without quotes, on which the engine crashes.", "Write file=\"NAME\".");
    }
  }

  private void checkKeys(String line, int number, LineKind kind) {
    int from = 0;
    for (String key : kind.keys) {
      // Only the keys of the info line may come in any order.
      int at = line.indexOf(key + "=", line.startsWith("info") ? 0 : from);
      if (at < 0) {
        String place = line.contains(" " + key + "=") ? " in its usual place" : "";
        add("has no %s=%s on line %s, on which the engine crashes.", EXPORT, key, place, number);
        return;
      }
      from = at + key.length() + 1;
      String value = line.substring(from).split("\\s", 2)[0];
      if (!value.matches("[-+]?\\d.*")) {
        add("has %s=%s on line %s, where the engine reads no number.", EXPORT, key, value, number);
      }
    }
    if (line.startsWith("common") && !line.matches("(?s).*scaleW=.*scaleH=.*pages=.*")) {
      add(
          "lacks scaleW, scaleH or pages on line %s, on which a debug build of the engine crashes.",
          EXPORT, number);
    }
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
  private void add(String cause, String remedy, Object... values) {
    found.putIfAbsent(cause, new Misreading(cause.formatted(values), remedy));
  }
}
