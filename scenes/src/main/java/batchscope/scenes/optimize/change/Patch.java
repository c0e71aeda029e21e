package batchscope.scenes.optimize.change;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import batchscope.renderer.file.SafeFiles;
import batchscope.scenes.edit.Edit;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.tree.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * Everything that a suggestion does: it adds files, and edits the scene. No other file changes.
 *
 * @param files by their path from the resource folder
 */
public record Patch(Map<String, byte[]> files, List<Step> steps) {
  public static final Patch NONE = new Patch(Map.of(), List.of());

  /** For the scene that was examined, or a copy of it, once the files are in place. */
  public Edit editOf(Scene scene) {
    return Step.all(steps, scene);
  }

  /** Adds all of the files or none. One that is already there must have the very same bytes. */
  public void addFilesTo(Path resources) throws BadFileException {
    List<Path> added = new ArrayList<>();
    Path file = resources;
    try {
      for (Map.Entry<String, byte[]> entry : files.entrySet()) {
        file = resources.resolve(entry.getKey());
        if (!Files.exists(file, NOFOLLOW_LINKS)) {
          Files.createDirectories(file.resolveSibling(""));
          SafeFiles.write(file, entry.getValue());
          added.add(file);
        } else if (!Arrays.equals(Files.readAllBytes(file), entry.getValue())) {
          throw new BadFileException(file, "another file has taken this name; search again");
        }
      }
    } catch (IOException e) {
      added.forEach(path -> path.toFile().delete());
      throw BadFileException.of(file, e);
    }
  }
}
