package batchscope.inspector.analysis.replay;

import batchscope.renderer.frame.Camera;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.gl.GlBackend;
import batchscope.renderer.gl.GlCounter;
import java.util.Arrays;

/** What a whole frame costs on this machine's OpenGL. */
public final class GpuProfile {
  /** Timing waits for the GPU after each draw, so more than this would stall the viewport. */
  public static final int MOST_TIMED_DRAWS = 2000;

  private static final int MOST_PASSES = 5;

  /** No further pass begins after this long, since the viewport waits meanwhile. */
  private static final long PATIENCE_NANOS = 150_000_000;

  private GpuProfile() {}

  /** The fragments written to all targets, over the pixels of the window. */
  public static double overdraw(GlBackend backend, Frame frame) {
    Camera camera = frame.setup().camera();
    long fragments = GlCounter.FRAGMENTS.of(() -> backend.draw(frame));
    return fragments / ((double) camera.width() * camera.height());
  }

  /** Nanoseconds by draw: the least of a few passes, as other work can only add to a time. */
  public static long[] batchTimes(GlBackend backend, Frame frame) {
    long deadline = System.nanoTime() + PATIENCE_NANOS;
    long[] least = pass(backend, frame);
    for (int passes = 1; passes < MOST_PASSES && System.nanoTime() < deadline; passes++) {
      long[] next = pass(backend, frame);
      Arrays.setAll(least, draw -> Math.min(least[draw], next[draw]));
    }
    return least;
  }

  /**
   * Each draw finishes before the next begins. A driver that works tile by tile would otherwise
   * interleave them, and give each the time of all. A clear counts towards the draw after it.
   */
  private static long[] pass(GlBackend backend, Frame frame) {
    GlCounter.NANOSECONDS.of(() -> backend.begin(frame));
    long[] nanos = new long[frame.drawCount()];
    for (int draw = 0; draw < nanos.length; draw++) {
      int start = draw == 0 ? 0 : frame.drawEnd(draw - 1);
      int end = frame.drawEnd(draw);
      nanos[draw] = GlCounter.NANOSECONDS.of(() -> backend.execute(start, end));
    }
    return nanos;
  }
}
