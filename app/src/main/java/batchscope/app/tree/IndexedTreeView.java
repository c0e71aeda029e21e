package batchscope.app.tree;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import org.jspecify.annotations.Nullable;

/**
 * Finds a row at once. A plain TreeView counts through all the siblings above it, for each cell.
 */
final class IndexedTreeView<T> extends TreeView<T> {
  private @Nullable List<TreeItem<T>> rows;

  IndexedTreeView(TreeItem<T> root) {
    // First of all handlers, as the view's own ask for rows.
    root.addEventHandler(TreeItem.expandedItemCountChangeEvent(), event -> rows = null);
    setRoot(root);
  }

  @Override
  public @Nullable TreeItem<T> getTreeItem(int row) {
    if (getRoot() == null) {
      return null;
    }
    List<TreeItem<T>> known = rows;
    if (known == null) {
      known = new ArrayList<>();
      list(getRoot(), known);
      rows = known;
    }
    int index = isShowRoot() ? row : row + 1;
    return row >= 0 && index < known.size() ? known.get(index) : null;
  }

  private static <T> void list(TreeItem<T> item, List<TreeItem<T>> into) {
    into.add(item);
    if (item.isExpanded()) {
      item.getChildren().forEach(child -> list(child, into));
    }
  }
}
