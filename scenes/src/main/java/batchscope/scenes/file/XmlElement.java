package batchscope.scenes.file;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** An element of an XML file, which knows its place so that errors can name it. */
public final class XmlElement {
  private static final String[] NO_ATTRIBUTES = {};

  private final Path file;
  private final int line;
  private final int column;
  private final String name;

  /** Each attribute's name, and then its value. They are few, so a search beats a map. */
  String[] attributes = NO_ATTRIBUTES;

  final List<XmlElement> children = new ArrayList<>();
  String text = "";
  private Set<String> oddities = Set.of();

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
    return text.strip();
  }

  /** As {@link #text}, with the white space around it, unless there is nothing else. */
  public String wholeText() {
    return text;
  }

  /** In the file's order. */
  public Map<String, String> attributes() {
    Map<String, String> all = new LinkedHashMap<>();
    forEachAttribute(all::put);
    return all;
  }

  /** The same, without making a map. */
  public void forEachAttribute(BiConsumer<String, String> action) {
    for (int at = 0; at < attributes.length; at += 2) {
      action.accept(attributes[at], attributes[at + 1]);
    }
  }

  public boolean has(String attribute) {
    return valueOf(attribute) != null;
  }

  private @Nullable String valueOf(String attribute) {
    for (int at = 0; at < attributes.length; at += 2) {
      if (attributes[at].equals(attribute)) {
        return attributes[at + 1];
      }
    }
    return null;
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
    String value = valueOf(attribute);
    return value == null ? absent : value;
  }

  public String requiredString(String attribute) throws BadFileException {
    String value = valueOf(attribute);
    if (value == null) {
      throw error("<" + name + "> needs the attribute " + attribute);
    }
    return value;
  }

  public float number(String attribute, float absent) {
    return (float) decimal(attribute, absent);
  }

  /** A fraction is cut off, as the engine's readers do. */
  public int integer(String attribute, int absent) {
    return (int) decimal(attribute, absent);
  }

  private double decimal(String attribute, double absent) {
    String value = valueOf(attribute);
    if (value == null) {
      return absent;
    }
    OptionalDouble number = Numbers.parse(value);
    if (number.isEmpty()) {
      noteOddity(attribute, Numbers.complaint(value));
    }
    return number.orElseGet(() -> Numbers.leading(value));
  }

  /** Remembers that a reader met a value that it could not use, and went on without it. */
  public void noteOddity(String attribute, String complaint) {
    oddities = new LinkedHashSet<>(oddities);
    oddities.add("%s of <%s> on line %s %s".formatted(attribute, name, line, complaint));
  }

  /** What was noted in this element and those below it, leaving out any {@code except} element. */
  public List<String> oddities(String except) {
    List<String> all = new ArrayList<>();
    collectOddities(except, all);
    return all;
  }

  private void collectOddities(String except, List<String> all) {
    if (!oddities.isEmpty()) {
      all.addAll(oddities);
    }
    for (XmlElement child : children) {
      if (!child.name.equals(except)) {
        child.collectOddities(except, all);
      }
    }
  }

  /** An error at this element's start tag. */
  public BadFileException error(String reason) {
    return new BadFileException(file, line, column, reason);
  }
}
