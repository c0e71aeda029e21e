package batchscope.inspector.analysis.problem;

import batchscope.renderer.command.Action;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.frame.Camera;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.material.Texture;
import batchscope.renderer.problem.Problem;
import java.util.List;

/** Ending a render texture gives the engine the window's viewport, even inside another one. */
final class NestedTargets {
  private NestedTargets() {}

  static List<Problem> find(Frame frame) {
    ProblemCollector findings = ProblemCollector.warnings(Problem.ENGINE_DIFFERS);
    Camera window = frame.setup().camera();
    RenderCommand ended = null;
    for (int index = 0; index < frame.commandCount(); index++) {
      RenderCommand command = frame.command(index);
      Action action = CommandQueries.action(command);
      Texture target = frame.state(index).target();
      if (action instanceof Action.BeginTarget) {
        ended = null;
      } else if (action instanceof Action.EndTarget) {
        ended = command;
      } else if (ended != null
          && target != null
          && CommandQueries.hasContent(command)
          && (target.width() != window.width() || target.height() != window.height())) {
        findings.add(ended.source(), () -> message(target));
      }
    }
    return findings.problems();
  }

  private static String message(Texture outer) {
    return ("This render texture is filled inside another (%s). When it ends, the engine restores"
            + " the window's viewport, and so will draw the rest of the outer one stretched. Fill"
            + " the inner one before the outer one begins.")
        .formatted(outer.name());
  }
}
