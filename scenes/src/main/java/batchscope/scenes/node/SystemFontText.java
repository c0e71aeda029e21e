package batchscope.scenes.node;

import batchscope.renderer.material.Texture;
import batchscope.scenes.asset.TextureRegion;
import batchscope.scenes.asset.font.TextImage;
import batchscope.scenes.tree.BuildContext;
import batchscope.scenes.tree.Node;
import batchscope.scenes.value.Color;
import batchscope.scenes.value.Vec2;
import java.util.HashMap;
import java.util.Map;

/** Text in an installed font: a Sprite with a texture of its own, and another for the shadow. */
final class SystemFontText implements LabelText {
  /** What the names of its textures begin with. */
  static final String TEXTURE_NAME = "text";

  private record Paint(String name, Color fill, Color outline) {}

  private final TextImage image;
  private Map<Paint, Texture> textures = Map.of();

  SystemFontText(TextImage image) {
    this.image = image;
  }

  @Override
  public Vec2 size() {
    return image.size();
  }

  @Override
  public int issue(Label label, BuildContext out) {
    LabelProblems.reportSystemFont(out);
    Color fill = label.get(Label.TEXT_COLOR);
    String owner = " of node " + out.lastingKey();
    Paint text = new Paint(TEXTURE_NAME + owner, fill, label.get(Label.OUTLINE_COLOR));
    Map<Paint, Texture> earlier = textures;
    textures = new HashMap<>();
    Color shadow = label.get(Label.SHADOW_COLOR).orElse(null);
    if (shadow != null) {
      // A shadow in the text's own colour shares its texture, and so its draw.
      Paint paint =
          shadow.equals(fill) ? text : new Paint(TEXTURE_NAME + " shadow" + owner, shadow, shadow);
      out.part(sprite(label, texture(paint, earlier), label.get(Label.SHADOW_OFFSET)));
    }
    out.part(sprite(label, texture(text, earlier), Vec2.ZERO));
    return 0;
  }

  private Texture texture(Paint paint, Map<Paint, Texture> earlier) {
    return textures.computeIfAbsent(
        paint,
        absent ->
            earlier.containsKey(paint)
                ? earlier.get(paint)
                : Texture.generated(
                    paint.name(), image.painted(paint.fill(), paint.outline()), true));
  }

  private static Sprite sprite(Label label, Texture texture, Vec2 position) {
    Sprite sprite =
        new Sprite() {
          @Override
          protected TextureRegion region(BuildContext out) {
            return TextureRegion.whole(texture, null);
          }
        };
    sprite.set(Node.ANCHOR, Vec2.ZERO);
    sprite.set(Node.POSITION, position);
    sprite.set(Node.GLOBAL_Z, label.get(Node.GLOBAL_Z));
    sprite.set(MaterialProperties.BLEND, label.get(MaterialProperties.BLEND));
    return sprite;
  }
}
