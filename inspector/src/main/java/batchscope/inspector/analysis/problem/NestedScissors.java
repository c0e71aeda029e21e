package batchscope.inspector.analysis.problem;

import batchscope.renderer.command.Action;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.geometry.Box;
import batchscope.renderer.problem.Problem;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Follows the engine's scissor box, and reports where content is drawn under the wrong one. */
final class NestedScissors {
  /**
   * A scissor that is on.
   *
   * @param before the engine's box when it began
   * @param layouts what the ui::Layouts so far leave, which know only of each other
   */
  private record Open(
      RenderCommand begin, boolean restores, @Nullable Box before, @Nullable Box layouts) {}

  private NestedScissors() {}

  static List<Problem> find(Frame frame) {
    ProblemCollector findings = ProblemCollector.warnings(Problem.ENGINE_DIFFERS);
    Deque<Open> open = new ArrayDeque<>();
    Box engineBox = null;
    RenderCommand lastToChange = null;
    for (int index = 0; index < frame.commandCount(); index++) {
      RenderCommand command = frame.command(index);
      Action action = CommandQueries.action(command);
      if (action instanceof Action.BeginScissor begin) {
        Box layouts = open.isEmpty() ? null : open.element().layouts;
        boolean nests = begin.nestsInEngine();
        Box box = nests && layouts != null ? begin.box().intersection(layouts) : begin.box();
        open.push(new Open(command, nests, engineBox, nests ? box : layouts));
        engineBox = box;
        lastToChange = command;
      } else if (action instanceof Action.EndScissor) {
        Open ended = open.pop();
        engineBox = ended.restores ? ended.before : null;
        lastToChange = ended.restores ? lastToChange : ended.begin;
      } else if (lastToChange != null
          && CommandQueries.hasContent(command)
          && !Objects.equals(engineBox, frame.state(index).scissor())) {
        RenderCommand outermost = open.getLast().begin;
        findings.add(lastToChange.source(), () -> message(outermost));
      }
    }
    return findings.problems();
  }

  private static String message(RenderCommand outer) {
    return ("This scissor lies inside that of %1$s. The engine will not intersect the two, and a"
            + " ClippingRectangleNode switches scissoring off for the rest of %1$s when it ends."
            + " Make one of them a ClippingNode, or both a clipping ui::Layout.")
        .formatted(CommandQueries.name(outer));
  }
}
