package batchscope.inspector.analysis.overlay;

import batchscope.inspector.analysis.BatchColors;
import batchscope.inspector.analysis.replay.RecoloredPrograms;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.gl.DrawStyle;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.text.Formatting;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Each batch in its colour, and a place for its number. */
final class BatchMap {
  private static final int GROUND = 0x14181fff;
  private static final int MOST_TAGS = 200;

  /** A square of pixels that all show one batch. */
  private record Patch(int side, OverlayLegend.Tag centre) {}

  private BatchMap() {}

  static OverlayLegend paint(OverlayTarget overlayTarget) {
    Frame frame = overlayTarget.frame();
    overlayTarget.restyle(
        0,
        command ->
            new DrawStyle(
                RecoloredPrograms.SOLID,
                (frame.drawOf(command) + 1) << 8,
                BlendFunc.DISABLE,
                frame.state(command)));
    List<OverlayLegend.Tag> tags = tags(overlayTarget.read());
    overlayTarget.restyle(GROUND, command -> tint(frame, command));
    long batches = overlayTarget.coloring().map(frame::drawOf).distinct().count();
    return new OverlayLegend(
        Formatting.count(batches, "batch", "batches") + ", numbered where there is room",
        List.of(),
        tags);
  }

  private static DrawStyle tint(Frame frame, int command) {
    int draw = frame.drawOf(command);
    boolean opaque = frame.drawMaterial(draw).blend().equals(BlendFunc.DISABLE);
    return new DrawStyle(
        opaque ? RecoloredPrograms.KEPT : RecoloredPrograms.TINTED,
        BatchColors.of(draw),
        BlendFunc.ALPHA_PREMULTIPLIED,
        frame.state(command));
  }

  /** The centre of each batch's largest square, in a picture whose RGB is the draw plus 1. */
  private static List<OverlayLegend.Tag> tags(Pixels owners) {
    Map<Integer, Patch> largest = new TreeMap<>();
    // The side of the largest square that ends at each pixel, for this row and the one above.
    int[] above = new int[owners.width()];
    for (int y = 0; y < owners.height(); y++) {
      int[] sides = new int[owners.width()];
      for (int x = 0; x < owners.width(); x++) {
        int owner = owners.at(x, y);
        boolean grows =
            x > 0
                && y > 0
                && owner == owners.at(x - 1, y)
                && owner == owners.at(x, y - 1)
                && owner == owners.at(x - 1, y - 1);
        int side = grows ? 1 + Math.min(sides[x - 1], Math.min(above[x - 1], above[x])) : 1;
        sides[x] = side;
        // A square no larger than the one above it is no record, which spares most look-ups.
        if (owner != 0 && (!grows || side > above[x])) {
          int draw = (owner >>> 8) - 1;
          Patch best = largest.get(draw);
          if (best == null || side > best.side()) {
            float fromBottom = owners.height() - y - 1 + side / 2f;
            largest.put(
                draw, new Patch(side, new OverlayLegend.Tag(draw, x + 1 - side / 2f, fromBottom)));
          }
        }
      }
      above = sides;
    }
    return largest.values().stream()
        .sorted(Comparator.comparingInt(Patch::side).reversed())
        .limit(MOST_TAGS)
        .map(Patch::centre)
        .toList();
  }
}
