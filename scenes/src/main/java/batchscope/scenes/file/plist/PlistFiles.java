package batchscope.scenes.file.plist;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Misreading;
import batchscope.scenes.file.Xml;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.file.plist.Plist.Value;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Parses property lists. XML ones go through {@link Xml}, so that errors can name their line. */
public final class PlistFiles {
  private static final String BINARY_MARK = "bplist";

  private PlistFiles() {}

  /** The top dictionary of {@code bytes}; errors name {@code file}. */
  public static Plist parse(Path file, byte[] bytes) throws BadFileException {
    Value top = isBinary(bytes) ? BinaryPlist.parse(file, bytes) : top(Xml.parse(file, bytes));
    if (top.content() instanceof Plist dictionary) {
      return dictionary;
    }
    throw top.errors().apply("the property list must hold a dictionary");
  }

  public static boolean isBinary(byte[] bytes) {
    int length = Math.min(bytes.length, BINARY_MARK.length());
    return new String(bytes, 0, length, ISO_8859_1).equals(BINARY_MARK);
  }

  /** What keeps the engine from reading the property list at all. */
  public static List<Misreading> misreadings(byte[] bytes) {
    return isBinary(bytes)
        ? List.of(
            new Misreading(
                "is a binary property list, which the engine reads only on Apple's systems.",
                "Save it as XML."))
        : Misreading.ofEncoding(bytes);
  }

  private static Value top(XmlElement root) throws BadFileException {
    if (!root.name().equals("plist") || root.children().isEmpty()) {
      throw root.error("this is not a property list: it must begin with <plist> and <dict>");
    }
    return value(root.children().get(0));
  }

  private static Value value(XmlElement element) throws BadFileException {
    Object content =
        switch (element.name()) {
          case "dict" -> dictionary(element);
          case "array" -> array(element);
          case "true", "false" -> element.name();
          case "string", "integer", "real", "data", "date" -> element.text();
          default -> throw element.error("<" + element.name() + "> stands where a value belongs");
        };
    return new Value(content, element::error);
  }

  private static List<Value> array(XmlElement array) throws BadFileException {
    List<Value> items = new ArrayList<>();
    for (XmlElement item : array.children()) {
      items.add(value(item));
    }
    return items;
  }

  private static Plist dictionary(XmlElement dict) throws BadFileException {
    Map<String, Value> entries = new LinkedHashMap<>();
    String key = null;
    for (XmlElement child : dict.children()) {
      if (child.name().equals("key")) {
        key = child.text();
      } else if (key == null) {
        throw child.error("<" + child.name() + "> has no <key> before it");
      } else {
        entries.put(key, value(child));
        key = null;
      }
    }
    return new Plist(entries, dict::error);
  }
}
