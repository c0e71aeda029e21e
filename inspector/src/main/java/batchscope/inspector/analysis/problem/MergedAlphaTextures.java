package batchscope.inspector.analysis.problem;

import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.material.Texture;
import batchscope.renderer.problem.Problem;
import java.util.List;

/** The alpha texture is no part of a material ID, and a batch takes that of its last command. */
final class MergedAlphaTextures {
  private MergedAlphaTextures() {}

  static List<Problem> find(Frame frame) {
    ProblemCollector findings = ProblemCollector.warnings("alpha-texture-merged");
    for (int index = 0; index < frame.commandCount(); index++) {
      if (!(frame.command(index) instanceof TrianglesCommand command)) {
        continue;
      }
      int draw = frame.drawOf(index);
      Texture own = command.material().alphaTexture();
      Texture used = frame.drawMaterial(draw).alphaTexture();
      if (own != null && used != null && own != used) {
        RenderCommand last = frame.command(frame.drawEnd(draw) - 1);
        findings.add(
            command.source(),
            () ->
                ("It is drawn with the alpha of %s, not of %s: it merges with %s, because the"
                        + " material ID leaves the alpha texture out. Give each alpha image its"
                        + " own colour image, or skip batching on one of the two.")
                    .formatted(used.name(), own.name(), CommandQueries.name(last)));
      }
    }
    return findings.problems();
  }
}
