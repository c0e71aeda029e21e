package batchscope.inspector.analysis.problem;

import batchscope.renderer.frame.Frame;
import batchscope.renderer.material.Texture;
import batchscope.renderer.problem.Problem;
import java.util.List;

/**
 * OpenGL samples black from a texture whose filter uses mipmaps, unless it has every level down to
 * one texel.
 */
final class MissingMipLevels {
  private MissingMipLevels() {}

  static List<Problem> find(Frame frame) {
    ProblemCollector findings = ProblemCollector.warnings("mip-levels-missing");
    for (int draw = 0; draw < frame.drawCount(); draw++) {
      Texture texture = frame.drawMaterial(draw).texture();
      if (texture == null
          || texture.pixels() == null
          || texture.storage().isCube()
          || !texture.sampling().usesMipLevels()) {
        continue;
      }
      int needed =
          Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(texture.width(), texture.height()));
      int present = 1 + texture.storage().mipLevels().size();
      if (present < needed) {
        findings.add(
            texture,
            frame.command(frame.drawEnd(draw) - 1).source(),
            0,
            () ->
                "%s has a mipmap filter but only %d of its %d levels, so it is drawn black. Call generateMipmap(), export it with all levels, or use a filter without mipmaps."
                    .formatted(texture.name(), present, needed));
      }
    }
    return findings.problems();
  }
}
