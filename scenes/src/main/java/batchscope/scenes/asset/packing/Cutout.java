package batchscope.scenes.asset.packing;

import batchscope.renderer.material.Pixels;
import batchscope.scenes.asset.packing.RectanglePacker.Area;
import batchscope.scenes.value.Rect;
import batchscope.scenes.value.Vec2;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The parts of an atlas's or a font's image that its frames or glyphs cover. */
public final class Cutout {
  /** More parts than this take too long to place each time that a scene is opened. */
  private static final int MOST_PARTS = 600;

  private final List<Area> cuts;
  private final List<Sheet.Piece> pieces;
  private final Map<Rect, Integer> cutOf = new HashMap<>();

  /** Cuts {@code covered} out one by one or, where that saves nothing, as one block. */
  Cutout(Pixels image, Collection<Rect> covered) {
    Map<Area, Integer> parts = new LinkedHashMap<>();
    for (Rect rect : covered) {
      cutOf.put(rect, parts.computeIfAbsent(around(List.of(rect), image), part -> parts.size()));
    }
    Area block = around(covered, image);
    long apart = parts.keySet().stream().mapToLong(Cutout::roomFor).sum();
    if (parts.isEmpty() || parts.size() > MOST_PARTS || apart >= roomFor(block)) {
      cutOf.clear();
      cuts = List.of(block);
    } else {
      cuts = List.copyOf(parts.keySet());
    }
    pieces = cuts.stream().map(cut -> Sheet.Piece.whole("", Sheet.crop(image, cut))).toList();
  }

  private static long roomFor(Area cut) {
    return Sheet.roomFor(new RectanglePacker.Size(cut.width(), cut.height()));
  }

  /** The bounds of some rectangles, with the ring of texels that filtering blends into them. */
  private static Area around(Collection<Rect> rects, Pixels image) {
    int left = image.width() - 1;
    int top = image.height() - 1;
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
        Math.max(1, Math.min(right, image.width()) - left),
        Math.max(1, Math.min(bottom, image.height()) - top));
  }

  List<Sheet.Piece> pieces() {
    return pieces;
  }

  /** How far {@code rect} moves once the pieces lie at {@code places}. */
  Vec2 shift(Rect rect, List<Area> places) {
    int cut = cutOf.getOrDefault(rect, 0);
    return new Vec2(
        places.get(cut).x() - cuts.get(cut).x(), places.get(cut).y() - cuts.get(cut).y());
  }
}
