package batchscope.inspector.analysis.overlay;

import java.util.List;

/**
 * What explains an overlay's picture.
 *
 * @param tags places for batch numbers, the roomiest first
 */
public record OverlayLegend(String summary, List<Key> keys, List<Tag> tags) {
  public static final OverlayLegend NONE = new OverlayLegend("", List.of(), List.of());

  /** What a colour, {@code 0xRRGGBBAA}, stands for. */
  public record Key(int color, String meaning) {}

  /** A point at which a batch can be seen, in pixels from the bottom left. */
  public record Tag(int draw, float x, float y) {}
}
