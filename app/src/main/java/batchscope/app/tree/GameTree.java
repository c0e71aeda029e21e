package batchscope.app.tree;

import static java.util.Objects.requireNonNullElse;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Tweaks;
import batchscope.inspector.control.BatchChip;
import batchscope.inspector.control.Controls;
import batchscope.inspector.control.VirtualRows;
import batchscope.inspector.model.Inspection;
import batchscope.inspector.model.InspectorPane;
import batchscope.renderer.command.Source;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.frame.GameNode;
import batchscope.renderer.frame.GameRecord;
import batchscope.renderer.text.Formatting;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.layout.HBox;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/**
 * The node tree of a running game or its capture, which shares the selection with the picture and
 * the frame list.
 */
public final class GameTree extends InspectorPane {
  private static final PseudoClass HIDDEN = PseudoClass.getPseudoClass("hidden");

  /** So many levels are open at first: the scenes, and their layers. */
  private static final int OPEN_LEVELS = 2;

  private final TreeItem<GameNode> root = new TreeItem<>();
  private final TreeView<GameNode> tree =
      Controls.styled(new IndexedTreeView<>(root), Tweaks.EDGE_TO_EDGE);
  private final Label origin = Controls.label("", Controls.MUTED);
  private final Map<Long, TreeItem<GameNode>> items = new HashMap<>();
  private NodeBatches batches = new NodeBatches(new Frame());
  private List<Long> selected = List.of();
  private boolean following;
  private final ObservableValue<@Nullable List<GameNode>> live;
  private List<GameNode> listed = List.of();
  private Subscription liveChanges = Subscription.EMPTY;

  /** While {@code live} has nodes, they are listed in place of the frame's. */
  public GameTree(Inspection inspection, ObservableValue<@Nullable List<GameNode>> live) {
    super("scene-tree", inspection);
    this.live = live;
    sceneProperty()
        .subscribe(
            (before, scene) -> {
              liveChanges.unsubscribe();
              liveChanges =
                  scene == null ? Subscription.EMPTY : live.subscribe(unused -> refresh());
            });
    tree.setId("game-nodes");

    tree.setShowRoot(false);
    root.setExpanded(true);
    tree.setFixedCellSize(VirtualRows.HEIGHT);
    tree.setCellFactory(unused -> new Row());
    tree.getSelectionModel()
        .selectedItemProperty()
        .subscribe(
            (before, item) -> {
              if (!following && item != null) {
                selected = List.of(item.getValue().source().id());
                inspection.selectNodes(selected);
              }
            });
    setTop(Controls.bar(origin));
    setCenter(tree);
  }

  @Override
  protected void refresh() {
    following = true;
    if (!batches.describes(inspection.frame())) {
      batches = new NodeBatches(inspection.frame());
      tree.refresh();
    }
    Optional<GameRecord> game = inspection.frame().game();
    List<GameNode> nodes =
        requireNonNullElse(live.getValue(), game.map(GameRecord::nodes).orElse(List.of()));
    if (!looksListed(nodes)) {
      list(nodes);
    }
    game.ifPresent(record -> describe(record, nodes.size()));
    if (!selected.equals(inspection.nodes())) {
      selected = inspection.nodes();
      reveal(selected.isEmpty() ? null : items.get(selected.get(selected.size() - 1)));
    }
    following = false;
  }

  /** Nodes that have only moved need no new rows. */
  private boolean looksListed(List<GameNode> nodes) {
    return nodes.size() == listed.size()
        && IntStream.range(0, nodes.size())
            .allMatch(index -> haveSameRow(nodes.get(index), listed.get(index)));
  }

  private static boolean haveSameRow(GameNode one, GameNode other) {
    return one.source().equals(other.source())
        && one.parent() == other.parent()
        && one.visible() == other.visible()
        && one.localZ() == other.localZ();
  }

  /** A node that was listed before stays open or closed, and selected. */
  private void list(List<GameNode> nodes) {
    listed = nodes;
    Map<Long, TreeItem<GameNode>> before = new HashMap<>(items);
    items.clear();
    List<TreeItem<GameNode>> rows = new ArrayList<>();
    NavigableMap<Integer, List<TreeItem<GameNode>>> byParent = new TreeMap<>();
    int[] depths = new int[nodes.size()];
    for (int index = 0; index < nodes.size(); index++) {
      GameNode node = nodes.get(index);
      depths[index] = node.parent() < 0 ? 0 : depths[node.parent()] + 1;
      TreeItem<GameNode> item = new TreeItem<>(node);
      TreeItem<GameNode> known = before.get(node.source().id());
      item.setExpanded(known == null ? depths[index] < OPEN_LEVELS : known.isExpanded());
      items.put(node.source().id(), item);
      rows.add(item);
      byParent.computeIfAbsent(Math.max(-1, node.parent()), none -> new ArrayList<>()).add(item);
    }
    tree.getSelectionModel().clearSelection();
    // Each change is told to all the rows above it, so the tree is put together from its leaves up.
    byParent
        .descendingMap()
        .headMap(-1, false)
        .forEach((parent, children) -> rows.get(parent).getChildren().setAll(children));
    root.getChildren().setAll(byParent.getOrDefault(-1, List.of()));
    TreeItem<GameNode> chosen =
        selected.isEmpty() ? null : items.get(selected.get(selected.size() - 1));
    if (chosen != null && tree.getRow(chosen) >= 0) {
      tree.getSelectionModel().select(chosen);
    }
  }

  private void describe(GameRecord game, int nodes) {
    String whose = live.getValue() == null ? inspection.frame().engine().name() : "Live";
    origin.setText(whose + " · " + Formatting.count(nodes, "node"));
    origin.setTooltip(new Tooltip(game.program() + "\n" + game.driver()));
  }

  private void reveal(@Nullable TreeItem<GameNode> item) {
    tree.getSelectionModel().clearSelection();
    if (item != null) {
      for (TreeItem<GameNode> above = item.getParent(); above != null; above = above.getParent()) {
        above.setExpanded(true);
      }
      tree.getSelectionModel().select(item);
      VirtualRows.revealSelected(tree, tree.getSelectionModel());
    }
  }

  /** A node's name and class, and at the right its first batch. */
  private final class Row extends TreeCell<GameNode> {
    private final Label name = Controls.label("", "node-name");
    private final Label type = Controls.label("", "node-type");
    private final BatchChip chip = new BatchChip();
    private final HBox row = Controls.styled(new HBox(name, type, new Spacer(), chip), "node-row");
    private final Tooltip tip = new Tooltip();

    Row() {
      setPrefWidth(0);
    }

    @Override
    protected void updateItem(@Nullable GameNode node, boolean empty) {
      super.updateItem(node, empty);
      setGraphic(node == null || empty ? null : row);
      setTooltip(node == null || empty ? null : tip);
      if (node == null || empty) {
        return;
      }
      Source source = node.source();
      NodeBatches.Span span = batches.of(source.id());
      name.setText(source.label());
      type.setText(
          !node.role().isEmpty() ? node.role() : source.name().isEmpty() ? "" : node.className());
      Controls.show(chip, span != null);
      chip.show(span == null ? 0 : span.first());
      row.pseudoClassStateChanged(HIDDEN, !node.visible());
      tip.setText(
          source.alias()
              + ", local Z "
              + node.localZ()
              + (node.visible() ? "" : ", hidden")
              + (span == null ? "" : ", in " + Formatting.count(span.count(), "batch", "batches")));
      setAccessibleText(source.label() + ", " + tip.getText());
    }

    @Override
    protected void layoutChildren() {
      super.layoutChildren();
      row.resize(Math.max(0, getWidth() - row.getLayoutX() - snappedRightInset()), row.getHeight());
    }
  }
}
