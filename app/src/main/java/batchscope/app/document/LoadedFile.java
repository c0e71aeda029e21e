package batchscope.app.document;

import batchscope.app.inspection.InspectedFrame;
import batchscope.renderer.capture.Capture;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.Texture;
import batchscope.renderer.problem.Problem;
import batchscope.renderer.progress.Progress;
import batchscope.scenes.file.FileTrees;
import batchscope.scenes.project.TextureMemory;
import batchscope.scenes.saving.SceneFile;
import batchscope.scenes.tree.Scene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What was read from a file, ready to be handed from the loading thread to JavaFX's.
 *
 * @param scene null for a capture
 * @param stamp the file's stamp from just before it was read
 */
record LoadedFile(@Nullable SceneFile scene, Frame frame, List<Problem> problems, String stamp) {
  static LoadedFile read(DocumentSource origin, Progress progress) throws IOException {
    Path file = origin.file();
    String stamp = FileTrees.stamp(file);
    if (Capture.isCapture(file)) {
      InspectedFrame capture = InspectedFrame.openCapture(file);
      return new LoadedFile(null, capture.frame(), capture.problems(), stamp);
    }
    return of(SceneFile.open(file, origin.options()), origin, stamp, progress);
  }

  static LoadedFile of(SceneFile file, DocumentSource origin, String stamp, Progress progress) {
    progress.step("Loading the assets of " + origin.name());
    InspectedFrame found = InspectedFrame.of(file.scene(), origin.framing().apply(file.scene()));
    progress.step("Looking for problems in " + origin.name());
    LoadedFile loaded = new LoadedFile(file, found.frame(), found.problems(), stamp);
    decodeTheRest(file.scene());
    return loaded;
  }

  /**
   * A node that is shown later, or a timeline's next picture, would be decoded on JavaFX's thread.
   */
  private static void decodeTheRest(Scene scene) {
    List<Pixels> images =
        TextureMemory.texturesOf(scene).stream()
            .map(Texture::pixels)
            .filter(Objects::nonNull)
            .toList();
    Pixels.decodeAhead(images);
  }
}
