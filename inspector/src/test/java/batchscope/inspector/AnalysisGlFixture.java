package batchscope.inspector;

import batchscope.renderer.context.GlContext;
import batchscope.renderer.gl.GlBackend;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;

/** One context and one back end for a class of tests. */
public abstract class AnalysisGlFixture {
  protected static GlBackend backend;
  private static GlContext context;

  @BeforeAll
  static void openContext() throws Exception {
    context = GlContext.create();
    backend = new GlBackend();
  }

  @AfterAll
  static void closeContext() {
    backend.close();
    context.close();
  }
}
