package batchscope.scenes.optimize.advice.remedy;

import batchscope.renderer.frame.RevisedCommand;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.measure.OpaqueDraws;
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
import java.util.function.UnaryOperator;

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
                && Cpp.receiver(family).isPresent()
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
    OpaqueDraws opaque = new OpaqueDraws();
    wanted.removeIf(
        change ->
            !families.getOrDefault(change.family, List.of()).stream()
                .allMatch(
                    drawn ->
                        drawn.issuer().isSprite()
                            && opaque.hasFullAlpha(drawn.material(), drawn.geometry())));
    return List.copyOf(wanted);
  }

  @Override
  public AdviceKind kind() {
    return AdviceKind.BLENDS;
  }

  @Override
  public RevisedCapture apply(RevisedCapture capture) {
    return capture.map(family, revised -> revised.blending(blend, UnaryOperator.identity()));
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
        family.role().isEmpty()
            ? "sprite"
            : "static_cast<Sprite*>(" + Cpp.receiver(family).orElseThrow() + ")";
    return List.of(
        Cpp.forEach(family), sprite + "->setBlendFunc(" + value + ");  // after it gets its image");
  }
}
