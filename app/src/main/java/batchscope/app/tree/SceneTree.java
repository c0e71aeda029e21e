package batchscope.app.tree;

import static java.util.Objects.requireNonNull;

import batchscope.app.action.ActionControls;
import batchscope.app.editor.Editor;
import batchscope.app.editor.EditorActions;
import batchscope.inspector.control.Controls;
import batchscope.inspector.control.VirtualRows;
import batchscope.inspector.model.Inspection;
import batchscope.inspector.model.InspectorPane;
import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.edit.Selections;
import batchscope.scenes.node.studio.ProjectNode;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javafx.collections.ListChangeListener;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TextField;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** A scene's nodes. Its selected rows are the inspection's selected nodes. */
public final class SceneTree extends InspectorPane implements EditorActions.Outline {
  private static final int ROW_HEIGHT = 24;
  private static final int ROWS_AT_FIRST = 200;

  private final Scene scene;
  private final Editor editor;
  private final Runnable bringForward;
  private final NestedScenes nestedScenes;
  private final NodeItem root;
  private final TreeView<Node> tree;
  private final TextField search = new TextField();
  private final RenameField renaming;
  private NodeBatches batches;
  private List<Long> selected = List.of();
  private boolean following;

  /** During a search: the nodes that it finds or that are selected, and those above them. */
  private final Set<Node> listed = new HashSet<>();

  /** {@code bringForward} shows the tree, where another pane may be in its place. */
  public SceneTree(
      Scene scene,
      Inspection inspection,
      EditorActions actions,
      Runnable bringForward,
      NestedScenes nestedScenes) {
    super("scene-tree", inspection);
    this.scene = scene;
    editor = actions.editor();
    this.bringForward = bringForward;
    this.nestedScenes = nestedScenes;
    batches = new NodeBatches(inspection.frame());
    root = new NodeItem(scene.root(), node -> !isSearching() || listed.contains(node));
    root.expandUpTo(ROWS_AT_FIRST);
    tree = new IndexedTreeView<>(root);
    renaming = new RenameField(actions.edits(), this::showRows, tree);
    tree.setFixedCellSize(ROW_HEIGHT);
    tree.setCellFactory(unused -> new NodeCell(() -> batches, actions.edits(), renaming));
    tree.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
    tree.getSelectionModel()
        .getSelectedItems()
        .addListener((ListChangeListener<TreeItem<Node>>) change -> tellInspection());
    tree.addEventFilter(MouseEvent.MOUSE_PRESSED, this::actOnDoubleClick);
    tree.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> actions.contextMenu().hide());
    tree.setOnContextMenuRequested(
        event -> actions.contextMenu().show(tree, event.getScreenX(), event.getScreenY()));
    // A tree view swallows these keys for an editor of its own.
    Controls.onKeys(tree, KeyCombination.valueOf("F2"), this::rename);
    tree.addEventFilter(KeyEvent.KEY_PRESSED, this::deselectOnEscape);
    new RowDrag(tree, actions).install();
    setTop(bar(actions));
    setCenter(tree);
  }

  private HBox bar(EditorActions actions) {
    search.setId("node-search");
    search.setPromptText("Search nodes");
    search.setPrefColumnCount(4);
    HBox.setHgrow(search, Priority.ALWAYS);
    search.textProperty().subscribe((before, after) -> catchUp(true));
    Runnable toFirstFound =
        () -> {
          editor.select(found().stream().limit(1).toList());
          tree.requestFocus();
        };
    Controls.onKeys(search, KeyCombination.valueOf("Enter"), toFirstFound);
    Controls.onKeys(search, KeyCombination.valueOf("Down"), toFirstFound);
    Controls.onKeys(
        search,
        KeyCombination.valueOf("Esc"),
        () -> {
          search.clear();
          tree.requestFocus();
        });
    ButtonBase add = Controls.styled(ActionControls.button(actions.add()), "tool");
    return Controls.bar(add, search);
  }

  @Override
  public void reveal() {
    bringForward.run();
  }

  @Override
  public void search() {
    bringForward.run();
    search.requestFocus();
    search.selectAll();
  }

  @Override
  public void rename() {
    bringForward.run();
    catchUp(true);
    applyCss();
    layout();
    TreeItem<Node> item = tree.getSelectionModel().getSelectedItem();
    if (item != null && !Selections.isNested(item.getValue())) {
      renaming.begin(item.getValue());
    }
  }

  @Override
  public void makeScene() {
    nestedScenes.askAndMake();
  }

  private void deselectOnEscape(KeyEvent event) {
    if (event.getCode() == KeyCode.ESCAPE && tree.isFocused()) {
      editor.select(List.of());
    }
  }

  /** Opens the nested scene that a row holds or belongs to, and renames any other node. */
  private void actOnDoubleClick(MouseEvent event) {
    Optional<Node> clicked =
        RowDrag.rowAt(event).filter(NodeCell::isSelected).map(NodeCell::getItem);
    if (event.getButton() == MouseButton.PRIMARY
        && event.getClickCount() == 2
        && clicked.isPresent()) {
      event.consume();
      nestedFileOf(clicked.get()).ifPresentOrElse(nestedScenes::open, this::rename);
    }
  }

  private static Optional<Path> nestedFileOf(Node node) {
    if (node instanceof ProjectNode holder) {
      return Optional.ofNullable(holder.nestedFile()).map(AssetFile::path);
    }
    return Selections.isNested(node)
        ? nestedFileOf(requireNonNull(node.parent()))
        : Optional.empty();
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
            .distinct()
            .toList();
    inspection.selectNodes(selected);
  }

  @Override
  protected void refresh() {
    catchUp(false);
  }

  private void catchUp(boolean anyway) {
    boolean hurried = inspection.isPassing() && inspection.isLarge();
    boolean newFrame = !hurried && !batches.describes(inspection.frame());
    boolean reselect = anyway || !selected.equals(inspection.nodes());
    following = true;
    NodeBatches before = batches;
    if (newFrame) {
      batches = new NodeBatches(inspection.frame());
    }
    if (anyway || newFrame || (reselect && isSearching())) {
      reselect |= listRows();
    }
    if (reselect) {
      selected = inspection.nodes();
      selectRows();
    }
    following = false;
    if (reselect || !inspection.isPassing() || !batches.isLike(before)) {
      showRows();
    }
  }

  private boolean listRows() {
    listed.clear();
    if (isSearching()) {
      List<Node> shown = new ArrayList<>(found());
      shown.addAll(scene.findAll(inspection.nodes()));
      listed.addAll(shown);
      listed.addAll(above(shown));
    }
    boolean changed = root.follow();
    if (changed) {
      root.expand(listed);
    }
    return changed;
  }

  private boolean isSearching() {
    return !search.getText().isBlank();
  }

  /** The nodes whose name or type holds what is searched for, in any letter case. */
  private List<Node> found() {
    String wanted = search.getText().strip().toLowerCase(Locale.ROOT);
    return scene
        .root()
        .subtree()
        .filter(node -> node.toString().toLowerCase(Locale.ROOT).contains(wanted))
        .toList();
  }

  private static Set<Node> above(List<Node> nodes) {
    Set<Node> above = new HashSet<>();
    nodes.forEach(node -> Selections.ancestors(node).forEach(above::add));
    return above;
  }

  private void showRows() {
    tree.lookupAll(".tree-cell").forEach(cell -> ((NodeCell) cell).show());
  }

  private void selectRows() {
    List<Node> nodes = scene.findAll(selected);
    root.expand(above(nodes));
    Map<Node, Integer> rowOf = new HashMap<>();
    nodes.forEach(node -> rowOf.put(node, -1));
    for (int row = 0, left = rowOf.size(); left > 0 && row < tree.getExpandedItemCount(); row++) {
      left -= rowOf.replace(tree.getTreeItem(row).getValue(), row) == null ? 0 : 1;
    }
    int[] rows = nodes.stream().mapToInt(node -> rowOf.getOrDefault(node, -1)).toArray();
    tree.getSelectionModel().clearSelection();
    if (rows.length > 0) {
      tree.getSelectionModel().selectIndices(rows[0], rows);
      VirtualRows.revealSelected(tree, tree.getSelectionModel());
    }
  }
}
