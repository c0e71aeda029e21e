package batchscope.inspector.pane.pixel;

import batchscope.inspector.analysis.FrameCommand;
import batchscope.inspector.analysis.pixel.PixelEvent;
import batchscope.inspector.analysis.pixel.PixelHistory;
import batchscope.inspector.analysis.pixel.PixelOutcome;
import batchscope.inspector.control.BatchChip;
import batchscope.inspector.control.Controls;
import batchscope.inspector.control.RowTable;
import batchscope.inspector.model.Inspection;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.material.Material;
import batchscope.renderer.text.Formatting;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** A history as rows, the first command on top. */
final class PixelEventTable {
  private final Inspection inspection;
  private final RowTable table = new RowTable("touches");
  private Frame frame = new Frame();
  private List<PixelEvent> touches = List.of();

  PixelEventTable(Inspection inspection) {
    this.inspection = inspection;
    table.column(
        "Command", 70, row -> Integer.toString(touches.get(row).command()), Controls.NUMBER);
    table.column("Batch and node", 190, row -> command(row).source().label(), this::chip);
    table.column("Result", 250, row -> touches.get(row).result(), row -> icon(touches.get(row)));
    colorColumn("Before", PixelEvent::before);
    colorColumn("Source", PixelEvent::source);
    table.column("Blend", 120, this::blend, Controls.MUTED);
    colorColumn("After", PixelEvent::after);
    table.setPlaceholder(
        Controls.label(
            "No command touches this pixel, so it keeps the clear colour.", Controls.MUTED));
    table.setOnPick(
        row -> {
          if (isCurrent()) {
            inspection.selectCommand(touches.get(row).command());
          }
        });
  }

  Node node() {
    return table;
  }

  void show(Frame newFrame, PixelHistory history) {
    frame = newFrame;
    touches = history.touches();
    table.fill(touches.size());
    table.follow(-1);
    followSelection();
  }

  void followSelection() {
    table.follow(
        isCurrent()
            ? touches.stream().map(PixelEvent::command).toList().indexOf(inspection.command())
            : -1);
  }

  /** After an edit the old rows stay for a moment, and their numbers may mean other commands. */
  private boolean isCurrent() {
    return frame == inspection.frame();
  }

  private FrameCommand command(int row) {
    return new FrameCommand(frame, touches.get(row).command());
  }

  private @Nullable Node chip(int row) {
    int draw = frame.drawOf(touches.get(row).command());
    return draw < 0 ? null : BatchChip.of(draw);
  }

  private String blend(int row) {
    Material material = command(row).command().material();
    return material != null && touches.get(row).outcome() == PixelOutcome.DRAWN
        ? Formatting.blend(material.blend())
        : "";
  }

  private static Node icon(PixelEvent touch) {
    if (touch.outcome().isRejection()) {
      return Controls.styled(new FontIcon(MaterialDesignC.CLOSE), "rejected");
    }
    return touch.before() == touch.after()
        ? Controls.styled(new FontIcon(MaterialDesignM.MINUS), "unchanged")
        : Controls.styled(new FontIcon(MaterialDesignC.CHECK), "changed");
  }

  private void colorColumn(String title, Function<PixelEvent, @Nullable Integer> part) {
    IntFunction<Optional<Integer>> color = row -> Optional.ofNullable(part.apply(touches.get(row)));
    table.column(
        title,
        130,
        row -> color.apply(row).map(Formatting::color).orElse(""),
        row -> color.apply(row).map(Swatch::of).orElse(null),
        Controls.MONO);
  }
}
