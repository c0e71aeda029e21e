package batchscope.inspector.pane.why;

import batchscope.inspector.analysis.FrameCommand;
import batchscope.inspector.analysis.OrderExplanation;
import batchscope.inspector.control.BatchChip;
import batchscope.inspector.control.Controls;
import batchscope.inspector.control.RowTable;
import batchscope.inspector.model.Inspection;
import batchscope.renderer.frame.Frame;

/** The order of submission beside the order of execution, with the rule that moved each command. */
final class OrderTable {
  private final Inspection inspection;
  private final RowTable table = new RowTable("order");
  private Frame frame = new Frame();
  private int[] submitted = new int[0];

  OrderTable(Inspection inspection) {
    this.inspection = inspection;
    table.column("No.", 50, Integer::toString, Controls.NUMBER);
    table.column(
        "Submitted", 120, row -> frame.command(submitted[row]).source().label(), Controls.MUTED);
    table.column(
        "Executed",
        150,
        row -> frame.command(row).source().label(),
        row -> frame.drawOf(row) < 0 ? null : BatchChip.of(frame.drawOf(row)));
    table.column(
        "Was",
        50,
        row ->
            frame.submissionIndex(row) == row ? "" : Integer.toString(frame.submissionIndex(row)),
        Controls.NUMBER);
    table.column("Moved because", 270, row -> OrderExplanation.rule(new FrameCommand(frame, row)));
    table.setPlaceholder(Controls.label("No commands", Controls.MUTED));
    table.setOnPick(inspection::selectCommand);
  }

  RowTable table() {
    return table;
  }

  void refresh() {
    if (frame != inspection.frame()) {
      frame = inspection.frame();
      submitted = frame.submissionOrder();
      table.fill(submitted.length);
    }
    table.follow(inspection.command());
  }
}
