package batchscope.scenes.tree;

import batchscope.scenes.property.PropertyTable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A kind of node.
 *
 * @param name its {@code type} in a {@code .scene.json}
 * @param firstChildRole if the first child is not content, what it is instead, such as "stencil"
 */
public record NodeType(
    String name,
    Supplier<? extends Node> factory,
    PropertyTable table,
    @Nullable String firstChildRole) {

  public NodeType(String name, Supplier<? extends Node> factory, PropertyTable table) {
    this(name, factory, table, null);
  }

  public Node create() {
    return factory.get();
  }

  @Override
  public String toString() {
    return name;
  }
}
