package batchscope.scenes.edit;

import batchscope.scenes.property.Property;
import batchscope.scenes.property.PropertyOwner;
import batchscope.scenes.tree.Node;
import java.util.List;

/** A change to a scene. Applying one gives its opposite, so undo and redo cannot drift apart. */
@FunctionalInterface
public interface Edit {
  Edit NONE = all(List.of());

  /** Makes the change, and returns the edit that takes it back. */
  Edit apply();

  /** True only if applying this now is known to leave everything as it is. */
  default boolean changesNothing() {
    return false;
  }

  static <T> Edit set(PropertyOwner owner, Property<T> property, T value) {
    return new SetPropertyEdit<>(owner, property, value);
  }

  /** Adds a node that is in no tree. */
  static Edit insert(Node parent, int index, Node node) {
    return () -> {
      parent.add(index, node);
      return remove(node);
    };
  }

  static Edit remove(Node node) {
    return () -> {
      Node parent = node.parent();
      if (parent == null) {
        throw new IllegalArgumentException(node + " has no parent to be removed from");
      }
      int index = parent.children().indexOf(node);
      parent.remove(node);
      return insert(parent, index, node);
    };
  }

  /** Moves a node to {@code index}, counted among the children without it. */
  static Edit move(Node node, Node parent, int index) {
    return all(List.of(remove(node), insert(parent, index, node)));
  }

  /** Puts all the children of {@code parent} in another order. */
  static Edit arrange(Node parent, List<Node> order) {
    return () -> {
      List<Node> old = List.copyOf(parent.children());
      parent.arrange(order);
      return arrange(parent, old);
    };
  }

  /** Several edits in order. If one fails, those before it are taken back. */
  static Edit all(List<? extends Edit> edits) {
    return new CompositeEdit(List.copyOf(edits));
  }
}
