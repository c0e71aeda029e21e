package batchscope.scenes.file.plist;

import static java.nio.charset.StandardCharsets.UTF_8;

import batchscope.renderer.text.Formatting;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Xml;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.file.XmlTag;
import batchscope.scenes.file.XmlText;
import com.dd.plist.BinaryPropertyListParser;
import com.dd.plist.PropertyListFormatException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Sets keys of a property list's top dictionary. The rest of its text stays byte for byte. */
public final class PlistPatch {
  private PlistPatch() {}

  /**
   * The file with other values. A binary one comes back as XML, which the engine reads on every
   * system.
   *
   * @param values each a Float, an Integer, a Boolean or a String
   */
  public static byte[] apply(Path file, byte[] bytes, Map<String, Object> values)
      throws BadFileException {
    PlistFiles.parse(file, bytes);
    byte[] xml = PlistFiles.isBinary(bytes) ? asXml(file, bytes) : bytes;
    XmlElement document = Xml.parse(file, xml);
    XmlText text = XmlText.of(xml, document);
    XmlElement dictionary = document.children().get(0);
    Map<String, Object> absent = new LinkedHashMap<>(values);
    List<XmlTag> tags = new ArrayList<>();
    Object replacement = null;
    for (XmlElement child : dictionary.children()) {
      if (child.name().equals("key")) {
        replacement = values.get(child.text());
        absent.remove(child.text());
        tags.add(text.tagOf(child));
      } else {
        tags.add(replacement == null ? text.tagOf(child) : tagOf(replacement));
      }
    }
    absent.forEach(
        (key, value) -> tags.addAll(List.of(new XmlTag("key").setText(key), tagOf(value))));
    text.tagOf(dictionary).setChildren(tags);
    return text.toBytes();
  }

  private static XmlTag tagOf(Object value) {
    if (value instanceof Boolean) {
      return new XmlTag(value.toString());
    }
    if (value instanceof Float number) {
      return new XmlTag("real").setText(Formatting.exact(number));
    }
    return new XmlTag(value instanceof Integer ? "integer" : "string").setText(value.toString());
  }

  private static byte[] asXml(Path file, byte[] binary) throws BadFileException {
    try {
      return BinaryPropertyListParser.parse(binary).toXMLPropertyList().getBytes(UTF_8);
    } catch (IOException | PropertyListFormatException e) {
      throw new BadFileException(file, "this binary property list is damaged");
    }
  }
}
