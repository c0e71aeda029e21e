package batchscope.inspector.analysis.problem;

import static java.util.Objects.requireNonNull;

import batchscope.renderer.command.Action;
import batchscope.renderer.command.CommandType;
import batchscope.renderer.command.QueueGroup;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.geometry.Geometry;
import batchscope.renderer.material.BlendFactor;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Programs;
import batchscope.renderer.material.Texture;
import batchscope.renderer.measure.Invisibility;
import batchscope.renderer.measure.TexelSearch;
import batchscope.renderer.problem.Problem;
import java.util.List;
import org.joml.Matrix4x3f;

/**
 * Each group of a queue switches GL blending on or off without telling the engine's blend cache,
 * which then skips a change that it takes for needless. This follows both through a first frame.
 */
final class StaleBlending {
  private final Frame frame;
  private final ProblemCollector findings = ProblemCollector.warnings(Problem.ENGINE_DIFFERS);
  private final TexelSearch seeThrough =
      new TexelSearch(texel -> CommandQueries.alpha(texel) < 255);

  // The engine starts with premultiplied blending.
  private BlendFunc cached = BlendFunc.ALPHA_PREMULTIPLIED;
  private BlendFunc glFactors = cached;
  private boolean glBlends = true;

  private StaleBlending(Frame frame) {
    this.frame = frame;
  }

  static List<Problem> find(Frame frame) {
    StaleBlending engine = new StaleBlending(frame);
    QueueGroup[] groupOfQueue = new QueueGroup[frame.commandCount() + 1];
    for (int index = 0; index < frame.commandCount(); index++) {
      QueueGroup group = frame.command(index).order().group();
      int queue = frame.enclosingGroup(index) + 1;
      if (groupOfQueue[queue] != group) {
        groupOfQueue[queue] = group;
        engine.glBlends = group.blends();
      }
      engine.run(index);
    }
    return engine.findings.problems();
  }

  private void run(int index) {
    RenderCommand command = frame.command(index);
    Material material = command.material();
    if (material == null || CommandQueries.action(command) instanceof Action.BeginStencil) {
      return;
    }
    BlendFunc asked = material.blend();
    // A mesh has a state block of its own, which does switch blending.
    if (!asked.equals(cached) || command.type() == CommandType.MESH) {
      cached = asked;
      glBlends = !asked.equals(BlendFunc.DISABLE);
      glFactors = glBlends ? asked : glFactors;
    }
    BlendFunc used = glBlends ? glFactors : BlendFunc.DISABLE;
    if (!used.equals(asked) && shows(index, material, used)) {
      findings.add(used, command.source(), 0, () -> message(asked, used));
    }
  }

  private boolean shows(int index, Material material, BlendFunc used) {
    RenderCommand command = frame.command(index);
    Geometry geometry = requireNonNull(command.geometry());
    if (!CommandQueries.hasContent(command)
        || !frame.state(index).drawsColor()
        || Invisibility.isCollapsed(geometry, frame.mv(index, new Matrix4x3f()))) {
      return false;
    }
    return !atFullAlpha(used).equals(atFullAlpha(material.blend()))
        || !isOpaque(material, geometry);
  }

  private boolean isOpaque(Material material, Geometry geometry) {
    Texture texture = material.texture();
    return Programs.isStandard(material.program())
        && material.alphaTexture() == null
        && geometry.allColors(color -> CommandQueries.alpha(color) == 255)
        && (texture == null
            || (texture.pixels() != null && !seeThrough.occursIn(texture, geometry)));
  }

  private static BlendFunc atFullAlpha(BlendFunc blend) {
    return new BlendFunc(atFullAlpha(blend.source()), atFullAlpha(blend.destination()));
  }

  private static BlendFactor atFullAlpha(BlendFactor factor) {
    return switch (factor) {
      case SRC_ALPHA -> BlendFactor.ONE;
      case ONE_MINUS_SRC_ALPHA -> BlendFactor.ZERO;
      default -> factor;
    };
  }

  private static String message(BlendFunc asked, BlendFunc used) {
    if (used.equals(BlendFunc.DISABLE)) {
      return ("The engine will draw this without blending, not with %s: the opaque 3D group"
              + " switched blending off, and the blend cache did not notice. Mark translucent 3D"
              + " nodes as transparent, and give opaque ones the blend DISABLE.")
          .formatted(asked);
    }
    return ("The engine will blend this with %s, although its blend is DISABLE: a new queue group"
            + " switched blending on, and the blend cache did not notice. Draw it in the same"
            + " group as the DISABLE command before it, or draw something blended in between.")
        .formatted(used);
  }
}
