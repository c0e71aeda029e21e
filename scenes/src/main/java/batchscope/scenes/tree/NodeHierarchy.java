package batchscope.scenes.tree;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The part of a {@link Node} that ties it to its parent, its children and its scene. */
public abstract sealed class NodeHierarchy extends NodeLook permits Node {

  @Nullable Node parent;
  List<Node> children = List.of();

  /** Whether this is an inner part of another node, or lies below one. */
  boolean isPart;

  long id;

  NodeHierarchy() {}

  /** The inner parts that the node last built. */
  abstract List<Node> parts();

  abstract void childrenChanged();

  /** Called when the node has lost its parent. */
  abstract void released();

  abstract void markStale();

  /** The lasting ID: 0 until the node is given one, at the latest on entering a scene. */
  public final long id() {
    return isPart && parent != null ? parent.id() : id;
  }

  /**
   * Like the ID, but it also tells apart the nodes of a nested scene, which share their owner's.
   */
  final String lastingKey() {
    if (isPart && parent != null) {
      return id == 0 ? parent.lastingKey() : parent.lastingKey() + "/" + id;
    }
    return Long.toString(id);
  }

  /** For readers and undo. IDs must be unique in a scene. */
  public final void setId(long newId) {
    if (scene != null) {
      throw new IllegalStateException("set an ID before the node enters a scene");
    }
    id = newId;
  }

  public final @Nullable Scene scene() {
    return scene;
  }

  public final @Nullable Node parent() {
    return parent;
  }

  /** In the file's order, which breaks ties of local Z. */
  public final List<Node> children() {
    return Collections.unmodifiableList(children);
  }

  /** This node and its descendants, in the file's order, without inner parts. */
  public final Stream<Node> subtree() {
    Stream.Builder<Node> all = Stream.builder();
    forEach(all, false);
    return all.build();
  }

  public final void add(Node child) {
    add(children.size(), child);
  }

  public final void add(int index, Node child) {
    if (child.parent != null || child.scene != null) {
      throw new IllegalArgumentException(child + " is already in a tree");
    }
    for (NodeHierarchy above = this; above != null; above = above.parent) {
      if (above == child) {
        throw new IllegalArgumentException(child + " cannot be inside itself");
      }
    }
    if (children.isEmpty()) {
      children = new ArrayList<>(1);
    }
    children.add(index, child);
    adopt(child, isPart);
    childrenChanged();
  }

  public final void remove(Node child) {
    if (!children.remove(child)) {
      throw new IllegalArgumentException(child + " is not a child of " + this);
    }
    release(child);
    if (scene != null) {
      scene.assets().images().resetSampling();
    }
    childrenChanged();
  }

  /** Puts the children in another order. */
  public final void arrange(List<Node> order) {
    if (order.size() != children.size() || !Set.copyOf(order).containsAll(children)) {
      throw new IllegalArgumentException("these are not the children of " + this);
    }
    children = new ArrayList<>(order);
    childrenChanged();
  }

  final void reviewSheets() {
    if (scene != null && !isPart) {
      scene.reviewSheets();
    }
  }

  final void adopt(Node child, boolean asPart) {
    child.parent = (Node) this;
    if (asPart) {
      child.forEach(node -> node.isPart = true, false);
    }
    if (scene != null) {
      child.enter(scene);
    }
  }

  static void release(Node child) {
    child.parent = null;
    child.released();
    child.forEach(NodeHierarchy::leaveScene, true);
  }

  final void enter(Scene entered) {
    forEach(node -> entered.reserveId(node.isPart ? 0 : node.id), true);
    forEach(
        node -> {
          node.scene = entered;
          node.markStale();
          node.id = node.id != 0 || node.isPart ? node.id : entered.newId();
        },
        true);
  }

  private void leaveScene() {
    if (scene != null) {
      scene.viewDependents.remove((Node) this);
    }
    scene = null;
  }

  final void forEach(Consumer<Node> action, boolean withParts) {
    action.accept((Node) this);
    if (withParts) {
      parts().forEach(part -> part.forEach(action, true));
    }
    children.forEach(child -> child.forEach(action, withParts));
  }
}
