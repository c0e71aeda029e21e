package batchscope.scenes.format.csd;

import static java.nio.charset.StandardCharsets.UTF_8;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Xml;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.file.XmlTag;
import batchscope.scenes.tree.Node;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * What a node's element says that no binding reads. The node carries it as {@link
 * Node#STUDIO_MARKUP}, so it survives copying and a {@code .scene.json}.
 */
final class ForeignMarkup {
  /** The state of Studio's editor, which a copy of a node need not have. */
  static final Set<String> EDITOR_STATE = Set.of("IconVisible", "Visible", "ObjectIndex");

  private static final Set<String> STRUCTURE = Set.of("ctype", "Children");

  private ForeignMarkup() {}

  static void keep(Node node, XmlElement element) {
    CsdType type = CsdTypes.of(element);
    XmlTag foreign = new XmlTag("Node");
    element
        .attributes()
        .forEach(
            (name, value) -> {
              if (isForeign(name, type) && !(name.equals("FrameEvent") && value.isEmpty())) {
                foreign.set(name, value);
              }
            });
    element.children().stream()
        .filter(child -> isForeign(child.name(), type))
        .forEach(child -> foreign.add(XmlTag.of(child)));
    if (!foreign.attributeNames().isEmpty() || !foreign.isHollow()) {
      node.set(Node.STUDIO_MARKUP, foreign.toString());
    }
  }

  private static boolean isForeign(String name, CsdType type) {
    return !type.covers(name) && !STRUCTURE.contains(name) && !EDITOR_STATE.contains(name);
  }

  /** Adds what the node carries to its tag. */
  static void restore(Node node, CsdType type, XmlTag tag) {
    XmlElement foreign = parse(node.stored(Node.STUDIO_MARKUP));
    if (foreign != null) {
      foreign.attributes().entrySet().stream()
          .filter(attribute -> isForeign(attribute.getKey(), type))
          .forEach(attribute -> tag.set(attribute.getKey(), attribute.getValue()));
      foreign.children().stream()
          .filter(child -> isForeign(child.name(), type))
          .forEach(child -> tag.add(XmlTag.of(child)));
    }
  }

  /** Words for what {@code node} carries and {@code other} does not. */
  static List<String> missingIn(Node other, Node node) {
    String markup = node.stored(Node.STUDIO_MARKUP);
    XmlElement foreign = parse(markup);
    if (foreign == null) {
      return markup.isBlank() ? List.of() : List.of("Studio markup that is not XML");
    }
    Set<String> missing = namesIn(foreign);
    missing.removeAll(namesIn(parse(other.stored(Node.STUDIO_MARKUP))));
    return missing.stream().map(name -> "Studio's " + name).toList();
  }

  private static Set<String> namesIn(@Nullable XmlElement foreign) {
    Set<String> names = new TreeSet<>();
    if (foreign != null) {
      names.addAll(foreign.attributes().keySet());
      foreign.children().forEach(child -> names.add(child.name()));
    }
    return names;
  }

  private static @Nullable XmlElement parse(String markup) {
    try {
      return markup.isBlank() ? null : Xml.parse(Path.of(""), markup.getBytes(UTF_8));
    } catch (BadFileException notXml) {
      return null; // Saving lists it among the losses.
    }
  }
}
