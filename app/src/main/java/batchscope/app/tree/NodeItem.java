package batchscope.app.tree;

import batchscope.scenes.node.studio.ProjectNode;
import batchscope.scenes.tree.Node;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.collections.ObservableList;
import javafx.scene.control.TreeItem;

/** A row of the tree. The rows below it are made when they are first asked for. */
final class NodeItem extends TreeItem<Node> {
  private final Predicate<Node> listed;

  /** Keeps the rows that a search hides, so that they come back as open as they were. */
  private Map<Node, TreeItem<Node>> rows = Map.of();

  private boolean filled;

  /** Only the nodes that are {@code listed} get rows. */
  NodeItem(Node node, Predicate<Node> listed) {
    super(node);
    this.listed = listed;
  }

  @Override
  public boolean isLeaf() {
    List<Node> below = below();
    return filled
        ? super.getChildren().isEmpty()
        : below.isEmpty() || below.stream().noneMatch(listed);
  }

  @Override
  public ObservableList<TreeItem<Node>> getChildren() {
    if (!filled) {
      filled = true;
      super.getChildren()
          .setAll(listedChildren().stream().map(node -> new NodeItem(node, listed)).toList());
    }
    return super.getChildren();
  }

  private List<Node> listedChildren() {
    return below().stream().filter(listed).toList();
  }

  /** The nodes of a nested scene come before the holder's own children, as they are drawn. */
  private List<Node> below() {
    Node node = getValue();
    if (!(node instanceof ProjectNode) || node.scene() == null) {
      return node.children();
    }
    return Stream.concat(
            node.content().parts().stream().flatMap(root -> root.children().stream()),
            node.children().stream())
        .toList();
  }

  private void refill(List<Node> nodes) {
    Map<Node, TreeItem<Node>> kept = new HashMap<>(rows);
    getChildren().forEach(row -> kept.put(row.getValue(), row));
    kept.keySet().retainAll(new HashSet<>(below()));
    rows = kept;
    getChildren()
        .setAll(
            nodes.stream()
                .map(node -> kept.computeIfAbsent(node, absent -> new NodeItem(node, listed)))
                .toList());
  }

  /** Brings the rows below up to date with the scene. True if any has come, gone or moved. */
  boolean follow() {
    if (!filled || (getChildren().isEmpty() && below().isEmpty())) {
      return false;
    }
    List<Node> nodes = listedChildren();
    boolean changed = !nodes.equals(getChildren().stream().map(TreeItem::getValue).toList());
    if (changed) {
      refill(nodes);
    }
    for (TreeItem<Node> row : getChildren()) {
      changed |= ((NodeItem) row).follow();
    }
    return changed;
  }

  /** Expands this row, and then level by level those that keep the tree within so many rows. */
  void expandUpTo(int rows) {
    setExpanded(true);
    Queue<TreeItem<Node>> waiting = new ArrayDeque<>(getChildren());
    int left = rows - waiting.size();
    while (left > 0 && !waiting.isEmpty()) {
      TreeItem<Node> item = waiting.remove();
      int children = item.getValue().children().size();
      if (children > 0 && children <= left && !(item.getValue() instanceof ProjectNode)) {
        left -= children;
        item.setExpanded(true);
        waiting.addAll(item.getChildren());
      }
    }
  }

  /** Expands the rows of these nodes, as far as they hang together from this one. */
  void expand(Set<Node> nodes) {
    expand(nodes, nodes.size());
  }

  /** Returns how many are still {@code left} to find: a row may have very many siblings. */
  private int expand(Set<Node> nodes, int left) {
    if (!nodes.contains(getValue())) {
      return left;
    }
    setExpanded(true);
    int remaining = left - 1;
    for (int i = 0; remaining > 0 && i < getChildren().size(); i++) {
      remaining = ((NodeItem) getChildren().get(i)).expand(nodes, remaining);
    }
    return remaining;
  }
}
