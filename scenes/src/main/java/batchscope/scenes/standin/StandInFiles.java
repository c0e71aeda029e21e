package batchscope.scenes.standin;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The stand-ins as files, for readers that take a path. They last as long as the process. */
public final class StandInFiles {
  private static @Nullable Path folder;

  private StandInFiles() {}

  /** The stand-in for a path that ends in one of {@link StandIns#paths}, or null. */
  public static synchronized @Nullable Path find(String reference) {
    String slashed = "/" + reference.replace('\\', '/');
    String path = slashed.substring(slashed.lastIndexOf("/" + StandIns.FOLDER) + 1);
    if (!StandIns.paths().contains(path)) {
      return null;
    }
    try {
      if (folder == null) {
        folder = Files.createTempDirectory("batchscope-stand-ins");
        folder.toFile().deleteOnExit();
      }
      Path file = folder.resolve(path.substring(StandIns.FOLDER.length()));
      if (!Files.exists(file)) {
        Files.write(file, StandIns.bytes(path)).toFile().deleteOnExit();
      }
      return file;
    } catch (IOException noTemporaryFolder) {
      return null; // The caller reports the file as missing, and shows a placeholder.
    }
  }
}
