package batchscope.scenes.file;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An element of an XML file, which knows its place so that errors can name it. */
public final class XmlElement {
  private final Path file;
  private final int line;
  private final int column;
  private final String name;
  final Map<String, String> attributes = new LinkedHashMap<>();
  final List<XmlElement> children = new ArrayList<>();
  String text = "";

  /** The file's, in its root element. */
  String encoding = "UTF-8";

  XmlElement(Path file, int line, int column, String name) {
    this.file = file;
    this.line = line;
    this.column = column;
    this.name = name;
  }

  public String name() {
    return name;
  }

  /** The text directly inside this element, without surrounding white space. */
  public String text() {
    return text;
  }

  /** In the file's order. */
  public Map<String, String> attributes() {
    return Collections.unmodifiableMap(attributes);
  }

  public List<XmlElement> children() {
    return Collections.unmodifiableList(children);
  }

  public List<XmlElement> children(String childName) {
    return children.stream().filter(child -> child.name.equals(childName)).toList();
  }

  public @Nullable XmlElement child(String childName) {
    for (XmlElement child : children) {
      if (child.name.equals(childName)) {
        return child;
      }
    }
    return null;
  }

  public String string(String attribute, String absent) {
    return attributes.getOrDefault(attribute, absent);
  }

  public String requiredString(String attribute) throws BadFileException {
    String value = attributes.get(attribute);
    if (value == null) {
      throw error("<" + name + "> needs the attribute " + attribute);
    }
    return value;
  }

  public float number(String attribute, float absent) throws BadFileException {
    return (float) decimal(attribute, absent);
  }

  /** A fraction is cut off, as the engine's readers do. */
  public int integer(String attribute, int absent) throws BadFileException {
    return (int) decimal(attribute, absent);
  }

  private double decimal(String attribute, double absent) throws BadFileException {
    String value = attributes.get(attribute);
    if (value == null) {
      return absent;
    }
    double number;
    try {
      // Tools on a system with decimal commas write them; none writes thousands separators.
      number = Double.parseDouble(value.replace(',', '.'));
    } catch (NumberFormatException e) {
      number = Double.NaN;
    }
    if (!Float.isFinite((float) number)) {
      throw error(attribute + " of <" + name + "> must be a number, not \"" + value + "\"");
    }
    return number;
  }

  /** An error at this element's start tag. */
  public BadFileException error(String reason) {
    return new BadFileException(file, line, column, reason);
  }
}
