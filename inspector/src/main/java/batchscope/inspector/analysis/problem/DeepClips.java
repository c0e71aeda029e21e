package batchscope.inspector.analysis.problem;

import batchscope.renderer.frame.Frame;
import batchscope.renderer.frame.StencilState;
import batchscope.renderer.problem.Problem;
import java.util.List;

/** Each level of clipping takes a bit of the stencil buffer. */
final class DeepClips {
  private DeepClips() {}

  static List<Problem> find(Frame frame) {
    ProblemCollector findings = ProblemCollector.warnings("clip-too-deep");
    for (int index = 0; index < frame.commandCount(); index++) {
      StencilState stencil = frame.state(index).stencil();
      if (stencil != null && stencil.level() == StencilState.LEVELS) {
        findings.add(
            stencil.clip(),
            () ->
                "This clip lies inside "
                    + StencilState.LEVELS
                    + " others, which use up the stencil"
                    + " buffer, so it clips nothing, and nor does any clip inside it. Nest fewer"
                    + " clips, or use a scissor for a rectangular one.");
      }
    }
    return findings.problems();
  }
}
