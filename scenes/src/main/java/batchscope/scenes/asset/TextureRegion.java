package batchscope.scenes.asset;

import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Program;
import batchscope.renderer.material.Programs;
import batchscope.renderer.material.Texture;
import batchscope.scenes.asset.atlas.AtlasFrame;
import batchscope.scenes.value.Color;
import batchscope.scenes.value.Rect;
import batchscope.scenes.value.Vec2;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The part of a texture that a sprite shows, with the texture that holds its alpha, if any.
 *
 * @param missing whether it stands in for a picture that the game will not find
 */
public record TextureRegion(
    Texture texture, @Nullable Texture alphaTexture, AtlasFrame frame, boolean missing) {
  /**
   * The game leaves a sprite whose picture it cannot find on the white texture, and batches it as
   * such. Here it is tinted, so that it can be seen and picked.
   */
  public static final TextureRegion MISSING =
      new TextureRegion(
          TextureCache.WHITE, null, frameOf(TextureCache.WHITE, new Rect(0, 0, 64, 64)), true);

  private static final Color MISSING_TINT = new Color(255, 0, 255, 160);

  public static TextureRegion whole(Texture texture, @Nullable Texture alphaTexture) {
    Rect all = new Rect(0, 0, texture.width(), texture.height());
    return new TextureRegion(texture, alphaTexture, frameOf(texture, all), false);
  }

  /** A rectangle of the same texture, in pixels from its top-left corner. */
  public TextureRegion showing(Rect rect) {
    return showing(frameOf(texture, rect));
  }

  /** A rectangle of this region, from its own corner, if it lies upright and has all of that. */
  public Optional<TextureRegion> part(Rect rect) {
    Rect place = frame.rect();
    boolean whole = frame.rotation() == AtlasFrame.Rotation.NONE && place.size().equals(size());
    boolean within =
        rect.x() >= 0
            && rect.y() >= 0
            && rect.x() + rect.width() <= place.width()
            && rect.y() + rect.height() <= place.height();
    return whole && within
        ? Optional.of(showing(rect.moved(new Vec2(place.x(), place.y()))))
        : Optional.empty();
  }

  public TextureRegion showing(AtlasFrame other) {
    return new TextureRegion(texture, alphaTexture, other, missing);
  }

  public TextureRegion withAlphaFrom(Texture other) {
    return new TextureRegion(texture, other, frame, missing);
  }

  private static AtlasFrame frameOf(Texture texture, Rect rect) {
    return new AtlasFrame(
        texture.key(), rect, AtlasFrame.Rotation.NONE, Vec2.ZERO, rect.size(), null, null);
  }

  /** The natural size of a sprite, which includes what the packer trimmed. */
  public Vec2 size() {
    return frame.sourceSize();
  }

  /** With an alpha texture, the shader premultiplies. */
  public boolean premultiplied() {
    return texture.premultiplied() || alphaTexture != null;
  }

  public BlendFunc defaultBlend() {
    return BlendFunc.forAlpha(premultiplied());
  }

  public Program defaultProgram() {
    return alphaTexture == null ? Programs.SPRITE : Programs.SPRITE_SPLIT_ALPHA;
  }

  /** The vertex colour that shows this region in a node's displayed colour and opacity. */
  public int vertexColor(Color displayed) {
    Color color = missing ? displayed.times(MISSING_TINT) : displayed;
    return (premultiplied() ? color.premultiplied() : color).rgba();
  }
}
