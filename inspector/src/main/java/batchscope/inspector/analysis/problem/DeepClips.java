package batchscope.inspector.analysis.problem;

import batchscope.renderer.frame.Frame;
import batchscope.renderer.frame.Stencil;
import batchscope.renderer.problem.Problem;
import java.util.List;

/** Each level of clipping takes a bit of the stencil buffer. */
final class DeepClips {
  private DeepClips() {}

  static List<Problem> find(Frame frame) {
    Findings findings = Findings.warnings("clip-too-deep");
    for (int index = 0; index < frame.commandCount(); index++) {
      Stencil stencil = frame.state(index).stencil();
      if (stencil != null && stencil.level() == Stencil.LEVELS) {
        findings.add(
            stencil.clip(),
            () ->
                "This clip lies inside "
                    + Stencil.LEVELS
                    + " others, which use up the stencil"
                    + " buffer, so it clips nothing, and nor does any clip inside it. Nest fewer"
                    + " clips, or use a scissor for a rectangular one.");
      }
    }
    return findings.problems();
  }
}
