package batchscope.renderer.gl;

import static org.lwjgl.opengl.GL33C.GL_QUERY_RESULT;
import static org.lwjgl.opengl.GL33C.GL_RENDERER;
import static org.lwjgl.opengl.GL33C.GL_SAMPLES_PASSED;
import static org.lwjgl.opengl.GL33C.GL_TIME_ELAPSED;
import static org.lwjgl.opengl.GL33C.glBeginQuery;
import static org.lwjgl.opengl.GL33C.glDeleteQueries;
import static org.lwjgl.opengl.GL33C.glEndQuery;
import static org.lwjgl.opengl.GL33C.glFlush;
import static org.lwjgl.opengl.GL33C.glGenQueries;
import static org.lwjgl.opengl.GL33C.glGetQueryObjecti64;
import static org.lwjgl.opengl.GL33C.glGetString;

/** Measures drawing with OpenGL's queries, on the context that is current on this thread. */
public enum GlCounter {
  /** Fragments that were not discarded and passed every test. */
  FRAGMENTS(GL_SAMPLES_PASSED),
  NANOSECONDS(GL_TIME_ELAPSED);

  private final int target;

  GlCounter(int target) {
    this.target = target;
  }

  /** Waits for the drawing to finish. */
  @SuppressWarnings("UnsafeFinalization") // An enum constant is never finalized.
  public long of(Runnable drawing) {
    int query = glGenQueries();
    try {
      glBeginQuery(target, query);
      if (this == NANOSECONDS && String.valueOf(glGetString(GL_RENDERER)).contains("llvmpipe")) {
        // llvmpipe restarts the timer in each tile unless the query's start is flushed first.
        glFlush();
      }
      try {
        drawing.run();
      } finally {
        glEndQuery(target);
      }
      return glGetQueryObjecti64(query, GL_QUERY_RESULT);
    } finally {
      glDeleteQueries(query);
    }
  }
}
