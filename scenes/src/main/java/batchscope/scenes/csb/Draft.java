package batchscope.scenes.csb;

import batchscope.scenes.file.Xml;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An element of a {@code .csd} being recovered, which prints itself as Studio would. */
final class Draft {
  /** Studio's order for the elements that all nodes have; a type's own come after them. */
  private static final List<String> ORDER =
      List.of(
          "Animation",
          "AnimationList",
          "EasingData",
          "Size",
          "Children",
          "AnchorPoint",
          "Position",
          "Scale",
          "CColor",
          "PrePosition",
          "PreSize");

  private final String name;
  private final Map<String, String> attributes = new LinkedHashMap<>();
  private final List<Draft> children = new ArrayList<>();

  Draft(String name) {
    this.name = name;
  }

  /** Whether XML 1.0 can hold this UTF-16 unit. */
  static boolean canHold(int c) {
    return c >= ' ' ? c < 0xfffe : c == '\t' || c == '\n' || c == '\r';
  }

  Draft set(String attribute, String value) {
    attributes.put(attribute, value);
    return this;
  }

  String get(String attribute) {
    return attributes.getOrDefault(attribute, "");
  }

  Draft append(Draft child) {
    children.add(child);
    return child;
  }

  /** The child of that name, which is added if need be. The empty name means this element. */
  Draft child(String childName) {
    if (childName.isEmpty()) {
      return this;
    }
    for (Draft child : children) {
      if (child.name.equals(childName)) {
        return child;
      }
    }
    return append(new Draft(childName));
  }

  String toXml() {
    StringBuilder xml = new StringBuilder();
    print(xml, "");
    return xml.toString();
  }

  private void print(StringBuilder xml, String indent) {
    xml.append(indent).append('<').append(name);
    attributes.forEach((attribute, value) -> printAttribute(xml, attribute, value));
    if (children.isEmpty()) {
      xml.append(" />\n");
      return;
    }
    xml.append(">\n");
    children.sort(Comparator.comparingInt(Draft::rank));
    for (Draft child : children) {
      child.print(xml, indent + "  ");
    }
    xml.append(indent).append("</").append(name).append(">\n");
  }

  private int rank() {
    int rank = ORDER.indexOf(name);
    return rank < 0 ? ORDER.size() : rank;
  }

  private static void printAttribute(StringBuilder xml, String attribute, String value) {
    xml.append(' ').append(attribute).append("=\"").append(Xml.escape(value)).append('"');
  }
}
