package batchscope.inspector.analysis.pixel;

import batchscope.inspector.analysis.FrameCommand;
import batchscope.inspector.analysis.replay.FrameReplay;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.gl.GlBackend;
import batchscope.renderer.material.Texture;
import java.util.List;
import java.util.OptionalInt;

/**
 * Finds the command that is seen at a pixel on OpenGL, where a shader may skin, bend or discard
 * what {@code Picking} sees.
 */
public final class PixelOwner {
  private PixelOwner() {}

  /**
   * Leaves the back end's targets in no useful state.
   *
   * @param hits what {@code Picking} found there, last drawn first
   */
  public static OptionalInt of(
      GlBackend backend, FrameReplay replay, Pixel pixel, List<Integer> hits) {
    Frame frame = replay.frame();
    int changed = lastToChange(backend, replay, pixel);
    for (int hit : hits) {
      if (changed < 0
          || frame.drawOf(hit) == frame.drawOf(changed)
          || (hit > changed && mustShow(frame, hit))) {
        return OptionalInt.of(hit);
      }
    }
    return changed < 0 ? OptionalInt.empty() : OptionalInt.of(changed);
  }

  /**
   * Whether a hit that changed nothing was drawn in the colour that was there. It need not have
   * been under a depth test, or with a render texture, whose clear texels {@code Picking} cannot
   * see.
   */
  private static boolean mustShow(Frame frame, int hit) {
    Texture texture = new FrameCommand(frame, hit).texture();
    return !frame.state(hit).depthTest() && (texture == null || texture.pixels() != null);
  }

  /** The last command of the last draw that changed the pixel, or -1. */
  private static int lastToChange(GlBackend backend, FrameReplay replay, Pixel pixel) {
    Frame frame = replay.frame();
    PixelProbe probe = new PixelProbe(backend, frame, pixel);
    backend.begin(frame);
    int color = probe.color();
    int last = -1;
    for (int command = 0; command < replay.end(); command = replay.stepEnd(command)) {
      int stop = replay.stepEnd(command);
      boolean inTarget = frame.state(command).target() == pixel.target();
      boolean draws = frame.drawOf(command) >= 0;
      replay.eachRun(command, stop, inTarget && draws ? probe::draw : backend::execute);
      int after = inTarget ? probe.color() : color;
      if (after != color) {
        last = draws ? stop - 1 : -1;
        color = after;
      }
    }
    return last;
  }
}
