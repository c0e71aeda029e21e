package batchscope.app.project;

import batchscope.renderer.gl.GlBackend;
import batchscope.renderer.progress.Progress;
import batchscope.scenes.optimize.InputScene;
import batchscope.scenes.optimize.Optimizer;
import batchscope.scenes.optimize.OptimizerInput;
import batchscope.scenes.optimize.OptimizerOptions;
import batchscope.scenes.optimize.RenderedScene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.ToIntFunction;

/**
 * What optimising a project by default would give. Nothing is written to find it.
 *
 * @param scenes by each scene's file
 * @param textureBytes the memory with all scenes loaded
 */
public record ProjectSavings(Map<Path, After> scenes, long textureBytes) {
  /**
   * A scene once it is optimised. Its thumbnail is a PNG as Base64 text. {@code onRequest} is its
   * draws with the offered changes too.
   */
  public record After(int drawCalls, int onRequest, String thumbnail) {}

  /** For the thread that owns {@code backend}. */
  public static ProjectSavings find(OptimizerInput input, GlBackend backend, Progress progress)
      throws IOException {
    try (Optimizer optimizer =
        Optimizer.search(input, OptimizerOptions.DEFAULT, backend, progress)) {
      Map<Path, After> scenes = new HashMap<>();
      Map<String, Integer> onRequest = optimizer.drawsOnRequest();
      for (InputScene scene : input.scenes()) {
        progress.step("Drawing the optimised scenes", scenes.size(), input.scenes().size());
        RenderedScene after = optimizer.after(scene.key());
        scenes.put(
            scene.file(),
            new After(
                after.draws(),
                Math.min(after.draws(), onRequest.getOrDefault(scene.key(), after.draws())),
                ThumbnailRenderer.shrink(after.picture())));
      }
      return new ProjectSavings(Map.copyOf(scenes), optimizer.bytesAfter());
    }
  }

  /** The draw calls of all scenes, those that were left as they are too. */
  int drawCalls(ProjectSurvey survey, ToIntFunction<After> draws) {
    return survey.scenes().stream()
        .mapToInt(
            scene -> {
              After after = scenes.get(scene.file());
              return after == null ? scene.drawCalls() : draws.applyAsInt(after);
            })
        .sum();
  }
}
