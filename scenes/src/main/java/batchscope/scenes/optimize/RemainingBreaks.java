package batchscope.scenes.optimize;

import static java.util.Objects.requireNonNull;

import batchscope.renderer.command.Action;
import batchscope.renderer.command.CommandType;
import batchscope.renderer.command.CustomCommand;
import batchscope.renderer.command.GroupCommand;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.command.Source;
import batchscope.renderer.frame.BreakCause;
import batchscope.renderer.frame.Draw;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.geometry.Bounds;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Texture;
import batchscope.renderer.measure.CommandBounds;
import batchscope.scenes.asset.TextureCache;
import batchscope.scenes.node.Label;
import batchscope.scenes.node.ParticleSystem;
import batchscope.scenes.node.widget.Panel;
import batchscope.scenes.optimize.change.ChangeKind;
import batchscope.scenes.optimize.change.NodeIndex;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.playback.PlayableClips;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Says, for each break of an optimised frame, what keeps it there. */
final class RemainingBreaks {
  /** How many commands are searched for one that a node overlaps. */
  private static final int LOOK_BACK = 64;

  private final Frame frame;
  private final NodeIndex nodes;
  private final Map<String, String> blockers;
  private final OptimizerOptions options;
  private final Map<Material, Draw> lastWith = new HashMap<>();

  RemainingBreaks(
      Frame frame, Scene scene, Map<String, String> blockers, OptimizerOptions options) {
    this.frame = frame;
    this.nodes = new NodeIndex(scene);
    this.blockers = blockers;
    this.options = options;
  }

  List<RemainingBreak> list() {
    List<RemainingBreak> all = new ArrayList<>();
    for (Draw draw : frame.draws()) {
      if (draw.index() > 0) {
        Draw before = frame.draw(draw.index() - 1);
        String reason =
            fence(before, draw)
                .or(() -> loner(draw).or(() -> loner(before)))
                .orElseGet(() -> between(before, draw) + order(draw));
        all.add(new RemainingBreak(draw.index(), frame.command(draw.start()).source(), reason));
      }
      lastWith.put(frame.drawMaterial(draw.index()), draw);
    }
    return all;
  }

  /** A command that draws nothing, or the stencil's own draws. */
  private Optional<String> fence(Draw before, Draw draw) {
    for (int command = before.last(); command <= draw.start(); command++) {
      RenderCommand issued = frame.command(command);
      Action action = issued instanceof CustomCommand custom ? custom.action() : null;
      if (action instanceof Action.BeginTarget || action instanceof Action.EndTarget) {
        return Optional.of("The render texture " + name(command) + " lies between.");
      }
      if (action != null && !(action instanceof Action.Draw)) {
        return Optional.of("A clip, " + name(command) + ", lies between.");
      }
      if (frame.drawOf(command) < 0 && !(issued instanceof GroupCommand)) {
        return Optional.of("A command of " + name(command) + " that never merges lies between.");
      }
    }
    return Optional.empty();
  }

  private Optional<String> loner(Draw draw) {
    if (draw.type() == CommandType.TRIANGLES) {
      return Optional.empty();
    }
    Node node = nodes.node(frame.command(draw.start()).source().id());
    Texture texture = frame.drawMaterial(draw.index()).texture();
    String what = "is drawn by a " + draw.type().className();
    if (node instanceof Panel) {
      what = "has a background colour";
    } else if (node.table().has(Label.FONT) && texture != null) {
      boolean bitmap = texture.origin() == Texture.Origin.FILE;
      what = bitmap ? "is text with a shadow" : "uses a TrueType font";
    }
    return Optional.of(name(draw.start()) + " " + what + ", which never merges.");
  }

  private String between(Draw before, Draw draw) {
    Set<BreakCause> causes = draw.causes();
    Material first = frame.drawMaterial(before.index());
    Material second = frame.drawMaterial(draw.index());
    String both = name(before.last()) + " and " + name(draw.start());
    if (causes.contains(BreakCause.QUEUE_GROUP) || causes.contains(BreakCause.GROUP)) {
      return "Global Z or 3D puts " + both + " in different parts of the queue.";
    }
    if (causes.contains(BreakCause.SKIP_BATCHING)) {
      return "One of " + both + " is set to skip batching.";
    }
    if (!first.program().vertex().equals(second.program().vertex())
        || !first.program().fragment().equals(second.program().fragment())) {
      return both + " use different shaders.";
    }
    if (first.state() != second.state()) {
      return both + " give their shader different uniforms.";
    }
    if (causes.contains(BreakCause.TEXTURE)) {
      Optional<String> kept =
          Stream.of(draw.start(), before.last()).flatMap(c -> blocker(c).stream()).findFirst();
      if (kept.isPresent()) {
        return kept.get();
      }
    }
    if (causes.contains(BreakCause.BLEND)
        && (!causes.contains(BreakCause.TEXTURE) || !haveDefaultBlends(first, second))) {
      if (first.texture() != null
          && second.texture() != null
          && List.of(first, second).stream().allMatch(RemainingBreaks::blendsNormally)) {
        return "One of %s has a blend that does not suit its texture.".formatted(both);
      }
      return "The blends of %s really differ: %s against %s."
          .formatted(both, first.blend(), second.blend());
    }
    if (causes.contains(BreakCause.TEXTURE)) {
      return "%s and %s cannot share one sheet of %s pixels a side."
          .formatted(first.texture(), second.texture(), options.maxSide());
    }
    return "The vertex buffer is full.";
  }

  private static boolean blendsNormally(Material material) {
    return List.of(BlendFunc.forAlpha(true), BlendFunc.forAlpha(false)).contains(material.blend());
  }

  private static boolean haveDefaultBlends(Material first, Material second) {
    return Stream.of(first, second)
        .allMatch(m -> m.blend().equals(Material.forSprite(requireNonNull(m.texture())).blend()));
  }

  /** What keeps a command's texture off the sheets. */
  private Optional<String> blocker(int command) {
    Texture texture = requireNonNull(frame.command(command).material()).texture();
    if (texture == null) {
      return Optional.empty();
    }
    if (blockers.containsKey(texture.key())) {
      return Optional.of(texture.key() + " " + blockers.get(texture.key()) + ".");
    }
    if (isOfParticles(frame.command(command).source())) {
      return Optional.of("The particles of " + name(command) + " take a whole texture.");
    }
    if (texture == TextureCache.WHITE) {
      return Optional.of(name(command) + " has no picture, and is left for the game to fill.");
    }
    if (texture.origin() == Texture.Origin.FILE) {
      return Optional.empty();
    }
    return Optional.of(
        Label.isSystemText(texture)
            ? "The text " + name(command) + " uses a system font, and so a texture of its own."
            : name(command) + " shows " + texture.key() + ", which the engine makes itself.");
  }

  /** The nodes of a nested scene issue their commands under its ID, with their own names. */
  private boolean isOfParticles(Source source) {
    Node node = nodes.node(source.id());
    return node instanceof ParticleSystem
        || node.content().parts().stream()
            .flatMap(part -> PlayableClips.nodesAndParts(part).stream())
            .anyMatch(
                inner -> inner instanceof ParticleSystem && inner.name().equals(source.name()));
  }

  /** Why the draw does not go back to an earlier one of its material, if there is one. */
  private String order(Draw draw) {
    Draw earlier = lastWith.get(frame.drawMaterial(draw.index()));
    if (earlier == null
        || earlier.end() == draw.start()
        || !frame.state(earlier.last()).equals(frame.state(draw.start()))
        || !frame.command(earlier.last()).order().equals(frame.command(draw.start()).order())) {
      return "";
    }
    Bounds own = CommandBounds.of(frame, draw.start());
    int oldest = Math.max(earlier.end(), draw.start() - LOOK_BACK);
    for (int command = draw.start() - 1; command >= oldest; command--) {
      if (own.overlaps(CommandBounds.of(frame, command))) {
        return " %s cannot move back to %s, since it overlaps %s."
            .formatted(name(draw.start()), name(earlier.last()), name(command));
      }
    }
    return options.allows(ChangeKind.REORDER)
        ? " %s stays apart from %s: they are not siblings, or it may overlap others at some time."
            .formatted(name(draw.start()), name(earlier.last()))
        : " Reordering might let %s join %s.".formatted(name(draw.start()), name(earlier.last()));
  }

  private String name(int command) {
    return "\"" + frame.command(command).source().label() + "\"";
  }
}
