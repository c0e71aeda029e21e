package batchscope.scenes.optimize.rule;

import batchscope.renderer.material.BlendFunc;
import batchscope.scenes.asset.Picture;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.asset.TextureCache;
import batchscope.scenes.asset.TextureRegion;
import batchscope.scenes.node.MaterialProperties;
import batchscope.scenes.node.Sprite;
import batchscope.scenes.optimize.change.EditStep;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.timeline.Channel;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Cocos Studio saves one blend for a sprite whatever its image, so a premultiplied texture often
 * has the blend for straight alpha, or the other way round. That spoils its edges and its batch.
 */
public final class WrongBlendRule {
  private WrongBlendRule() {}

  public static List<EditStep> propose(Scene scene) {
    AnimatedChannels tracks = new AnimatedChannels(scene);
    List<EditStep> steps = new ArrayList<>();
    for (Node node : scene.root().subtree().filter(Sprite.class::isInstance).toList()) {
      List<Boolean> premultiplied =
          Stream.concat(Stream.of(Picture.storedIn(node)), tracks.values(node, Channel.PICTURE))
              .map(picture -> scene.frames().region(picture, ProblemReporter.SILENT))
              .filter(region -> region.texture() != TextureCache.WHITE)
              .map(TextureRegion::premultiplied)
              .distinct()
              .toList();
      boolean isPlain =
          node.stored(MaterialProperties.PROGRAM).isEmpty() && node.isDefault(Sprite.ALPHA_IMAGE);
      if (premultiplied.size() == 1 && isPlain) {
        BlendFunc right = BlendFunc.forAlpha(premultiplied.get(0));
        BlendFunc wrong = BlendFunc.forAlpha(!premultiplied.get(0));
        steps.addAll(tracks.reblend(node, blend -> blend.equals(wrong) ? right : blend));
      }
    }
    return steps;
  }
}
