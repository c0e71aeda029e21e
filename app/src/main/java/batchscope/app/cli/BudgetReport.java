package batchscope.app.cli;

import batchscope.app.inspection.InputFile;
import batchscope.inspector.analysis.BreakExplanations;
import batchscope.inspector.analysis.problem.DrawCosts;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.problem.Problem;
import batchscope.renderer.text.Formatting;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.playback.PeakDraws;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.List;

/** What {@code inspect --max-draws} says of a frame that does not pass. */
final class BudgetReport {
  private static final int MOST_NAMED = 10;

  private BudgetReport() {}

  static void write(InputFile input, PeakDraws peak, int budget, PrintWriter err) {
    Frame first = input.inspected().frame();
    Scene scene = input.scene();
    Frame frame =
        scene != null && peak.drawCalls() > first.drawCount() ? scene.record(peak.view()) : first;
    String when = frame.drawCount() > first.drawCount() ? " at " + moment(peak) : "";
    err.printf(
        "batchscope: %s makes %s%s, %s over the budget of %s. These nodes cost most:%n",
        input.file(),
        Formatting.count(frame.drawCount(), "draw call"),
        when,
        Formatting.whole(frame.drawCount() - budget),
        Formatting.whole(budget));
    DrawCosts.of(frame).stream()
        .limit(MOST_NAMED)
        .forEach(cost -> err.println(FrameTable.printable(line(frame, cost))));
  }

  /** Rounded up to a millisecond, so that {@code --time} with this number shows that frame. */
  static String moment(PeakDraws peak) {
    return new BigDecimal(Float.toString(peak.view().seconds()))
            .setScale(3, RoundingMode.CEILING)
            .stripTrailingZeros()
            .toPlainString()
        + " s";
  }

  static void writeIncomplete(Path file, List<Problem> gaps, PrintWriter err) {
    err.printf(
        "batchscope: the count of %s is incomplete, so it cannot be held to a budget:%n", file);
    gaps.stream().limit(MOST_NAMED).forEach(gap -> err.println("  " + FrameTable.line(gap)));
  }

  private static String line(Frame frame, DrawCosts.Cost cost) {
    return "%8s  %s%s: %s"
        .formatted(
            Formatting.whole(cost.draws()),
            cost.name(),
            cost.nodes() > 1 ? " (" + Formatting.count(cost.nodes(), "node") + ")" : "",
            BreakExplanations.summary(frame, cost.firstDraw()));
  }
}
