package batchscope.inspector.analysis.problem;

import batchscope.renderer.command.Action;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.geometry.Geometry;
import batchscope.renderer.problem.Problem;
import batchscope.renderer.text.Formatting;
import java.util.List;

/** A DrawNode sets GL's line width, and nothing sets it back. */
final class LeakedLineWidths {
  private LeakedLineWidths() {}

  static List<Problem> find(Frame frame) {
    ProblemCollector findings = ProblemCollector.warnings("line-width-leak");
    RenderCommand setter = null;
    for (int index = 0; index < frame.commandCount(); index++) {
      RenderCommand command = frame.command(index);
      Geometry geometry = command.geometry();
      float width = frame.state(index).lineWidth();
      if (CommandQueries.action(command) instanceof Action.Draw draw && draw.lineWidth() > 0) {
        setter = command;
      } else if (setter != null
          && width != 1
          && geometry != null
          && geometry.count() > 0
          && geometry.mode().drawsLines()) {
        RenderCommand cause = setter;
        findings.add(
            command.source(),
            () ->
                ("Its lines are %s pixels wide, not 1, because %s set that width and the engine"
                        + " never sets it back. Give that node a line width of 1, or draw these"
                        + " lines with a DrawNode too.")
                    .formatted(Formatting.exact(width), CommandQueries.name(cause)));
      }
    }
    return findings.problems();
  }
}
