package batchscope.scenes.asset.standin;

import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.FileTrees;
import batchscope.scenes.file.Limits;
import batchscope.scenes.file.TemporaryFolders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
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
   * For a path from {@code root} into a {@code Default/} folder: Studio's own file, if it has
   * published that beside the project, or else the stand-in. Null if there is neither.
   */
  public static @Nullable Path find(Path root, String reference) {
    AssetPath path = new AssetPath(reference);
    AssetPath name = builtInName(path);
    Path place = path.in(root.toAbsolutePath());
    if (name == null || place == null) {
      return null;
    }
    Path resources = FileTrees.upFrom(place).skip(name.names().size()).findFirst().orElse(root);
    if (String.valueOf(resources.getFileName()).equalsIgnoreCase("cocosstudio")) {
      for (String published : PUBLISHED_FOLDERS) {
        Path game = resources.resolveSibling(published);
        Path original = game.resolve(name.text());
        if (Files.isRegularFile(original) && FileTrees.contains(game, original)) {
          return original;
        }
      }
    }
    return StandIns.paths().contains(name.text()) ? extracted(name.text()) : null;
  }

  /** The end of a path from its {@code Default/} folder on, or null if it has none. */
  public static @Nullable AssetPath builtInName(AssetPath path) {
    int start = ("/" + path).lastIndexOf("/" + StandIns.FOLDER);
    return start < 0 ? null : new AssetPath(path.text().substring(start));
  }

  /** Whether a file holds the stand-in for {@code name}, wherever it has been copied to. */
  public static boolean isStandIn(AssetPath name, Path file) throws BadFileException {
    return StandIns.paths().contains(name.text())
        && Files.isRegularFile(file)
        && Arrays.equals(Limits.readEvenIfEmpty(file), StandIns.bytes(name.text()));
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
