package batchscope.scenes.asset.font;

import static java.nio.charset.StandardCharsets.UTF_8;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Limits;
import batchscope.scenes.file.Numbers;
import batchscope.scenes.file.Xml;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.value.Rect;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads BMFont {@code .fnt} files: text, XML or binary, known by their content. */
public final class BitmapFontReader {
  private static final Pattern TAG = Pattern.compile("\\s*+(\\w++)");
  private static final Pattern ATTRIBUTE = Pattern.compile("\\b(\\w++)=(?:\"([^\"]*+)\"|(\\S*+))");

  /** Such a name may hold spaces. */
  private static final Pattern UNQUOTED_FILE =
      Pattern.compile("\\bfile='?+([^\"'=]+\\.\\w++)'?+\\s*+$");

  private BitmapFontReader() {}

  public static BitmapFont read(Path file) throws BadFileException {
    return parse(file, Limits.read(file));
  }

  /** Errors name {@code file}. */
  public static BitmapFont parse(Path file, byte[] bytes) throws BadFileException {
    if (BinaryFontReader.recognises(bytes)) {
      return BinaryFontReader.parse(file, bytes);
    }
    BitmapFontBuilder font = new BitmapFontBuilder();
    String text = new String(bytes, UTF_8).replace("\uFEFF", "");
    if (text.stripLeading().startsWith("<")) {
      readElement(Xml.parse(file, bytes), font);
      return font.build(file, BitmapFont.Format.XML);
    }
    Iterator<String> lines = text.lines().iterator();
    for (int number = 1; lines.hasNext(); number++) {
      readLine(file, number, lines.next(), font);
    }
    return font.build(file, BitmapFont.Format.TEXT);
  }

  private static void readElement(XmlElement element, BitmapFontBuilder font)
      throws BadFileException {
    new Entry(element.name(), element.attributes(), element::error).addTo(font);
    for (XmlElement child : element.children()) {
      readElement(child, font);
    }
  }

  private static void readLine(Path file, int number, String line, BitmapFontBuilder font)
      throws BadFileException {
    Matcher tag = TAG.matcher(line);
    if (!tag.lookingAt()) {
      return;
    }
    Map<String, String> values = new HashMap<>();
    Matcher attribute = ATTRIBUTE.matcher(line);
    while (attribute.find()) {
      values.putIfAbsent(attribute.group(1), attribute.group(attribute.start(2) < 0 ? 3 : 2));
    }
    Matcher unquoted = UNQUOTED_FILE.matcher(line);
    if (unquoted.find()) {
      values.put("file", unquoted.group(1));
    }
    new Entry(tag.group(1), values, reason -> new BadFileException(file, number, 1, reason))
        .addTo(font);
  }

  /** A line of the text format or an element of the XML one; they use the same words. */
  private record Entry(
      String tag, Map<String, String> values, Function<String, BadFileException> error) {

    void addTo(BitmapFontBuilder font) throws BadFileException {
      switch (tag) {
        case "info" -> font.size = optional("size");
        case "common" -> font.lineHeight = integer("lineHeight");
        case "page" -> font.pages.put(integer("id"), string("file"));
        case "char" -> font.glyphs.put(integer("id"), glyph());
        case "kerning" ->
            font.kernings.put(
                new BitmapFont.Pair(integer("first"), integer("second")), integer("amount"));
        default -> {}
      }
    }

    private Glyph glyph() throws BadFileException {
      return new Glyph(
          optional("page"),
          new Rect(number("x"), number("y"), number("width"), number("height")),
          optional("xoffset"),
          optional("yoffset"),
          integer("xadvance"));
    }

    private String string(String key) throws BadFileException {
      String value = values.get(key);
      if (value == null || value.isEmpty()) {
        throw error.apply("\"" + tag + "\" needs a value for " + key);
      }
      return value;
    }

    /** Some exporters write fractions, which the engine cuts off. */
    private int integer(String key) throws BadFileException {
      return (int) number(key);
    }

    private int optional(String key) throws BadFileException {
      return values.getOrDefault(key, "").isEmpty() ? 0 : integer(key);
    }

    private float number(String key) throws BadFileException {
      String value = string(key);
      return (float) Numbers.parse(value).orElseGet(() -> Numbers.leading(value));
    }
  }
}
