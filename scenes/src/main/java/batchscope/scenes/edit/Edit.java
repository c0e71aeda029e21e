package batchscope.scenes.edit;

import batchscope.scenes.property.Property;
import batchscope.scenes.property.PropertyOwner;
import batchscope.scenes.tree.Node;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** A change to a scene. Applying one gives its opposite, so undo and redo cannot drift apart. */
@FunctionalInterface
public interface Edit {
  /** Makes the change, and returns the edit that takes it back. */
  Edit apply();

  static <T> Edit set(PropertyOwner owner, Property<T> property, T value) {
    return () -> {
      T old = owner.stored(property);
      owner.set(property, value);
      return set(owner, property, old);
    };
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

  /** Several edits in order. If one fails, those before it are taken back. */
  static Edit all(List<? extends Edit> edits) {
    return () -> {
      Deque<Edit> opposites = new ArrayDeque<>();
      try {
        edits.forEach(edit -> opposites.push(edit.apply()));
      } catch (RuntimeException e) {
        opposites.forEach(Edit::apply);
        throw e;
      }
      return all(List.copyOf(opposites));
    };
  }
}
