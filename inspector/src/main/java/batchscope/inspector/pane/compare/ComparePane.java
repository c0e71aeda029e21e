package batchscope.inspector.pane.compare;

import static java.util.Objects.requireNonNull;

import batchscope.inspector.analysis.diff.DiffLine;
import batchscope.inspector.analysis.diff.FrameDiff;
import batchscope.inspector.analysis.shape.CommandShape;
import batchscope.inspector.analysis.shape.LineSegment;
import batchscope.inspector.control.Controls;
import batchscope.inspector.control.ImageCanvas;
import batchscope.inspector.control.PanZoom;
import batchscope.inspector.control.RowTable;
import batchscope.inspector.control.TaskRunner;
import batchscope.inspector.control.TextureChannels;
import batchscope.inspector.model.Inspection;
import batchscope.inspector.model.InspectorPane;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.measure.PictureDiff;
import batchscope.renderer.text.Formatting;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Compares the inspected frame, as it changes, with an earlier one. A row selects its command. */
public final class ComparePane extends InspectorPane {
  private final Frame baseline;
  private final Function<Frame, CompletableFuture<Pixels>> painter;
  private final TaskRunner runner = new TaskRunner("Comparing");
  private final PanZoom panZoom = new PanZoom();
  private final ImageCanvas before = canvas("before-picture");
  private final ImageCanvas after = canvas("after-picture");
  private final ImageCanvas difference = canvas("difference-picture");
  private final Label totals = Controls.label("Comparing…", Controls.HEADING);
  private final Label pixels = Controls.label("", Controls.MUTED);
  private final Label detail = Controls.paragraph("", "detail");
  private final RowTable table = new RowTable("differences");
  private List<DiffLine> rows = List.of();
  private @Nullable Frame compared;
  private final ObjectProperty<@Nullable Outcome> outcome = new SimpleObjectProperty<>();

  /**
   * A frame that stays as it is.
   *
   * @param name what its picture is called
   */
  public record Baseline(String name, Frame frame) {}

  /** A finished comparison. */
  public record Outcome(List<DiffLine> lines, PictureDiff pictures) {}

  /**
   * @param painter draws a whole frame. It is asked on the JavaFX thread, one frame at a time.
   * @param exporter writes the comparison that is on show when the user asks, and says how that
   *     went
   */
  public ComparePane(
      Inspection inspection,
      String name,
      Baseline baseline,
      Function<Frame, CompletableFuture<Pixels>> painter,
      BiConsumer<Outcome, Consumer<String>> exporter) {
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
    Button export =
        Controls.button(
            "export-comparison",
            MaterialDesignE.EXPORT_VARIANT,
            "Export the pictures and the table",
            () -> exporter.accept(requireNonNull(outcome.get()), this::say));
    export.disableProperty().bind(outcome.isNull());
    BorderPane list = new BorderPane(table, Controls.bar(totals, help, export), null, detail, null);
    SplitPane split = new SplitPane(pictures, list);
    split.setOrientation(Orientation.VERTICAL);
    split.setDividerPositions(0.52);
    setCenter(split);
    detail.setMaxWidth(Double.MAX_VALUE);
    Controls.show(detail, false);
  }

  private ImageCanvas canvas(String id) {
    return Controls.styled(new ImageCanvas(id, panZoom, Color.WHITE), "picture");
  }

  private static Node titled(String title, Label note, ImageCanvas picture) {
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
    DiffLine.Kind kind = rows.get(row).kind();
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
  protected void refresh() {
    Frame frame = inspection.frame();
    if (runner.progress().get() == null && !frame.equals(compared)) {
      runner.start(
          "the frames",
          progress -> FrameDiff.of(baseline, frame),
          diff -> {
            showList(diff, DiffLine.listOf(diff));
            comparePictures(frame);
          },
          why -> fail(frame, why));
    }
  }

  private void comparePictures(Frame frame) {
    CompletableFuture<List<Pixels>> both =
        painter
            .apply(baseline)
            .thenComposeAsync(
                first -> painter.apply(frame).thenApply(second -> List.of(first, second)),
                Platform::runLater);
    runner.start(
        "the pictures",
        progress -> {
          PictureDiff diff = PictureDiff.of(both.get().get(0), both.get().get(1), 0);
          return Map.entry(diff, diff.picture());
        },
        result -> showPictures(result.getKey(), result.getValue()),
        why -> fail(frame, why));
  }

  private void showPictures(PictureDiff diff, Pixels marked) {
    Map.of(before, diff.before(), after, diff.after(), difference, marked)
        .forEach(
            (canvas, picture) -> {
              canvas.setExtent(marked.width(), marked.height());
              canvas.setPicture(picture, false, TextureChannels.RGB);
            });
    pixels.setText(diff.summary());
    outcome.set(new Outcome(rows, diff));
    refreshIfShown();
  }

  private void fail(Frame frame, String why) {
    pixels.setText(why);
    compared = frame;
    refreshIfShown();
  }

  private void showList(FrameDiff diff, List<DiffLine> found) {
    compared = diff.after();
    rows = found;
    outcome.set(null);
    table.fill(rows.size());
    table.setPlaceholder(
        Controls.emptyState(
            MaterialDesignC.CHECK_CIRCLE_OUTLINE,
            "The frames are the same",
            "They have the same commands, in the same order and the same batches."));
    totals.setText(Formatting.count(rows.size(), "difference") + " · " + DiffLine.totals(diff));
    Controls.show(detail, false);
    Stream.of(before, after, difference).forEach(picture -> picture.setOutlines(List.of()));
  }

  private void say(String text) {
    detail.setText(text);
    Controls.show(detail, true);
  }

  private void pick(DiffLine row) {
    Frame frame = Objects.requireNonNull(compared);
    before.setOutlines(outlines(baseline, row.before()));
    after.setOutlines(outlines(frame, row.after()));
    say(row.subject() + ": " + row.detail());
    if (!row.after().isEmpty() && frame.equals(inspection.frame())) {
      inspection.selectCommand(row.after().get(0));
    }
  }

  /** What is drawn into a render texture has no place in the window's picture. */
  private static List<LineSegment> outlines(Frame frame, List<Integer> commands) {
    return commands.stream()
        .filter(command -> frame.state(command).target() == null)
        .flatMap(command -> new CommandShape(frame, command).outline().stream())
        .toList();
  }
}
