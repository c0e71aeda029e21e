package batchscope.scenes.file;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An element as it is spelled, with the white space and comments before it. It can be edited, and
 * what was not edited is printed as it was read. See {@link XmlText}.
 */
public final class XmlTag {
  /**
   * @param lead the white space before the name
   * @param rest from the end of the name to the closing quote
   */
  record Attribute(String lead, String name, String rest) {}

  private final String name;
  final List<Attribute> attributes = new ArrayList<>();
  final List<XmlTag> children = new ArrayList<>();

  /** The element that this one was read in. Anywhere else it must be indented afresh. */
  @Nullable XmlTag home;

  /** The text between the tag before and this one. */
  String lead = "";

  /** Between the last attribute and the end of the start tag. */
  String gap = " ";

  /** The text between the last child and the end tag. */
  String tail = "";

  /** Empty while the element closes itself. */
  String endTag = "";

  public XmlTag(String name) {
    this.name = name;
  }

  /** A new tag that says what {@code element} says. */
  public static XmlTag of(XmlElement element) {
    XmlTag tag = new XmlTag(element.name()).setAll(element.attributes());
    element.children().forEach(child -> tag.add(of(child)));
    return element.text().isEmpty() ? tag : tag.setText(element.text());
  }

  /** Sets the text that follows any children. */
  public XmlTag setText(String text) {
    open();
    tail = Xml.escape(text);
    return this;
  }

  public String name() {
    return name;
  }

  public List<String> attributeNames() {
    return attributes.stream().map(Attribute::name).toList();
  }

  public XmlTag set(String attribute, String value) {
    put(attribute, "=\"" + Xml.escape(value) + '"', attributes.size());
    return this;
  }

  public XmlTag setAll(Map<String, String> values) {
    values.forEach(this::set);
    return this;
  }

  public void removeAttribute(String attribute) {
    attributes.removeIf(each -> each.name.equals(attribute));
  }

  private void put(String attribute, String rest, int indexIfNew) {
    int index = indexOf(attribute);
    if (index < 0) {
      attributes.add(indexIfNew, new Attribute(" ", attribute, rest));
    } else {
      attributes.set(index, new Attribute(attributes.get(index).lead, attribute, rest));
    }
  }

  /** An attribute's text from the end of its name to the closing quote, or null if it is absent. */
  public @Nullable String spelling(String attribute) {
    int index = indexOf(attribute);
    return index < 0 ? null : attributes.get(index).rest;
  }

  private int indexOf(String attribute) {
    int index = attributes.size() - 1;
    while (index >= 0 && !attributes.get(index).name.equals(attribute)) {
      index--;
    }
    return index;
  }

  /** The child of that name, which is added if need be. The empty name means this element. */
  public XmlTag child(String childName) {
    List<XmlTag> found = childName.isEmpty() ? List.of(this) : children(childName);
    return found.isEmpty() ? add(new XmlTag(childName)) : found.get(0);
  }

  /** Sorts the children of this element, and of all below it. */
  public void sortDeeply(Comparator<XmlTag> order) {
    children.sort(order);
    children.forEach(child -> child.sortDeeply(order));
  }

  public List<XmlTag> children() {
    return List.copyOf(children);
  }

  public List<XmlTag> children(String childName) {
    return children.stream().filter(child -> child.name.equals(childName)).toList();
  }

  /** The first child of that name. If there is none, one is added after {@code predecessor}. */
  public XmlTag childAfter(String predecessor, String childName) {
    List<XmlTag> found = children(childName);
    return found.isEmpty()
        ? add(childNames().lastIndexOf(predecessor) + 1, new XmlTag(childName))
        : found.get(0);
  }

  private List<String> childNames() {
    return children.stream().map(XmlTag::name).toList();
  }

  /** Returns the child. */
  public XmlTag add(XmlTag child) {
    return add(children.size(), child);
  }

  private XmlTag add(int index, XmlTag child) {
    open();
    children.add(index, child);
    return child;
  }

  /** Each of {@code newChildren} brings the comments before it along. */
  public void setChildren(List<XmlTag> newChildren) {
    children.clear();
    newChildren.forEach(this::add);
  }

  /** A comment before the child stays. */
  public void remove(XmlTag child) {
    int index = children.indexOf(child);
    children.remove(index);
    String comment = child.lead.stripTrailing();
    if (index < children.size()) {
      children.get(index).lead = comment + children.get(index).lead;
    } else {
      tail = comment + tail;
    }
  }

  /** Whether there is nothing but white space between its tags. */
  public boolean isHollow() {
    return children.isEmpty() && tail.isBlank();
  }

  private void open() {
    if (endTag.isEmpty()) {
      gap = "";
      endTag = "</" + name + ">";
    }
  }

  /** Makes here the changes that turn {@code before} into {@code after}, and no others. */
  public void patch(XmlTag before, XmlTag after) {
    before.attributeNames().stream()
        .filter(attribute -> after.spelling(attribute) == null)
        .forEach(this::removeAttribute);
    int next = 0;
    for (Attribute wanted : after.attributes) {
      if (!wanted.rest.equals(before.spelling(wanted.name))) {
        put(wanted.name, wanted.rest, next);
      }
      next = Math.max(next, attributeNames().indexOf(wanted.name) + 1);
    }
    Set<String> names = new LinkedHashSet<>(after.childNames());
    names.addAll(before.childNames());
    names.forEach(childName -> patchChildren(childName, before, after));
  }

  private void patchChildren(String childName, XmlTag before, XmlTag after) {
    List<XmlTag> own = children(childName);
    List<XmlTag> old = before.children(childName);
    List<XmlTag> wanted = after.children(childName);
    if (old.toString().equals(wanted.toString())) {
      return;
    }
    if (own.size() == wanted.size() && old.size() == wanted.size()) {
      for (int i = 0; i < own.size(); i++) {
        own.get(i).patch(old.get(i), wanted.get(i));
      }
      return;
    }
    own.forEach(this::remove);
    int next = 0;
    for (XmlTag child : after.children) {
      if (child.name.equals(childName)) {
        add(next, child);
      }
      next = Math.max(next, childNames().lastIndexOf(child.name) + 1);
    }
  }

  /** The element on one line, apart from any that its comments take. */
  @Override
  public String toString() {
    return XmlText.print(this, "", "");
  }
}
