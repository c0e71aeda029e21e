package batchscope.app.document;

import batchscope.scenes.format.OpenOptions;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.View;
import java.nio.file.Path;
import java.util.function.Function;

/**
 * Where a document comes from, and how it is opened.
 *
 * @param framing chooses the frame that a scene is seen in
 */
public record DocumentSource(Path file, OpenOptions options, Function<Scene, View> framing) {
  public DocumentSource {
    file = file.toAbsolutePath().normalize();
  }

  public static DocumentSource of(Path file) {
    return new DocumentSource(file, OpenOptions.DEFAULT, scene -> scene.naturalView(null));
  }

  DocumentSource withFile(Path other) {
    return new DocumentSource(other, options, framing);
  }

  String name() {
    return String.valueOf(file.getFileName());
  }
}
