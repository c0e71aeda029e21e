package batchscope.inspector.analysis.replay;

import batchscope.renderer.frame.Camera;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.gl.GlBackend;
import batchscope.renderer.gl.GlCounter;
import java.util.Arrays;
import java.util.stream.LongStream;

/** What a whole frame costs on this machine's OpenGL. */
public final class Profile {
  private static final int MOST_PASSES = 5;

  /** No further pass begins after this long, since the viewport waits meanwhile. */
  private static final long PATIENCE_NANOS = 150_000_000;

  private Profile() {}

  /** The fragments written to all targets, over the pixels of the window. */
  public static double overdraw(GlBackend backend, Frame frame) {
    Camera camera = frame.setup().camera();
    long fragments = LongStream.of(pass(backend, frame, GlCounter.FRAGMENTS)).sum();
    return fragments / ((double) camera.width() * camera.height());
  }

  /** Nanoseconds by draw: the least of a few passes, as other work can only add to a time. */
  public static long[] batchTimes(GlBackend backend, Frame frame) {
    long deadline = System.nanoTime() + PATIENCE_NANOS;
    long[] least = pass(backend, frame, GlCounter.NANOSECONDS);
    for (int passes = 1; passes < MOST_PASSES && System.nanoTime() < deadline; passes++) {
      long[] next = pass(backend, frame, GlCounter.NANOSECONDS);
      Arrays.setAll(least, draw -> Math.min(least[draw], next[draw]));
    }
    return least;
  }

  /** A clear or a callback counts towards the draw after it. */
  private static long[] pass(GlBackend backend, Frame frame, GlCounter counter) {
    backend.begin(frame);
    return counter.ofEach(
        frame.drawCount(),
        draw -> backend.execute(draw == 0 ? 0 : frame.drawEnd(draw - 1), frame.drawEnd(draw)));
  }
}
