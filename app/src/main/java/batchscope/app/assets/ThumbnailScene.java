package batchscope.app.assets;

import batchscope.renderer.frame.Camera.Projection;
import batchscope.renderer.frame.Frame;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.node.ParticleSystem;
import batchscope.scenes.node.Sprite;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.View;
import batchscope.scenes.value.Color;
import batchscope.scenes.value.Vec2;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Records assets alone, each scaled to fit a small frame. For one thread. */
final class ThumbnailScene {
  private @Nullable Assets assets;
  private String loaded = "";

  /** An image or frame fills the frame exactly, with what the packer trimmed. */
  Frame record(Path root, AssetItem asset, int side) {
    // The frames of a sheet share its image, and nothing else is worth the memory.
    if (assets == null || !assets.root().equals(root) || !loaded.equals(asset.path())) {
      assets = new Assets(root);
      loaded = asset.path();
    }
    assets.reloadIfChanged();
    Node node = asset.toNode(SceneFormat.SCENE_JSON, assets);
    node.set(Node.ANCHOR, Vec2.ZERO);
    Node easel = new Node();
    easel.add(node);
    Scene scene = new Scene(assets, easel);
    scene.set(Scene.PROJECTION, Projection.ORTHOGRAPHIC);
    scene.set(Scene.BACKGROUND, Color.TRANSPARENT);
    if (node instanceof ParticleSystem particles) {
      particles.set(ParticleSystem.PREWARM, particles.seconds() / 3);
      scene.set(Scene.BACKGROUND, Color.BLACK);
    }
    Vec2 size = node.content().size();
    Vec2 origin = Vec2.ZERO;
    if (!(node instanceof Sprite)) {
      View content = scene.contentView(null);
      size = new Vec2(content.width(), content.height());
      origin = content.origin();
    }
    float scale = side / Math.max(1, Math.max(size.x(), size.y()));
    easel.set(Node.SCALE, new Vec2(scale, scale));
    easel.setPosition(origin.x() * scale, origin.y() * scale);
    return scene.record(
        new View(pixels(size.x() * scale), pixels(size.y() * scale)).withoutCulling());
  }

  private static int pixels(float length) {
    return Math.max(1, Math.round(length));
  }
}
