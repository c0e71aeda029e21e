package batchscope.app.tree;

import batchscope.scenes.tree.Node;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import javafx.collections.ObservableList;
import javafx.scene.control.TreeItem;

/** A row of the tree. The rows below it are made when they are first asked for. */
final class NodeItem extends TreeItem<Node> {
  private boolean filled;

  NodeItem(Node node) {
    super(node);
  }

  @Override
  public boolean isLeaf() {
    return getValue().children().isEmpty();
  }

  @Override
  public ObservableList<TreeItem<Node>> getChildren() {
    if (!filled) {
      filled = true;
      super.getChildren().setAll(getValue().children().stream().map(NodeItem::new).toList());
    }
    return super.getChildren();
  }

  /** Brings the rows below up to date with the scene. True if any has come, gone or moved. */
  boolean follow() {
    if (!filled) {
      return false;
    }
    List<Node> nodes = getValue().children();
    boolean changed = !nodes.equals(getChildren().stream().map(TreeItem::getValue).toList());
    if (changed) {
      Map<Node, TreeItem<Node>> rows = new HashMap<>();
      getChildren().forEach(row -> rows.put(row.getValue(), row));
      getChildren()
          .setAll(nodes.stream().map(node -> rows.computeIfAbsent(node, NodeItem::new)).toList());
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
      if (children > 0 && children <= left) {
        left -= children;
        item.setExpanded(true);
        waiting.addAll(item.getChildren());
      }
    }
  }

  /** The row of a node at or below this one, with the rows above it expanded. */
  TreeItem<Node> reveal(Node node) {
    Node parent = node.parent();
    if (parent == null || node.equals(getValue())) {
      return this;
    }
    TreeItem<Node> above = reveal(parent);
    above.setExpanded(true);
    return above.getChildren().get(parent.children().indexOf(node));
  }
}
