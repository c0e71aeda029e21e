package batchscope.app.inspection;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.renderer.context.GlContext;
import batchscope.renderer.gl.GlBackend;
import batchscope.renderer.problem.Severity;
import batchscope.scenes.sample.Sample;
import batchscope.scenes.tree.Scene;
import org.junit.jupiter.api.Test;

class SampleProblemsTest {
  @Test
  void everySampleOpensWithoutErrorsOrWarnings() throws Exception {
    try (GlContext context = GlContext.create();
        GlBackend backend = new GlBackend()) {
      for (Sample sample : Sample.ALL) {
        Scene scene = sample.open();
        InspectedFrame inspection = InspectedFrame.of(scene, scene.naturalView(null));

        assertThat(inspection.with(backend.shaderProblems(inspection.frame())).problems())
            .as("%s on %s", sample.title(), context.description())
            .allMatch(problem -> problem.severity() == Severity.HINT);
      }
    }
  }
}
