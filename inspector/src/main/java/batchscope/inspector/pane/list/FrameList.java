package batchscope.inspector.pane.list;

import static java.util.stream.Collectors.joining;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Tweaks;
import batchscope.inspector.analysis.CommandFilter;
import batchscope.inspector.analysis.CommandMuting;
import batchscope.inspector.analysis.FrameTotals;
import batchscope.inspector.control.Controls;
import batchscope.inspector.control.VirtualRows;
import batchscope.inspector.model.GlMeasurements;
import batchscope.inspector.model.Inspection;
import batchscope.inspector.model.InspectorPane;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.text.Formatting;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** The frame's batches and their commands, with search, totals, switching off and solo. */
public final class FrameList extends InspectorPane {
  private final GlMeasurements measurements;
  private final ListView<Integer> list = Controls.styled(new ListView<>(), Tweaks.EDGE_TO_EDGE);
  private final Set<FrameCell> cells = Collections.newSetFromMap(new WeakHashMap<>());
  private final FilterBar filter = new FilterBar(this::applyFilter);
  private final Label totals = Controls.label("", Controls.MUTED);
  private final Hyperlink restore;
  private final BitSet folded = new BitSet();
  private FrameRows rows = new FrameRows(new Frame(), CommandFilter.ALL, folded);
  private FrameTotals costs = FrameTotals.of(rows.frame());
  private CommandMuting muting = CommandMuting.NONE;
  private BitSet skipped = new BitSet();
  private boolean following;

  public FrameList(Inspection inspection, GlMeasurements measurements) {
    super("frame-list", inspection);
    this.measurements = measurements;
    restore = Controls.link("Draw all again", () -> inspection.setMuting(CommandMuting.NONE));
    restore.setId("draw-all");
    totals.setId("totals");
    Controls.tip(totals, CommandColumn.WHAT_IS_COUNTED);
    list.setId("frame-rows");
    list.setFixedCellSize(VirtualRows.HEIGHT);
    Region titles = FrameCell.titles();
    list.setCellFactory(
        unused -> {
          FrameCell cell = new FrameCell(this);
          cells.add(cell);
          // Rows narrow when the scroll bar appears, and the titles must stay above their columns.
          cell.widthProperty()
              .addListener((property, before, width) -> titles.setMaxWidth(width.doubleValue()));
          return cell;
        });
    list.getSelectionModel()
        .selectedIndexProperty()
        .addListener(
            (property, before, row) -> {
              if (!following && row.intValue() >= 0) {
                inspection.selectCommand(rows.last(row.intValue()));
              }
            });
    installKeysAndMenu();
    measurements.onChange(this::updateFigures);
    Button foldAll =
        Controls.button(
            "fold-all",
            MaterialDesignA.ARROW_COLLAPSE_VERTICAL,
            "Fold all batches",
            () -> foldAll(true));
    Button unfoldAll =
        Controls.button(
            "unfold-all",
            MaterialDesignA.ARROW_EXPAND_VERTICAL,
            "Unfold all batches",
            () -> foldAll(false));
    setTop(
        new VBox(
            Controls.bar(filter, foldAll, unfoldAll, restore, new Spacer(), totals),
            Controls.styled(new VBox(titles), "titles")));
    setCenter(list);
    rebuild();
  }

  private void installKeysAndMenu() {
    IntConsumer copy = row -> Controls.copy(rows.text(row));
    list.setContextMenu(
        new ContextMenu(
            rowAction("Switch Off or On", new KeyCodeCombination(KeyCode.SPACE), this::toggleOff),
            rowAction("Solo", new KeyCodeCombination(KeyCode.S), this::toggleSolo),
            rowAction("Fold or Unfold", new KeyCodeCombination(KeyCode.ENTER), this::toggleFold),
            new SeparatorMenuItem(),
            rowAction("Copy Row", Controls.COPY, copy),
            Controls.copyItem(
                "Copy List",
                () ->
                    IntStream.range(0, rows.size()).mapToObj(rows::text).collect(joining("\n")))));
    Controls.onKeys(this, FilterBar.FIND, filter::focus);
  }

  /** The keys are no accelerator, which would fire wherever the focus is. */
  private MenuItem rowAction(String name, KeyCombination keys, IntConsumer action) {
    Runnable onSelected =
        () -> {
          if (!list.getSelectionModel().isEmpty()) {
            action.accept(list.getSelectionModel().getSelectedIndex());
          }
        };
    Controls.onKeys(list, keys, onSelected);
    MenuItem item =
        new MenuItem(
            name
                + "  ("
                + (keys.equals(Controls.COPY) ? keys.getDisplayText() : keys.getName())
                + ")");
    item.setOnAction(event -> onSelected.run());
    return item;
  }

  @Override
  protected void refresh() {
    Frame frame = inspection.frame();
    boolean isNew = frame != rows.frame();
    if (isNew || muting != inspection.muting()) {
      muting = inspection.muting();
      skipped = muting.skipped(frame);
      if (isNew) {
        costs = inspection.isPassing() && inspection.isLarge() ? costs : FrameTotals.of(frame);
        if (frame.drawCount() != rows.frame().drawCount()) {
          folded.clear();
        }
        list(frame);
      } else {
        updateFigures();
      }
    }
    followSelection();
  }

  private void applyFilter() {
    list.scrollTo(0);
    rebuild();
  }

  private void rebuild() {
    list(rows.frame());
  }

  private void list(Frame frame) {
    rows = new FrameRows(frame, filter.get(), folded);
    if (rows.size() != list.getItems().size()) {
      following = true;
      list.setItems(VirtualRows.numbered(rows.size()));
      list.getSelectionModel().clearSelection();
      following = false;
    }
    list.setPlaceholder(
        rows.frame().commandCount() == 0
            ? Controls.emptyState(
                MaterialDesignF.FORMAT_LIST_BULLETED,
                "No commands",
                "Nothing in this frame is visible.")
            : Controls.emptyState(
                MaterialDesignM.MAGNIFY, "No command matches", "Try fewer words, or all batches."));
    updateFigures();
    followSelection();
  }

  private void updateFigures() {
    List<String> figures = new ArrayList<>();
    if (!filter.get().keepsAll()) {
      figures.add(Formatting.count(rows.matches(), "match", "matches"));
    }
    figures.add(costs.toString());
    rows.frame()
        .game()
        .ifPresent(
            game ->
                figures.add(
                    "the engine counts " + Formatting.count(game.engineDrawCalls(), "draw")));
    measurements
        .overdraw(rows.frame())
        .ifPresent(times -> figures.add("overdraw " + Formatting.fixed(times, 2) + "×"));
    measurements
        .batchTimes(rows.frame())
        .ifPresent(nanos -> figures.add(millis(nanos.stream().mapToLong(Long::longValue).sum())));
    totals.setText(String.join(" · ", figures));
    Controls.show(restore, !muting.isEmpty());
    cells.forEach(FrameCell::update);
  }

  private void followSelection() {
    int current = list.getSelectionModel().getSelectedIndex();
    int wanted = rows.frame() == inspection.frame() ? rows.rowOf(inspection.command()) : -1;
    if (current == wanted || (current >= 0 && rows.last(current) == inspection.command())) {
      return;
    }
    following = true;
    list.getSelectionModel().clearSelection();
    if (wanted >= 0) {
      list.getSelectionModel().select(wanted);
      VirtualRows.revealSelected(list, list.getSelectionModel());
    }
    following = false;
  }

  private void foldAll(boolean fold) {
    folded.set(0, rows.frame().drawCount(), fold);
    rebuild();
  }

  void toggleFold(int row) {
    if (rows.draw(row) >= 0) {
      folded.flip(rows.draw(row));
      rebuild();
    }
  }

  void toggleOff(int row) {
    if (rows.draw(row) >= 0) {
      inspection.setMuting(muting.toggleOff(rows.start(row), rows.last(row) + 1));
    }
  }

  void toggleSolo(int row) {
    if (rows.draw(row) >= 0) {
      inspection.setMuting(muting.toggleSolo(rows.start(row), rows.last(row) + 1));
    }
  }

  void addToSelection(int row) {
    inspection.addCommand(rows.last(row));
  }

  FrameRows rows() {
    return rows;
  }

  CommandMuting muting() {
    return muting;
  }

  boolean skips(int start, int end) {
    return skipped.nextClearBit(start) >= end;
  }

  String timeOf(int draw) {
    return measurements.batchTimes(rows.frame()).map(nanos -> millis(nanos.get(draw))).orElse("");
  }

  private static String millis(long nanos) {
    return Formatting.fixed(nanos / 1e6, 3) + " ms";
  }
}
