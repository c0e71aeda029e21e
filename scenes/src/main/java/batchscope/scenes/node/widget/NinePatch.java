package batchscope.scenes.node.widget;

import batchscope.renderer.material.Pixels;
import batchscope.scenes.asset.Picture;
import batchscope.scenes.asset.TextureRegion;
import batchscope.scenes.asset.atlas.AtlasFrame;
import batchscope.scenes.value.Rect;
import java.util.stream.IntStream;

/**
 * An image named {@code .9.png}, whose top row and left column are guide lines. An ImageView, a
 * Button or a Panel crops them. It does not slice by them, because the engine's reader then sets
 * the widget's own insets.
 */
final class NinePatch {
  /** The engine moves in by more than a texel, to keep the guides out of the filter's reach. */
  private static final float INSET = 1.3f;

  private NinePatch() {}

  /** What a widget shows of a picture. */
  static TextureRegion cropped(Picture picture, TextureRegion region) {
    String name = picture.frame().isEmpty() ? picture.image() : picture.frame();
    if (!name.endsWith(".9.png") || region.missing() || !hasGuides(region)) {
      return region;
    }
    AtlasFrame frame = region.frame();
    Rect rect = frame.rect();
    Rect inner = new Rect(rect.x() + INSET, rect.y() + INSET, rect.width() - 2, rect.height() - 2);
    return region.showing(
        new AtlasFrame(
            frame.image(), inner, frame.rotation(), frame.offset(), inner.size(), null, null));
  }

  /** Any change of alpha along either edge counts as a guide. */
  private static boolean hasGuides(TextureRegion region) {
    Pixels pixels = region.texture().pixels();
    Rect rect = region.frame().rect();
    int left = (int) rect.x();
    int top = (int) rect.y();
    if (region.frame().rotation() != AtlasFrame.Rotation.NONE) {
      return true;
    }
    if (pixels == null || left < 0 || top < 0 || left >= pixels.width() || top >= pixels.height()) {
      return false;
    }
    IntStream row =
        IntStream.range(left, Math.min(pixels.width(), left + (int) rect.width()))
            .map(x -> pixels.at(x, top));
    IntStream column =
        IntStream.range(top, Math.min(pixels.height(), top + (int) rect.height()))
            .map(y -> pixels.at(left, y));
    return IntStream.concat(row, column).map(texel -> texel & 0xff).distinct().count() > 1;
  }
}
