package batchscope.scenes.edit.structure;

import static java.util.Objects.requireNonNull;

import batchscope.scenes.tree.Node;
import java.util.List;
import java.util.Optional;

/** One step through the tree, for moving nodes by keyboard. */
public enum TreeMove {
  UP,
  DOWN,
  /** Into the sibling above. */
  IN,
  /** Out of the parent, to just after it. */
  OUT;

  /** For nodes below the root, in the tree's order. Empty where they can go no further. */
  public Optional<InsertionPoint> placeFor(List<Node> nodes) {
    Node first = nodes.get(0);
    return switch (this) {
      case UP -> InsertionPoint.before(first).neighbour(-1).map(InsertionPoint::before);
      case DOWN ->
          InsertionPoint.after(nodes.get(nodes.size() - 1)).neighbour(0).map(InsertionPoint::after);
      case IN -> InsertionPoint.before(first).neighbour(-1).map(InsertionPoint::inside);
      case OUT ->
          Optional.of(requireNonNull(first.parent()))
              .filter(parent -> parent.parent() != null)
              .map(InsertionPoint::after);
    };
  }
}
