package batchscope.inspector.analysis.problem;

import static java.util.Objects.requireNonNull;

import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.problem.Problem;
import java.util.List;

/** Batches that were drawn with another blend function than their commands asked for. */
final class IgnoredBlends {
  private IgnoredBlends() {}

  static List<Problem> find(Frame frame) {
    ProblemCollector findings = ProblemCollector.warnings("stale-blend");
    for (int draw = 0; draw < frame.drawCount(); draw++) {
      RenderCommand last = frame.command(frame.drawEnd(draw) - 1);
      BlendFunc asked = requireNonNull(last.material()).blend();
      BlendFunc used = frame.drawMaterial(draw).blend();
      if (!asked.equals(used)) {
        findings.add(
            List.of(asked, used),
            last.source(),
            0,
            () ->
                ("It asks for the blend %s, but was drawn with %s. The engine's blend cache missed a change:"
                        + " a new queue group switches blending behind its back, as does code that calls OpenGL itself."
                        + " Draw a node with another blend function before it, or set blending through the engine.")
                    .formatted(asked, used));
      }
    }
    return findings.problems();
  }
}
