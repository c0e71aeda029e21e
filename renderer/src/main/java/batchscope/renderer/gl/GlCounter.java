package batchscope.renderer.gl;

import static org.lwjgl.opengl.GL33C.GL_QUERY_RESULT;
import static org.lwjgl.opengl.GL33C.GL_SAMPLES_PASSED;
import static org.lwjgl.opengl.GL33C.GL_TIME_ELAPSED;
import static org.lwjgl.opengl.GL33C.glBeginQuery;
import static org.lwjgl.opengl.GL33C.glDeleteQueries;
import static org.lwjgl.opengl.GL33C.glEndQuery;
import static org.lwjgl.opengl.GL33C.glGenQueries;
import static org.lwjgl.opengl.GL33C.glGetQueryObjecti64;

import java.util.function.IntConsumer;

/** Measures drawing with OpenGL's queries, on the context that is current on this thread. */
public enum GlCounter {
  /** Fragments that were not discarded and passed every test. */
  FRAGMENTS(GL_SAMPLES_PASSED),
  NANOSECONDS(GL_TIME_ELAPSED);

  /** Results are fetched this many at a time, since each fetch waits for the GPU. */
  private static final int MOST_PENDING = 256;

  private final int target;

  GlCounter(int target) {
    this.target = target;
  }

  public long of(Runnable drawing) {
    return ofEach(1, step -> drawing.run())[0];
  }

  /** Runs the steps in order, and measures each. */
  @SuppressWarnings("UnsafeFinalization") // An enum constant is never finalized.
  public long[] ofEach(int steps, IntConsumer drawing) {
    long[] results = new long[steps];
    int[] queries = new int[Math.min(steps, MOST_PENDING)];
    glGenQueries(queries);
    try {
      for (int first = 0; first < steps; first += queries.length) {
        int pending = Math.min(queries.length, steps - first);
        for (int i = 0; i < pending; i++) {
          glBeginQuery(target, queries[i]);
          try {
            drawing.accept(first + i);
          } finally {
            glEndQuery(target);
          }
        }
        for (int i = 0; i < pending; i++) {
          results[first + i] = glGetQueryObjecti64(queries[i], GL_QUERY_RESULT);
        }
      }
    } finally {
      glDeleteQueries(queries);
    }
    return results;
  }
}
