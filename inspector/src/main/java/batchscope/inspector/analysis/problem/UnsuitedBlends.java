package batchscope.inspector.analysis.problem;

import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.geometry.Geometry;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Programs;
import batchscope.renderer.material.Texture;
import batchscope.renderer.measure.TexelSearch;
import batchscope.renderer.problem.Problem;
import java.util.List;

/** The blend for straight alpha on a premultiplied texture, or the reverse, where it shows. */
final class UnsuitedBlends {
  private UnsuitedBlends() {}

  static List<Problem> find(Frame frame) {
    ProblemCollector findings = ProblemCollector.warnings("blend-mismatch");
    TexelSearch affected = new TexelSearch(UnsuitedBlends::isAffected);
    for (int index = 0; index < frame.commandCount(); index++) {
      RenderCommand command = frame.command(index);
      Material material = command.material();
      Geometry geometry = command.geometry();
      Texture texture = material == null ? null : material.texture();
      if (material == null || geometry == null || texture == null) {
        continue;
      }
      boolean premultiplied = texture.premultiplied() || material.alphaTexture() != null;
      if (!material.blend().equals(BlendFunc.forAlpha(!premultiplied))
          || !Programs.isStandard(material.program())
          || !frame.state(index).drawsColor()) {
        continue;
      }
      // Only a sprite's vertex colours are known to follow its texture's kind of alpha.
      boolean faded =
          command instanceof TrianglesCommand && !geometry.allColors(color -> !isAffected(color));
      if (faded || material.alphaTexture() != null || affected.occursIn(texture, geometry)) {
        findings.add(texture, command.source(), 0, () -> message(texture, premultiplied));
      }
    }
    return findings.problems();
  }

  /** Whether multiplying by alpha once too often, or not at all, changes the colour. */
  private static boolean isAffected(int color) {
    return CommandQueries.alpha(color) < 255 && color >>> Byte.SIZE != 0;
  }

  private static String message(Texture texture, boolean premultiplied) {
    return premultiplied
        ? texture.name()
            + " is premultiplied, but the blend multiplies by alpha again, so translucent parts"
            + " come out too dark. Use ALPHA_PREMULTIPLIED (ONE, ONE_MINUS_SRC_ALPHA)."
        : texture.name()
            + " is not premultiplied, but the blend takes it to be, so translucent parts come out"
            + " too bright. Use ALPHA_NON_PREMULTIPLIED (SRC_ALPHA, ONE_MINUS_SRC_ALPHA).";
  }
}
