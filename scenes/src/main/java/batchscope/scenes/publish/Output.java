package batchscope.scenes.publish;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A file to publish. Assets are read only when they are written, so that a project need not fit in
 * memory.
 *
 * @param source the file that it is an exact copy of, if any
 */
record Output(Role role, @Nullable Path source, Content content) {
  /** In the order of writing, so that a running game never sees a scene before its assets. */
  enum Role {
    /** Written only where there is no such file yet, since that may be Studio's own. */
    STAND_IN,
    ASSET,
    SCENE,
    /** A file that the user named, and so both wants replaced and owns afterwards. */
    CHOSEN
  }

  static Output copyOf(Role role, Path file) {
    return new Output(role, file, () -> read(file));
  }

  /** An empty file is copied like any other. */
  static byte[] read(Path file) throws BadFileException {
    try {
      Limits.requireBytes(file, Files.size(file));
      return Files.readAllBytes(file);
    } catch (IOException e) {
      throw BadFileException.of(file, e);
    }
  }

  interface Content {
    byte[] bytes() throws BadFileException;
  }
}
