package batchscope.inspector.analysis.problem;

import batchscope.renderer.frame.Frame;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.Texture;
import batchscope.renderer.problem.Problem;
import batchscope.renderer.problem.Severity;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The engine premultiplies a PNG as it loads, even one that was exported premultiplied. No channel
 * of such a texture is then above the square of its alpha, and its brightest texels are just that.
 */
final class PremultipliedTwice {
  /** A large texture is judged by about so many texels. */
  private static final int SAMPLES = 1 << 14;

  /** So many levels of alpha must show it, since one flat tint could do so by chance. */
  private static final int LEVELS_NEEDED = 8;

  private static final int ROUNDING = 2;

  private PremultipliedTwice() {}

  static List<Problem> find(Frame frame) {
    ProblemCollector findings = new ProblemCollector(Severity.HINT, Problem.PREMULTIPLIED_TWICE);
    Map<Texture, Boolean> judged = new HashMap<>();
    for (int index = 0; index < frame.commandCount(); index++) {
      Material material = frame.command(index).material();
      Texture texture = material == null ? null : material.texture();
      if (texture != null && judged.computeIfAbsent(texture, PremultipliedTwice::looksSo)) {
        findings.add(
            texture,
            frame.command(index).source(),
            0,
            () ->
                texture.name()
                    + " seems to have been saved with premultiplied alpha. The engine premultiplies"
                    + " it again, so its soft edges come out dark. Export it with straight alpha.");
      }
    }
    return findings.problems();
  }

  private static boolean looksSo(Texture texture) {
    Pixels pixels = texture.pixels();
    if (pixels == null || !texture.premultiplied() || texture.origin() != Texture.Origin.FILE) {
      return false;
    }
    int texels = pixels.width() * pixels.height();
    BitSet levels = new BitSet();
    for (int index = 0; index < texels; index += texels / SAMPLES | 1) {
      int texel = pixels.at(index % pixels.width(), index / pixels.width());
      int alpha = CommandQueries.alpha(texel);
      int brightest = Math.max(texel >>> 24, Math.max(texel >> 16 & 0xff, texel >> 8 & 0xff));
      int ceiling = alpha * alpha / 255;
      if (brightest > ceiling + ROUNDING) {
        return false;
      }
      if (alpha >= 64 && alpha <= 224 && brightest >= ceiling * 3 / 4) {
        levels.set(alpha);
      }
    }
    return levels.cardinality() >= LEVELS_NEEDED;
  }
}
