package batchscope.inspector.analysis.overlay;

import batchscope.inspector.analysis.replay.RecoloredPrograms;
import batchscope.renderer.gl.DrawStyle;
import batchscope.renderer.material.BlendFactor;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.text.Formatting;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/** How many fragments are written to each pixel. A transparent one costs as much as any other. */
final class HeatMap {
  /** The least count of each band. */
  private static final int[] BANDS = {0, 1, 2, 3, 4, 5, 6, 8, 12, 16, 32};

  /** Lighter all the way, so that it reads without colour vision too. */
  private static final int[] COLORS = {
    0x05050fff,
    0x1c1a5eff,
    0x47209aff,
    0x7a24a8ff,
    0xb02d94ff,
    0xdc456fff,
    0xf56f45ff,
    0xfca02cff,
    0xfad038ff,
    0xfcf59aff,
    0xffffffff
  };

  /** Each fragment adds this: one level of red, which therefore stops counting at 255. */
  private static final int ONE_LAYER = 0x01000000;

  private static final int MOST_LAYERS = 255;
  private static final BlendFunc SUM = new BlendFunc(BlendFactor.ONE, BlendFactor.ONE);

  private HeatMap() {}

  static OverlayLegend paint(OverlayTarget overlayTarget) {
    overlayTarget.restyle(
        0,
        command ->
            new DrawStyle(
                RecoloredPrograms.KEPT, ONE_LAYER, SUM, overlayTarget.frame().state(command)));
    Pixels layers = overlayTarget.read();
    int[] colors = IntStream.rangeClosed(0, MOST_LAYERS).map(HeatMap::color).toArray();
    IntSummaryStatistics counts = new IntSummaryStatistics();
    overlayTarget.paint(
        (x, y) -> {
          int count = layers.at(x, y) >>> 24;
          counts.accept(count);
          return colors[count];
        });
    String summary =
        counts.getMax() < MOST_LAYERS
            ? "%s× on average, %s× at most"
            : "At least %s× on average, and %s× or more in places";
    return new OverlayLegend(
        summary.formatted(Formatting.fixed(counts.getAverage(), 2), counts.getMax()),
        IntStream.range(0, BANDS.length).mapToObj(HeatMap::key).toList(),
        List.of());
  }

  private static int color(int count) {
    int found = Arrays.binarySearch(BANDS, count);
    return COLORS[found >= 0 ? found : -found - 2];
  }

  private static OverlayLegend.Key key(int band) {
    boolean single = band + 1 < BANDS.length && BANDS[band + 1] == BANDS[band] + 1;
    return new OverlayLegend.Key(COLORS[band], BANDS[band] + (single ? "" : "+"));
  }
}
