package batchscope.inspector.analysis.pixel;

import batchscope.inspector.analysis.replay.FrameReplay;
import batchscope.renderer.gl.GlBackend;
import java.util.List;
import java.util.OptionalInt;

/**
 * The commands that touched a pixel, in order. Colours are {@code 0xRRGGBBAA}.
 *
 * @param initial the colour before the first of the touches
 * @param truncated whether earlier touches are left out, because there are over {@link
 *     #MOST_TOUCHES}
 */
public record PixelHistory(int initial, List<PixelEvent> touches, boolean truncated) {
  /** Each touch costs several round trips to the GPU. */
  public static final int MOST_TOUCHES = 1000;

  /** Leaves the back end's targets in no useful state. */
  public static PixelHistory of(GlBackend backend, FrameReplay replay, Pixel pixel) {
    return new PixelTrace(backend, replay, pixel).history();
  }

  public int finalColor() {
    return touches.isEmpty() ? initial : touches.get(touches.size() - 1).after();
  }

  /** The first command whose draws are unknown. From there on, the history may be incomplete. */
  public OptionalInt firstCallback() {
    return touches.stream()
        .filter(touch -> touch.outcome() == PixelOutcome.CALLBACK)
        .mapToInt(PixelEvent::command)
        .findFirst();
  }
}
