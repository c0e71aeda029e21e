package batchscope.scenes.publish;

import batchscope.scenes.file.BadFileException;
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
    SCENE
  }

  interface Content {
    byte[] bytes() throws BadFileException;
  }
}
