package batchscope.inspector.analysis.problem;

import batchscope.renderer.frame.BreakCause;
import batchscope.renderer.frame.Draw;
import batchscope.renderer.frame.Engine;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.material.Program;
import batchscope.renderer.problem.Problem;
import batchscope.renderer.problem.Severity;
import java.util.List;
import java.util.Set;

/** Batches that only separate program states keep apart, although their uniforms are equal. */
final class EqualStates {
  private static final Set<BreakCause> STATE_ALONE = Set.of(BreakCause.PROGRAM_STATE);

  private EqualStates() {}

  static List<Problem> find(Frame frame) {
    ProblemCollector findings = new ProblemCollector(Severity.HINT, "equal-uniforms");
    String remedy =
        frame.engine().mergesBy() == Engine.MergeRule.BATCH_ID
            ? "Call updateBatchId() on both states."
            : "Let them share one state.";
    for (Draw draw : frame.draws()) {
      int index = draw.index();
      if (draw.causes().equals(STATE_ALONE)
          && frame.drawUniforms(index).equals(frame.drawUniforms(index - 1))) {
        Program program = frame.drawMaterial(index).program();
        findings.add(
            program,
            frame.command(draw.start()).source(),
            1,
            () ->
                ("It has the same program (%s) and uniforms as %s before it, but a separate program"
                        + " state, so the two cannot merge. %s")
                    .formatted(
                        program.name(),
                        CommandQueries.name(frame.command(draw.start() - 1)),
                        remedy));
      }
    }
    return findings.problems();
  }
}
