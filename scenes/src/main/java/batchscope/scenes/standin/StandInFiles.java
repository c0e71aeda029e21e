package batchscope.scenes.standin;

import batchscope.scenes.file.TemporaryFolders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The stand-ins as files, for readers that take a path. They last as long as the process. */
public final class StandInFiles {
  /** Where Studio publishes to by default, from a project's folder. */
  private static final List<String> PUBLISHED_FOLDERS =
      List.of("res", "Resources/res", "Resources");

  private static @Nullable Path folder;

  private StandInFiles() {}

  /**
   * For a path from {@code root} that ends in one of {@link StandIns#paths}: Studio's own file, if
   * it has published that beside the project, or else the stand-in. Null for any other path.
   */
  public static @Nullable Path find(Path root, String reference) {
    String slashed = reference.replace('\\', '/');
    int start = Math.max(0, ("/" + slashed).lastIndexOf("/" + StandIns.FOLDER));
    String path = slashed.substring(start);
    if (!StandIns.paths().contains(path) || slashed.startsWith("//")) {
      return null;
    }
    try {
      Path resources = root.resolve(slashed.substring(0, start)).toAbsolutePath().normalize();
      if (String.valueOf(resources.getFileName()).equalsIgnoreCase("cocosstudio")) {
        for (String published : PUBLISHED_FOLDERS) {
          Path original = resources.resolveSibling(published).resolve(path);
          if (Files.isRegularFile(original)) {
            return original;
          }
        }
      }
    } catch (InvalidPathException e) {
      return null;
    }
    return extracted(path);
  }

  /** Whether {@link #find} made the file up. */
  public static synchronized boolean isStandIn(Path file) {
    return folder != null && file.startsWith(folder);
  }

  private static synchronized @Nullable Path extracted(String path) {
    try {
      if (folder == null) {
        folder = TemporaryFolders.create("stand-ins");
      }
      Path file = folder.resolve(path.substring(StandIns.FOLDER.length()));
      if (!Files.exists(file)) {
        Files.write(file, StandIns.bytes(path));
      }
      return file;
    } catch (IOException noTemporaryFolder) {
      return null; // The caller reports the file as missing, and shows a placeholder.
    }
  }
}
