package batchscope.scenes.edit;

import batchscope.scenes.tree.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Questions about nodes that are edited together. */
public final class Selections {
  private Selections() {}

  /** The node's parent, that one's parent, and so on up to the root. */
  public static Stream<Node> ancestors(Node node) {
    return Stream.iterate(node.parent(), Objects::nonNull, Node::parent);
  }

  /** Whether the node belongs to a nested scene, whose nodes all carry their holder's ID. */
  public static boolean isNested(Node node) {
    return node.parent() != null && node.parent().id() == node.id();
  }

  /** The node itself or, for one of a nested scene, the node that holds that scene. */
  public static Node editable(Node node) {
    return isNested(node) ? editable(Objects.requireNonNull(node.parent())) : node;
  }

  /** The nodes in tree order, leaving out the root and those inside others of them. */
  public static List<Node> topmost(List<Node> nodes) {
    if (nodes.size() <= 1) {
      return nodes.stream().filter(node -> node.parent() != null).toList();
    }
    List<Node> found = new ArrayList<>();
    collect(Objects.requireNonNull(nodes.get(0).scene()).root(), Set.copyOf(nodes), found);
    return found;
  }

  private static void collect(Node parent, Set<Node> wanted, List<Node> found) {
    for (Node child : parent.children()) {
      if (wanted.contains(child)) {
        found.add(child);
      } else {
        collect(child, wanted, found);
      }
    }
  }

  /** For the name of a step: the node's label, or how many there are. */
  public static String describe(List<Node> nodes) {
    return nodes.size() == 1 ? nodes.get(0).source().label() : nodes.size() + " Nodes";
  }
}
