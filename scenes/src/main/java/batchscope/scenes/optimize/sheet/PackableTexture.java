package batchscope.scenes.optimize.sheet;

import batchscope.renderer.material.Texture;
import batchscope.scenes.asset.atlas.AtlasFrame;
import batchscope.scenes.asset.font.BitmapFont;
import batchscope.scenes.asset.font.Glyph;
import batchscope.scenes.asset.packing.RectanglePacker.Area;
import batchscope.scenes.asset.packing.RectanglePacker.Size;
import batchscope.scenes.value.Rect;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What the scenes use of one texture. It all moves to the same sheet, so that whatever merged
 * before still does.
 */
final class PackableTexture {
  private final Texture texture;
  private final Map<String, AtlasFrame> frames = new LinkedHashMap<>();
  private final Map<String, BitmapFont> fonts = new LinkedHashMap<>();
  private List<Area> cuts = List.of();

  PackableTexture(Texture texture) {
    this.texture = texture;
  }

  Texture texture() {
    return texture;
  }

  /** The frames, by names that are unique among all textures. */
  Map<String, AtlasFrame> frames() {
    return frames;
  }

  /** The fonts, by their paths. */
  Map<String, BitmapFont> fonts() {
    return fonts;
  }

  /** The parts of the texture to copy. Ask only once all frames and fonts are known. */
  List<Area> cuts() {
    if (cuts.isEmpty()) {
      Area whole = new Area(0, 0, texture.width(), texture.height());
      List<Area> parts =
          Stream.concat(
                  frames.values().stream().map(this::around),
                  fonts.values().stream().map(this::around))
              .distinct()
              .toList();
      cuts = area(parts) < area(List.of(whole)) ? parts : List.of(whole);
    }
    return cuts;
  }

  List<Size> sizes() {
    return cuts().stream().map(cut -> new Size(cut.width(), cut.height())).toList();
  }

  long area() {
    return area(cuts());
  }

  private static long area(List<Area> boxes) {
    return boxes.stream().mapToLong(box -> (long) box.width() * box.height()).sum();
  }

  /** Which of the cuts holds {@code part}, which came from one of the {@code around} methods. */
  int cutOf(Area part) {
    return Math.max(0, cuts().indexOf(part));
  }

  Area around(AtlasFrame frame) {
    return around(List.of(placeOf(frame)));
  }

  /** Every glyph, since the game may set any text. */
  Area around(BitmapFont font) {
    List<Rect> glyphs =
        new ArrayList<>(font.glyphs().values().stream().map(Glyph::source).toList());
    glyphs.removeIf(Rect::isEmpty);
    return around(glyphs);
  }

  /**
   * The bounds of some rectangles, plus the ring of texels that linear filtering blends into them.
   */
  private Area around(List<Rect> rects) {
    int left = texture.width() - 1;
    int top = texture.height() - 1;
    int right = 1;
    int bottom = 1;
    for (Rect rect : rects) {
      left = Math.min(left, Math.max(0, (int) rect.x() - 1));
      top = Math.min(top, Math.max(0, (int) rect.y() - 1));
      right = Math.max(right, (int) Math.ceil(rect.x() + rect.width()) + 1);
      bottom = Math.max(bottom, (int) Math.ceil(rect.y() + rect.height()) + 1);
    }
    return new Area(
        left,
        top,
        Math.max(1, Math.min(right, texture.width()) - left),
        Math.max(1, Math.min(bottom, texture.height()) - top));
  }

  /** The texels that a frame covers, turned as it lies. */
  static Rect placeOf(AtlasFrame frame) {
    Rect rect = frame.rect();
    return frame.rotation() == AtlasFrame.Rotation.NONE
        ? rect
        : new Rect(rect.x(), rect.y(), /* width= */ rect.height(), /* height= */ rect.width());
  }
}
