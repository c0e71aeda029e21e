package batchscope.app.cli;

import batchscope.app.inspection.InspectedFrame;
import batchscope.inspector.analysis.BreakExplanations;
import batchscope.inspector.analysis.FrameCommand;
import batchscope.inspector.analysis.FrameTotals;
import batchscope.inspector.analysis.problem.ProblemGroup;
import batchscope.renderer.command.CustomCommand;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.frame.Camera;
import batchscope.renderer.frame.Draw;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.frame.Pass;
import batchscope.renderer.material.Material;
import batchscope.renderer.problem.Problem;
import batchscope.renderer.text.Formatting;
import batchscope.scenes.tree.playback.PeakDraws;
import java.io.PrintWriter;
import java.util.List;
import java.util.stream.IntStream;

/** The output of {@code inspect}: each batch, why it began, and its commands in columns. */
final class FrameTable {
  private static final List<String> HEADINGS =
      List.of("#", "NODE", "TYPE", "GLOBAL Z", "MATERIAL", "TEXTURE", "BLEND");

  private FrameTable() {}

  static void write(InspectedFrame inspected, PeakDraws peak, PrintWriter out) {
    Frame frame = inspected.frame();
    List<ProblemGroup> problems = ProblemGroup.of(inspected.problems());
    List<List<String>> rows =
        IntStream.range(0, frame.commandCount()).mapToObj(i -> row(frame, i)).toList();
    int[] widths = HEADINGS.stream().mapToInt(String::length).toArray();
    for (List<String> row : rows) {
      for (int column = 0; column < row.size() - 1; column++) {
        widths[column] = Math.max(widths[column], width(row.get(column)));
      }
    }

    if (!rows.isEmpty()) {
      out.println(aligned(HEADINGS, widths));
    }
    for (int command = 0; command < rows.size(); command++) {
      Pass pass = frame.passOf(command);
      if (frame.passes().size() > 1 && pass.start() == command) {
        out.println(printable("Pass: " + pass.name()));
      }
      int draw = frame.drawOf(command);
      if (draw >= 0 && (command == 0 || frame.drawOf(command - 1) != draw)) {
        out.println(heading(frame, frame.draw(draw)));
      }
      out.println(aligned(rows.get(command), widths));
    }
    if (!problems.isEmpty()) {
      out.println();
      problems.stream().flatMap(ProblemLines::of).forEach(out::println);
    }
    Camera camera = frame.setup().camera();
    out.println();
    out.println(
        String.join(
            ", ",
            Formatting.count(frame.drawCount(), "draw call")
                + FrameTotals.mark(FrameTotals.isIncomplete(frame))
                + (peak.drawCalls() > frame.drawCount()
                    ? " (peak "
                        + Formatting.whole(peak.drawCalls())
                        + " at "
                        + BudgetReport.moment(peak)
                        + ")"
                    : ""),
            Formatting.count(frame.commandCount(), "command"),
            Formatting.count(problems.size(), "problem"),
            "at " + camera.width() + "x" + camera.height()));
    frame
        .game()
        .ifPresent(
            game ->
                out.println(
                    printable(
                        frame.engine().name()
                            + " itself counts "
                            + Formatting.count(game.engineDrawCalls(), "draw call"))));
  }

  static String line(Problem problem) {
    String node = problem.node() == null ? "" : problem.node().label() + ": ";
    return printable(problem.severity() + " [" + problem.code() + "] " + node + problem.message());
  }

  private static String heading(Frame frame, Draw draw) {
    String why =
        draw.index() == 0 ? "" : ", because " + BreakExplanations.summary(frame, draw.index());
    return printable(
        "Batch " + draw.index() + ": " + Formatting.count(draw.size(), "command") + why);
  }

  private static List<String> row(Frame frame, int index) {
    RenderCommand command = frame.command(index);
    String number = Integer.toString(index);
    String node = printable(command.source().label());
    String type = command.type().name();
    String globalZ = Formatting.decimal(command.order().globalZ());
    Material material = new FrameCommand(frame, index).knownMaterial();
    if (material == null && frame.drawOf(index) >= 0) {
      return List.of(number, node, type, globalZ, "not captured");
    }
    if (material == null) {
      String action = command instanceof CustomCommand c ? c.action().description() : "own queue";
      return List.of(number, node, type, globalZ, printable("no draw: " + action));
    }
    String texture = printable(Formatting.texture(material.texture()));
    return List.of(
        number, node, type, globalZ, material.hexId(), texture, Formatting.blend(material.blend()));
  }

  private static String aligned(List<String> cells, int[] widths) {
    StringBuilder line = new StringBuilder();
    for (int column = 0; column < cells.size(); column++) {
      String cell = cells.get(column);
      String padding = " ".repeat(Math.max(0, widths[column] - width(cell)));
      line.append("  ").append(column == 0 ? padding + cell : cell + padding);
    }
    return line.toString().stripTrailing();
  }

  /** A terminal gives Chinese, Japanese and Korean letters two cells each. */
  private static int width(String text) {
    return text.codePoints().map(letter -> letter >= 0x2e80 && letter < 0xff61 ? 2 : 1).sum();
  }

  /** Names are the user's, and must not steer the terminal. */
  static String printable(String text) {
    return text.replaceAll("\\p{Cc}", " ");
  }
}
