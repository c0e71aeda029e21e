package batchscope.scenes.tree;

import batchscope.scenes.property.PropertyTable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A kind of node. Compared by identity. */
public final class NodeType {
  private final String name;
  private final Supplier<? extends Node> factory;
  private final PropertyTable table;
  private final @Nullable String firstChildRole;

  public NodeType(String name, Supplier<? extends Node> factory, PropertyTable table) {
    this(name, factory, table, null);
  }

  public NodeType(
      String name,
      Supplier<? extends Node> factory,
      PropertyTable table,
      @Nullable String firstChildRole) {
    this.name = name;
    this.factory = factory;
    this.table = table;
    this.firstChildRole = firstChildRole;
  }

  /** Its {@code type} in a {@code .scene.json}. */
  public String name() {
    return name;
  }

  public PropertyTable table() {
    return table;
  }

  /** If the first child is not content, what it is instead, such as "stencil". */
  public @Nullable String firstChildRole() {
    return firstChildRole;
  }

  public Node create() {
    return factory.get();
  }

  @Override
  public String toString() {
    return name;
  }
}
