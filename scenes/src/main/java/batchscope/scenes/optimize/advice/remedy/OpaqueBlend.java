package batchscope.scenes.optimize.advice.remedy;

import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.frame.RevisedCommand;
import batchscope.renderer.geometry.Geometry;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Programs;
import batchscope.renderer.material.Texture;
import batchscope.renderer.measure.TexelSearch;
import batchscope.scenes.optimize.advice.captured.CapturedFrame;
import batchscope.scenes.optimize.advice.captured.CapturedNode;
import batchscope.scenes.optimize.advice.captured.NodeFamily;
import batchscope.scenes.optimize.advice.captured.RevisedCapture;
import batchscope.scenes.optimize.rule.BlendRule;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;

/** An opaque sprite looks the same under several blends, so it can take its neighbours'. */
public record OpaqueBlend(NodeFamily family, BlendFunc blend) implements Remedy {
  /** For each opaque family, the preset blends of its neighbours that would look the same. */
  public static List<Remedy> propose(List<RevisedCapture> captures) {
    Set<OpaqueBlend> wanted = new LinkedHashSet<>();
    for (RevisedCapture capture : captures) {
      BiConsumer<RevisedCommand, RevisedCommand> follow =
          (own, neighbour) -> {
            NodeFamily family = capture.captured().familyOf(own);
            BlendFunc was = own.material().blend();
            BlendFunc blend = neighbour.material().blend();
            if (family != null
                && !was.equals(blend)
                && blend.presetName().isPresent()
                && BlendRule.agreeWhenOpaque(was, blend)) {
              wanted.add(new OpaqueBlend(family, blend));
            }
          };
      capture
          .revision()
          .forEachNeighbours(follow.andThen((first, second) -> follow.accept(second, first)));
    }
    Map<NodeFamily, List<RevisedCapture.Drawn>> families = RevisedCapture.byFamily(captures);
    TexelSearch seeThrough = new TexelSearch(texel -> (texel & 0xff) < 255);
    wanted.removeIf(
        change ->
            !families.getOrDefault(change.family, List.of()).stream()
                .allMatch(
                    drawn ->
                        drawn.issuer().isSprite()
                            && hasFullAlpha(drawn.material(), drawn.geometry(), seeThrough)));
    return List.copyOf(wanted);
  }

  /** Whether every fragment has an alpha of 1. */
  static boolean hasFullAlpha(Material material, Geometry geometry, TexelSearch seeThrough) {
    Texture texture = material.texture();
    return Programs.isStandard(material.program())
        && geometry.allColors(color -> (color & 0xff) == 255)
        && (texture == null
            || (texture.pixels() != null && !seeThrough.occursIn(texture, geometry)));
  }

  static Material withBlend(Material material, BlendFunc blend) {
    return new Material(material.state(), material.texture(), material.alphaTexture(), blend);
  }

  @Override
  public AdviceKind kind() {
    return AdviceKind.BLENDS;
  }

  @Override
  public RevisedCapture apply(RevisedCapture capture) {
    return capture.map(
        family,
        revised ->
            revised.command() instanceof TrianglesCommand command
                ? revised.drawing(withBlend(command.material(), blend), command.geometry())
                : revised);
  }

  @Override
  public List<CapturedNode> nodes(CapturedFrame captured) {
    return captured.membersOf(family);
  }

  @Override
  public Optional<List<NodeSetting>> settings(CapturedFrame captured) {
    return Optional.of(
        nodes(captured).stream()
            .<NodeSetting>map(node -> new NodeSetting.SetBlend(node.source(), blend))
            .toList());
  }

  @Override
  public List<String> code() {
    String value = "BlendFunc::" + blend.presetName().orElseThrow();
    String sprite =
        family.role().isEmpty() ? "sprite" : "static_cast<Sprite*>(" + Cpp.receiver(family) + ")";
    return List.of(
        Cpp.forEach(family), sprite + "->setBlendFunc(" + value + ");  // after it gets its image");
  }
}
