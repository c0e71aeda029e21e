package batchscope.app.inspection;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.renderer.context.GlContext;
import batchscope.renderer.gl.GlBackend;
import batchscope.renderer.problem.Severity;
import batchscope.scenes.sample.Sample;
import batchscope.scenes.tree.Scene;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SampleProblemsTest {
  @Test
  void theRunningGameHasNoMistakeThatItsStatedFrameRulesOut(@TempDir Path folder)
      throws IOException {
    assertThat(InspectedFrame.openCapture(Sample.RUNNING_GAME.copyTo(folder)).problems())
        .noneMatch(problem -> problem.severity() != Severity.HINT);
  }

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
