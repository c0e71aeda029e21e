package batchscope.inspector.analysis.problem;

import batchscope.renderer.command.Action;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.problem.Problem;
import java.util.List;

/** A game's own GL code may draw anything, and none of it is in the frame. */
final class UnknownDraws {
  private UnknownDraws() {}

  static List<Problem> find(Frame frame) {
    ProblemCollector findings = ProblemCollector.warnings(FrameProblems.INCOMPLETE);
    for (int index = 0; index < frame.commandCount(); index++) {
      RenderCommand command = frame.command(index);
      Action action = CommandQueries.action(command);
      if (action != null && action.hasUnknownDraws()) {
        int first = index;
        findings.add(
            command.source(),
            () ->
                "Command "
                    + first
                    + " ("
                    + action.description()
                    + ") is the game's own GL code,"
                    + " whose draws are not known, so counts and pixel history from there on are"
                    + " incomplete. Submit its geometry as a command to have it counted.");
      }
    }
    return findings.problems();
  }
}
