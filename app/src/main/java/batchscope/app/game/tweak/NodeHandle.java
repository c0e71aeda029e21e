package batchscope.app.game.tweak;

import batchscope.renderer.frame.GameNode;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A node of a running game, as one listing of its tree showed it. Handles of the same node are
 * equal, whichever listings they come from.
 */
public final class NodeHandle {
  private final List<GameNode> tree;
  private final GameNode node;

  private NodeHandle(List<GameNode> tree, GameNode node) {
    this.tree = tree;
    this.node = node;
  }

  /** The node with this {@link Source#id}, if the listing has it. */
  public static Optional<NodeHandle> find(List<GameNode> tree, long id) {
    return tree.stream()
        .filter(node -> node.source().id() == id)
        .findFirst()
        .map(node -> new NodeHandle(tree, node));
  }

  public GameNode node() {
    return node;
  }

  /** Whether it is the running scene, or will be once a transition has ended. */
  boolean isScene() {
    return node.equals(tree.get(0)) || node.role().equals("scene");
  }

  /** The scene that it lies in. For a node outside all scenes, the running one. */
  NodeHandle scene() {
    return isScene()
        ? this
        : parent().map(NodeHandle::scene).orElseGet(() -> new NodeHandle(tree, tree.get(0)));
  }

  @SuppressWarnings("ReferenceEquality") // A listing is long, and is never copied.
  boolean sharesListingWith(NodeHandle other) {
    return tree == other.tree;
  }

  /** This node as the other's listing showed it, if that has it. */
  Optional<NodeHandle> listedWith(NodeHandle other) {
    return sharesListingWith(other) ? Optional.of(this) : find(other.tree, node.source().id());
  }

  /** Empty for a root. */
  Optional<NodeHandle> parent() {
    return node.parent() < 0
        ? Optional.empty()
        : Optional.of(new NodeHandle(tree, tree.get(node.parent())));
  }

  /** The ordinary children of its parent, in the engine's order. */
  List<GameNode> siblings() {
    return tree.stream()
        .filter(other -> other.parent() == node.parent() && other.role().isEmpty())
        .toList();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof NodeHandle handle && handle.node.source().id() == node.source().id();
  }

  @Override
  public int hashCode() {
    return Long.hashCode(node.source().id());
  }

  @Override
  public String toString() {
    return node.source().label();
  }
}
