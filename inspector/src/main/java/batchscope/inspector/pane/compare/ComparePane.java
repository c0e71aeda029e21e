package batchscope.inspector.pane.compare;

import batchscope.inspector.analysis.Words;
import batchscope.inspector.analysis.diff.Difference;
import batchscope.inspector.analysis.diff.FrameDiff;
import batchscope.inspector.analysis.diff.PictureDiff;
import batchscope.inspector.analysis.shape.CommandShape;
import batchscope.inspector.analysis.shape.Segment;
import batchscope.inspector.pane.control.Controls;
import batchscope.inspector.pane.control.InspectorPane;
import batchscope.inspector.pane.control.RowTable;
import batchscope.inspector.pane.model.Inspection;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.material.Pixels;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Compares the inspected frame, as it changes, with an earlier one. A row selects its command. */
public final class ComparePane extends InspectorPane {
  private final Frame baseline;
  private final Function<Frame, CompletableFuture<Pixels>> painter;
  private final ObjectProperty<Lens> lens = new SimpleObjectProperty<>(Lens.WHOLE);
  private final ComparedPicture before = new ComparedPicture("before-picture", lens);
  private final ComparedPicture after = new ComparedPicture("after-picture", lens);
  private final ComparedPicture difference = new ComparedPicture("difference-picture", lens);
  private final Label totals = Controls.label("Comparing…", Controls.HEADING);
  private final Label pixels = Controls.label("", Controls.MUTED);
  private final Label detail = Controls.paragraph("", "detail");
  private final RowTable table = new RowTable("differences");
  private List<Difference> rows = List.of();
  private @Nullable Frame compared;
  private boolean busy;

  /**
   * A frame that stays as it is.
   *
   * @param name what its picture is called
   */
  public record Baseline(String name, Frame frame) {}

  /** {@code painter} draws a whole frame. It is asked on the JavaFX thread, one frame at a time. */
  public ComparePane(
      Inspection inspection,
      String name,
      Baseline baseline,
      Function<Frame, CompletableFuture<Pixels>> painter) {
    super("compare-pane", inspection);
    this.baseline = baseline.frame();
    this.painter = painter;
    totals.setId("compare-totals");
    pixels.setId("compare-pixels");
    detail.setId("compare-detail");
    table.column("Kind", 110, row -> rows.get(row).kind().toString(), this::icon);
    table.column("What", 230, row -> rows.get(row).subject());
    table.column("Detail", 760, row -> rows.get(row).detail());
    table.setOnPick(row -> pick(rows.get(row)));
    HBox pictures =
        new HBox(
            titled("Before", Controls.label(baseline.name(), Controls.MUTED), before),
            titled("After", Controls.label(name, Controls.MUTED), after),
            titled("Difference", pixels, difference));
    pictures.setSpacing(1);
    Label help =
        Controls.label("Scroll to zoom, drag to pan, double-click to fit", Controls.MUTED, "help");
    help.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(help, Priority.ALWAYS);
    totals.setMinWidth(USE_PREF_SIZE);
    BorderPane list = new BorderPane(table, Controls.bar(totals, help), null, detail, null);
    SplitPane split = new SplitPane(pictures, list);
    split.setOrientation(Orientation.VERTICAL);
    split.setDividerPositions(0.52);
    setCenter(split);
    detail.setMaxWidth(Double.MAX_VALUE);
    Controls.show(detail, false);
  }

  private static Node titled(String title, Label note, ComparedPicture picture) {
    Label heading = Controls.label(title, Controls.HEADING);
    heading.setMinWidth(USE_PREF_SIZE);
    BorderPane column = new BorderPane(picture);
    column.setTop(Controls.bar(heading, note));
    column.setMinWidth(0);
    column.setPrefWidth(0);
    HBox.setHgrow(column, Priority.ALWAYS);
    return column;
  }

  private Node icon(int row) {
    Difference.Kind kind = rows.get(row).kind();
    FontIcon icon =
        new FontIcon(
            switch (kind) {
              case FRAME -> MaterialDesignA.ASPECT_RATIO;
              case SPLIT -> MaterialDesignC.CALL_SPLIT;
              case MERGED -> MaterialDesignC.CALL_MERGE;
              case ADDED -> MaterialDesignP.PLUS;
              case REMOVED -> MaterialDesignM.MINUS;
              case CHANGED -> MaterialDesignP.PENCIL_OUTLINE;
            });
    return Controls.styled(icon, "kind-" + kind);
  }

  /** One comparison runs at a time, so that a drag in the editor does not pile them up. */
  @Override
  @SuppressWarnings("FutureReturnValueIgnored") // Both outcomes are shown.
  protected void refresh() {
    Frame frame = inspection.frame();
    if (busy || frame.equals(compared)) {
      return;
    }
    busy = true;
    CompletableFuture.supplyAsync(() -> FrameDiff.of(baseline, frame))
        .thenCompose(this::listed)
        .thenComposeAsync(unused -> painted(frame), Platform::runLater)
        .whenCompleteAsync(
            (unused, failure) -> {
              if (failure != null) {
                pixels.setText(
                    String.valueOf(
                        Objects.requireNonNullElse(failure.getCause(), failure).getMessage()));
              }
              busy = false;
              compared = frame;
              refreshIfShown();
            },
            Platform::runLater);
  }

  private CompletableFuture<Void> listed(FrameDiff diff) {
    List<Difference> found = Difference.listOf(diff);
    return CompletableFuture.runAsync(() -> showList(diff, found), Platform::runLater);
  }

  private void showList(FrameDiff diff, List<Difference> found) {
    compared = diff.after();
    rows = found;
    table.fill(rows.size());
    table.setPlaceholder(
        Controls.emptyState(
            MaterialDesignC.CHECK_CIRCLE_OUTLINE,
            "The frames are the same",
            "They have the same commands, in the same order and the same batches."));
    totals.setText(Words.count(rows.size(), "difference") + " · " + Difference.totals(diff));
    Controls.show(detail, false);
    Stream.of(before, after, difference).forEach(picture -> picture.outline(List.of()));
  }

  private CompletableFuture<Void> painted(Frame frame) {
    return painter
        .apply(baseline)
        .thenComposeAsync(
            first -> painter.apply(frame).thenComposeAsync(second -> shown(first, second)),
            Platform::runLater);
  }

  private CompletableFuture<Void> shown(Pixels first, Pixels second) {
    PictureDiff diff = PictureDiff.of(first, second);
    return CompletableFuture.runAsync(
        () -> {
          before.show(first, diff.picture());
          after.show(second, diff.picture());
          difference.show(diff.picture(), diff.picture());
          pixels.setText(diff.summary());
        },
        Platform::runLater);
  }

  private void pick(Difference row) {
    Frame frame = Objects.requireNonNull(compared);
    before.outline(outlines(baseline, row.before()));
    after.outline(outlines(frame, row.after()));
    detail.setText(row.subject() + ": " + row.detail());
    Controls.show(detail, true);
    if (!row.after().isEmpty() && frame.equals(inspection.frame())) {
      inspection.selectCommand(row.after().get(0));
    }
  }

  /** What is drawn into a render texture has no place in the window's picture. */
  private static List<Segment> outlines(Frame frame, List<Integer> commands) {
    return commands.stream()
        .filter(command -> frame.state(command).target() == null)
        .flatMap(command -> new CommandShape(frame, command).outline().stream())
        .toList();
  }
}
