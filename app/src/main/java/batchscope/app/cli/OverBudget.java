package batchscope.app.cli;

import batchscope.inspector.analysis.Breaks;
import batchscope.inspector.analysis.Words;
import batchscope.inspector.analysis.problem.DrawCosts;
import batchscope.renderer.frame.Frame;
import java.io.PrintWriter;
import java.nio.file.Path;

/** What {@code inspect --max-draws} says of a frame with too many draw calls. */
final class OverBudget {
  private static final int MOST_NAMED = 10;

  private OverBudget() {}

  static void write(Path file, Frame frame, int budget, PrintWriter err) {
    err.printf(
        "batchscope: %s makes %s, %s over the budget of %s. These nodes cost most:%n",
        file,
        Words.count(frame.drawCount(), "draw call"),
        Words.whole(frame.drawCount() - budget),
        Words.whole(budget));
    DrawCosts.of(frame).stream()
        .limit(MOST_NAMED)
        .forEach(cost -> err.println(FrameTable.printable(line(frame, cost))));
  }

  private static String line(Frame frame, DrawCosts.Cost cost) {
    return "%8s  %s%s: %s"
        .formatted(
            Words.whole(cost.draws()),
            cost.name(),
            cost.nodes() > 1 ? " (" + Words.count(cost.nodes(), "node") + ")" : "",
            Breaks.summary(frame, cost.firstDraw()));
  }
}
