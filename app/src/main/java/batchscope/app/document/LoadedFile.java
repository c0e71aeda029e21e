package batchscope.app.document;

import batchscope.app.inspection.InspectedFrame;
import batchscope.renderer.capture.Capture;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.problem.Problem;
import batchscope.renderer.progress.Progress;
import batchscope.scenes.file.FileTrees;
import batchscope.scenes.saving.SceneFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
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
    return new LoadedFile(file, found.frame(), found.problems(), stamp);
  }
}
