package batchscope.scenes.optimize.advice.remedy;

import batchscope.renderer.material.BlendFactor;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Programs;
import batchscope.renderer.material.Texture;
import batchscope.scenes.optimize.advice.captured.CapturedFrame;
import batchscope.scenes.optimize.advice.captured.CapturedNode;
import batchscope.scenes.optimize.advice.captured.Issuer;
import batchscope.scenes.optimize.advice.captured.NodeFamily;
import batchscope.scenes.optimize.advice.captured.RevisedCapture;
import java.util.ArrayList;
import java.util.List;

/**
 * ONE, ONE adds a fragment to the picture. So does the premultiplied blend if the fragment's alpha
 * is 0, and then light merges with ordinary sprites, in any order and at any overlap.
 */
public record AdditiveAsPremultiplied(NodeFamily family, Issuer issuer) implements Remedy {
  private static final BlendFunc ADDS = new BlendFunc(BlendFactor.ONE, BlendFactor.ONE);

  private static final String FOR_PARTICLES =
      """
      static void addLightInBatch(ParticleSystem* particles) {
          auto clear = [](Color4F color) { color.a = 0; return color; };
          particles->setBlendFunc(BlendFunc::ALPHA_PREMULTIPLIED);
          particles->setOpacityModifyRGB(false);
          particles->setStartColor(clear(particles->getStartColor()));
          particles->setStartColorVar(clear(particles->getStartColorVar()));
          particles->setEndColor(clear(particles->getEndColor()));
          particles->setEndColorVar(clear(particles->getEndColorVar()));
      }
      """;

  private static final String FOR_SPRITES =
      """
      static void addLightInBatch(Sprite* sprite) {
          const Color3B color = sprite->getColor();
          const int opacity = sprite->isOpacityModifyRGB() ? sprite->getDisplayedOpacity() : 255;
          sprite->setBlendFunc(BlendFunc::ALPHA_PREMULTIPLIED);
          sprite->setOpacityModifyRGB(false);
          sprite->setColor(Color3B(color.r * opacity / 255, color.g * opacity / 255, color.b * opacity / 255));
          sprite->setOpacity(0);
      }
      """;

  public static List<Remedy> propose(List<RevisedCapture> captures) {
    List<Remedy> found = new ArrayList<>();
    RevisedCapture.byFamily(captures)
        .forEach(
            (family, commands) -> {
              if (commands.stream().allMatch(AdditiveAsPremultiplied::suits)) {
                found.add(new AdditiveAsPremultiplied(family, commands.get(0).issuer()));
              }
            });
    return found;
  }

  /** A render texture keeps its alpha, which would change. A child may inherit the opacity of 0. */
  private static boolean suits(RevisedCapture.Drawn drawn) {
    Texture texture = drawn.material().texture();
    CapturedNode owner = drawn.captured().ownerOf(drawn.revised().original());
    boolean isLoneSprite =
        drawn.issuer() == Issuer.SPRITE && owner != null && owner.children().isEmpty();
    return (isLoneSprite || drawn.issuer() == Issuer.PARTICLES)
        && drawn.material().blend().equals(ADDS)
        && Programs.isStandard(drawn.material().program())
        && texture != null
        && texture.premultiplied()
        && drawn.state().target() == null
        && drawn.state().drawsColor();
  }

  @Override
  public AdviceKind kind() {
    return AdviceKind.ADDITIVE;
  }

  @Override
  public RevisedCapture apply(RevisedCapture capture) {
    return capture.map(
        family,
        revised ->
            revised.blending(
                BlendFunc.ALPHA_PREMULTIPLIED, at -> at.withColor(at.color() & ~0xff)));
  }

  @Override
  public List<CapturedNode> nodes(CapturedFrame captured) {
    return captured.membersOf(family);
  }

  @Override
  public List<String> code() {
    return List.of(
        Cpp.forEach(family),
        "addLightInBatch(node);  // once, after it gets its parent, its texture and its colours");
  }

  @Override
  public List<String> functions() {
    return List.of(issuer == Issuer.PARTICLES ? FOR_PARTICLES : FOR_SPRITES);
  }
}
