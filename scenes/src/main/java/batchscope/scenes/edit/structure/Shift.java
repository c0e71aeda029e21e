package batchscope.scenes.edit.structure;

import static java.util.Objects.requireNonNull;

import batchscope.scenes.tree.Node;
import java.util.List;
import java.util.Optional;

/** One step through the tree, for moving nodes by keyboard. */
public enum Shift {
  UP,
  DOWN,
  /** Into the sibling above. */
  IN,
  /** Out of the parent, to just after it. */
  OUT;

  /** For nodes below the root, in the tree's order. Empty where they can go no further. */
  public Optional<Place> placeFor(List<Node> nodes) {
    Node first = nodes.get(0);
    return switch (this) {
      case UP -> Place.before(first).neighbour(-1).map(Place::before);
      case DOWN -> Place.after(nodes.get(nodes.size() - 1)).neighbour(0).map(Place::after);
      case IN -> Place.before(first).neighbour(-1).map(Place::inside);
      case OUT ->
          Optional.of(requireNonNull(first.parent()))
              .filter(parent -> parent.parent() != null)
              .map(Place::after);
    };
  }
}
