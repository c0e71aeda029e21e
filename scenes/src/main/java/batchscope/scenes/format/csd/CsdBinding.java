package batchscope.scenes.format.csd;

import batchscope.scenes.asset.Assets;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.property.Property;
import batchscope.scenes.tree.Node;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Ties properties of a node to attributes and child elements of its element, both ways. Most come
 * from {@link CsdAttribute#holds}.
 *
 * @param names the attributes and child elements that it covers
 */
record CsdBinding(
    List<Property<?>> properties,
    List<String> names,
    Reader reader,
    BiConsumer<Node, NodeMarkup> writer) {
  /** Sets the properties of a new node from its element. */
  interface Reader {
    void read(XmlElement element, Node node, Assets assets) throws BadFileException;
  }

  /** A value that the engine gives every node of the type, and that a file cannot change. */
  static <T> CsdBinding fixed(Property<T> property, T value) {
    return onReading(node -> node.set(property, value));
  }

  /** What is done to every node of the type, whatever its markup. */
  static CsdBinding onReading(Consumer<Node> action) {
    return new CsdBinding(
        List.of(), List.of(), (element, node, assets) -> action.accept(node), (node, out) -> {});
  }

  static List<CsdBinding> join(List<CsdBinding> shared, CsdBinding... more) {
    return Stream.concat(shared.stream(), Stream.of(more)).toList();
  }

  /** Markup that Studio wants, but that follows from the node's properties and is never read. */
  static CsdBinding derived(BiConsumer<Node, NodeMarkup> writer, String... names) {
    return new CsdBinding(List.of(), List.of(names), (element, node, assets) -> {}, writer);
  }
}
