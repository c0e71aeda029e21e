package batchscope.scenes.testing;

import batchscope.renderer.command.Order;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Pixels;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.image.ImageFiles;
import batchscope.scenes.node.ClippingNode;
import batchscope.scenes.node.ClippingRectangleNode;
import batchscope.scenes.node.DrawNode;
import batchscope.scenes.node.DrawNodeShape;
import batchscope.scenes.node.LayerColor;
import batchscope.scenes.node.MaterialProperties;
import batchscope.scenes.node.RenderTexture;
import batchscope.scenes.node.Sprite;
import batchscope.scenes.property.Struct;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.ProgramFiles;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.value.Color;
import batchscope.scenes.value.Rect;
import batchscope.scenes.value.UniformValue;
import batchscope.scenes.value.Vec2;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/** Seeded scenes of 160 by 120 pixels that mix everything which can break a batch. */
public final class RandomScenes {
  public static final List<String> IMAGES = List.of("a.png", "b.png", "c.png");

  private final Random random;
  private int named;

  private RandomScenes(long seed) {
    random = new Random(seed);
  }

  /** Writes the files that the scenes refer to. */
  public static void writeAssets(Path folder) throws IOException {
    for (String image : IMAGES) {
      byte[] noise = new byte[4 * 16 * 12];
      new Random(image.hashCode()).nextBytes(noise);
      Files.write(folder.resolve(image), ImageFiles.png(new Pixels(16, 12, noise)));
    }
    Files.writeString(
        folder.resolve("tint.fsh"),
        """
        varying vec4 v_fragmentColor;
        varying vec2 v_texCoord;
        uniform float u_dim;
        void main() {
          gl_FragColor = (1.0 - u_dim) * v_fragmentColor * texture2D(CC_Texture0, v_texCoord).gbra;
        }
        """);
  }

  public static Scene of(long seed, Path assets) {
    RandomScenes maker = new RandomScenes(seed);
    Node root = new Node();
    for (int i = 0; i < 14; i++) {
      root.add(maker.node(0));
    }
    Scene scene = new Scene(new Assets(assets), root);
    scene.set(Scene.SIZE, new Vec2(160, 120));
    scene.set(Scene.BACKGROUND, Color.parse("#304050"));
    scene.set(
        Scene.PROGRAMS,
        Map.of("tint", Struct.of(ProgramFiles.FIELDS).with(ProgramFiles.FRAGMENT, "tint.fsh")));
    return scene;
  }

  private Node node(int depth) {
    Node node = depth < 2 && chance(0.25) ? container(depth) : leaf();
    float spread = depth == 0 ? 1 : 0.25f;
    node.set(Node.NAME, "n" + named++);
    node.setPosition(random.nextInt(180) * spread - 10, random.nextInt(120) * spread);
    node.setRotation(chance(0.3) ? random.nextInt(360) : 0);
    node.set(Node.SCALE, chance(0.4) ? new Vec2(random.nextFloat(0.5f, 3), 2) : Vec2.ONE);
    node.set(Node.LOCAL_Z, chance(0.2) ? random.nextInt(-2, 3) : 0);
    node.set(Node.GLOBAL_Z, chance(0.15) ? (float) random.nextInt(-2, 3) : 0f);
    node.set(Node.OPACITY, chance(0.3) ? random.nextInt(256) : 255);
    node.set(Node.VISIBLE, !chance(0.05));
    return node;
  }

  private Node container(int depth) {
    Node node =
        pick(
            List.of(
                new Node(), new ClippingNode(), new ClippingRectangleNode(), new RenderTexture()));
    if (node instanceof ClippingNode) {
      node.set(ClippingNode.INVERTED, chance(0.3));
      node.set(ClippingNode.ALPHA_THRESHOLD, chance(0.5) ? 0.5f : 1f);
    } else if (node instanceof ClippingRectangleNode) {
      node.set(ClippingRectangleNode.RECT, new Rect(0, 0, 30, 20));
    } else if (node instanceof RenderTexture) {
      node.set(Node.SIZE, Optional.of(new Vec2(40, 30)));
    }
    for (int i = random.nextInt(6); i > 0; i--) {
      node.add(node(depth + 1));
    }
    return node;
  }

  private Node leaf() {
    if (chance(0.06)) {
      LayerColor layer = new LayerColor();
      layer.set(Node.SIZE, Optional.of(new Vec2(20, 10)));
      layer.set(Node.COLOR, Color.of(random.nextInt() | 0xff));
      return layer;
    }
    if (chance(0.06)) {
      DrawNode dot = new DrawNode();
      Struct shape =
          Struct.of(DrawNodeShape.FIELDS).with(DrawNodeShape.KIND, DrawNodeShape.Kind.DOT);
      dot.set(DrawNode.SHAPES, List.of(shape.with(DrawNodeShape.RADIUS, 8f)));
      return dot;
    }
    Sprite sprite = new Sprite();
    sprite.set(Sprite.IMAGE, chance(0.6) ? IMAGES.get(0) : pick(IMAGES));
    sprite.set(Sprite.FLIP_X, chance(0.2));
    sprite.set(Sprite.SKIP_BATCHING, chance(0.04));
    if (chance(0.1)) {
      sprite.set(
          MaterialProperties.BLEND, Optional.of(pick(List.copyOf(BlendFunc.PRESETS.values()))));
    }
    if (chance(0.15)) {
      sprite.set(MaterialProperties.PROGRAM, "tint");
      UniformValue dim = new UniformValue.Numbers(List.of(pick(List.of(0.25f, 0.5f))));
      sprite.set(
          MaterialProperties.UNIFORMS,
          Optional.of(Map.of("u_dim", dim)).filter(own -> chance(0.5)));
    }
    if (chance(0.1)) {
      sprite.set(Sprite.CAP_INSETS, Optional.of(new Rect(4, 4, 8, 4)));
      sprite.set(Node.SIZE, Optional.of(new Vec2(40, 24)));
    }
    if (chance(0.08)) {
      sprite.set(
          Sprite.AS_3D, Optional.of(pick(List.of(Order.Space.OPAQUE, Order.Space.TRANSPARENT))));
      sprite.set(Node.POSITION_Z, random.nextFloat(-20, 20));
    }
    return sprite;
  }

  private boolean chance(double probability) {
    return random.nextDouble() < probability;
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
