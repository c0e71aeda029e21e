package batchscope.inspector.analysis.problem;

import batchscope.renderer.command.Action;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.frame.DrawState;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.frame.StencilState;
import batchscope.renderer.geometry.Box;
import batchscope.renderer.problem.Problem;
import java.util.List;

/** A clip's stencil or scissor test stays on while a render texture inside it is filled. */
final class ClippedTargets {
  private static final String REMEDY =
      " Fill the texture outside the clip, and put only its sprite inside.";

  private ClippedTargets() {}

  static List<Problem> find(Frame frame) {
    ProblemCollector findings = ProblemCollector.warnings("clipped-render-texture");
    for (int index = 0; index < frame.commandCount(); index++) {
      RenderCommand command = frame.command(index);
      if (!(CommandQueries.action(command) instanceof Action.BeginTarget begin)) {
        continue;
      }
      DrawState state = frame.state(index);
      StencilState stencil = state.stencil();
      Box scissor = state.scissor();
      Box whole = new Box(0, 0, begin.target().width(), begin.target().height());
      if (stencil != null) {
        findings.add(
            command.source(),
            () ->
                "The stencil test of \""
                    + stencil.clip().label()
                    + "\" stays on while this render texture is filled, and the texture's own"
                    + " stencil buffer is empty, so nothing is drawn into it."
                    + REMEDY);
      } else if (scissor != null && !scissor.intersection(whole).equals(whole)) {
        findings.add(
            command.source(),
            () ->
                "A scissor ("
                    + scissor
                    + ") stays on while this render texture is filled, and"
                    + " cuts it as if its pixels were the window's."
                    + REMEDY);
      }
    }
    return findings.problems();
  }
}
