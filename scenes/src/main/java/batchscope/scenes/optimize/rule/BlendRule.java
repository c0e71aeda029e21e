package batchscope.scenes.optimize.rule;

import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.frame.BreakCause;
import batchscope.renderer.frame.Draw;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.geometry.Geometry;
import batchscope.renderer.material.BlendFactor;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Programs;
import batchscope.renderer.measure.OpaqueDraws;
import batchscope.scenes.node.MaterialProperties;
import batchscope.scenes.node.Sprite;
import batchscope.scenes.optimize.change.EditStep;
import batchscope.scenes.optimize.change.NodeIndex;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.View;
import batchscope.scenes.tree.timeline.Channel;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** An opaque sprite looks the same under several blends, so it can take its neighbours'. */
public final class BlendRule {

  private final Frame frame;
  private final NodeIndex nodes;
  private final AnimatedChannels tracks;
  private final OpaqueDraws opaque = new OpaqueDraws();
  private final List<EditStep> steps = new ArrayList<>();

  private BlendRule(Scene scene) {
    frame = scene.record(View.DEFAULT.withoutCulling());
    nodes = new NodeIndex(scene);
    tracks = new AnimatedChannels(scene);
  }

  public static List<EditStep> propose(Scene scene) {
    BlendRule blends = new BlendRule(scene);
    List<Draw> run = new ArrayList<>();
    for (Draw draw : blends.frame.draws()) {
      if (!blends.mightJoinTheOneBefore(draw)) {
        blends.unify(run);
        run.clear();
      }
      run.add(draw);
    }
    blends.unify(run);
    return blends.steps;
  }

  /** Whether two blends give the same result for a fragment whose alpha is 1. */
  public static boolean agreeWhenOpaque(BlendFunc first, BlendFunc second) {
    return whenOpaque(first.source()) == whenOpaque(second.source())
        && whenOpaque(first.destination()) == whenOpaque(second.destination());
  }

  private static BlendFactor whenOpaque(BlendFactor factor) {
    return switch (factor) {
      case SRC_ALPHA -> BlendFactor.ONE;
      case ONE_MINUS_SRC_ALPHA -> BlendFactor.ZERO;
      default -> factor;
    };
  }

  private boolean mightJoinTheOneBefore(Draw draw) {
    return draw.causes().equals(Set.of(BreakCause.BLEND))
        && agreeWhenOpaque(blendOf(draw), frame.drawMaterial(draw.index() - 1).blend());
  }

  /** Each draw that is free to takes the blend of the last that is not, or else of the next. */
  private void unify(List<Draw> run) {
    if (run.size() < 2) {
      return;
    }
    BlendFunc current =
        blendOf(run.stream().filter(draw -> !isFree(draw)).findFirst().orElse(run.get(0)));
    for (Draw draw : run) {
      if (!isFree(draw)) {
        current = blendOf(draw);
      } else if (!blendOf(draw).equals(current)) {
        for (int command = draw.start(); command < draw.end(); command++) {
          Node sprite = nodes.node(frame.command(command).source().id());
          steps.add(EditStep.set(sprite, MaterialProperties.BLEND, Optional.of(current)));
        }
      }
    }
  }

  private BlendFunc blendOf(Draw draw) {
    return frame.drawMaterial(draw.index()).blend();
  }

  private boolean isFree(Draw draw) {
    return draw.commands().mapToObj(frame::command).allMatch(this::isOpaqueSprite);
  }

  private boolean isOpaqueSprite(RenderCommand command) {
    Node node = nodes.node(command.source().id());
    Material material = Objects.requireNonNull(command.material());
    Geometry geometry = Objects.requireNonNull(command.geometry());
    return node instanceof Sprite
        && material.texture() != null
        && material.program() == Programs.SPRITE
        && !tracks.animate(node, Channel.OPACITY, Channel.PICTURE, Channel.BLEND)
        && node.content().color().alpha() == 255
        && opaque.hasFullAlpha(material, geometry);
  }
}
