package batchscope.app.tree;

import batchscope.inspector.pane.control.InspectorPane;
import batchscope.inspector.pane.model.Inspection;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.collections.ListChangeListener;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.control.skin.VirtualFlow;

/** A scene's nodes. Its selected rows are the inspection's selected nodes. */
public final class SceneTree extends InspectorPane {
  private static final int ROW_HEIGHT = 24;
  private static final int ROWS_AT_FIRST = 200;

  private final NodeItem root;
  private final TreeView<Node> tree = new TreeView<>();
  private NodeBatches batches;
  private List<Long> selected = List.of();
  private boolean following;

  public SceneTree(Scene scene, Inspection inspection) {
    super("scene-tree", inspection);
    batches = new NodeBatches(inspection.frame());
    root = new NodeItem(scene.root());
    root.expandUpTo(ROWS_AT_FIRST);
    tree.setRoot(root);
    tree.setFixedCellSize(ROW_HEIGHT);
    tree.setCellFactory(unused -> new NodeCell(() -> batches));
    tree.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
    tree.getSelectionModel()
        .getSelectedItems()
        .addListener((ListChangeListener<TreeItem<Node>>) change -> tellInspection());
    setCenter(tree);
  }

  private void tellInspection() {
    if (following) {
      return;
    }
    TreeItem<Node> latest = tree.getSelectionModel().getSelectedItem();
    selected =
        tree.getSelectionModel().getSelectedItems().stream()
            .filter(Objects::nonNull)
            .sorted((a, b) -> Boolean.compare(a.equals(latest), b.equals(latest)))
            .map(item -> item.getValue().id())
            .toList();
    inspection.selectNodes(selected);
  }

  @Override
  protected void refresh() {
    boolean rowsMoved = false;
    if (!batches.describes(inspection.frame())) {
      following = true;
      rowsMoved = root.follow();
      following = false;
      batches = new NodeBatches(inspection.frame());
      tree.refresh();
    }
    if (rowsMoved || !selected.equals(inspection.nodes())) {
      selected = inspection.nodes();
      following = true;
      selectRows();
      following = false;
    }
  }

  private void selectRows() {
    Set<Long> wanted = Set.copyOf(selected);
    Map<Long, Node> nodes =
        root.getValue()
            .subtree()
            .filter(node -> wanted.contains(node.id()))
            .collect(Collectors.toMap(Node::id, Function.identity()));
    List<TreeItem<Node>> items =
        selected.stream().map(nodes::get).filter(Objects::nonNull).map(root::reveal).toList();
    int[] rows = items.stream().mapToInt(tree::getRow).toArray();
    tree.getSelectionModel().clearSelection();
    if (rows.length > 0) {
      tree.getSelectionModel().selectIndices(rows[0], rows);
      bringIntoView(rows[rows.length - 1]);
    }
  }

  /** A row that can be seen stays where it is; any other comes to the middle. */
  private void bringIntoView(int row) {
    if (tree.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
      IndexedCell<?> first = flow.getFirstVisibleCell();
      IndexedCell<?> last = flow.getLastVisibleCell();
      if (first != null && last != null && row >= first.getIndex() && row < last.getIndex()) {
        return;
      }
    }
    tree.scrollTo(Math.max(0, row - (int) (tree.getHeight() / ROW_HEIGHT / 2)));
  }
}
