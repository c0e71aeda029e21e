package batchscope.scenes.optimize.change;

import batchscope.renderer.progress.Progress;
import batchscope.scenes.edit.Edit;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.output.FileSet;
import batchscope.scenes.file.output.OverwritePolicy;
import batchscope.scenes.tree.Scene;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Everything that a suggestion does: it adds files, and edits the scene. No other file changes.
 *
 * @param files by their path from the resource folder
 */
public record Patch(Map<String, byte[]> files, List<EditStep> steps) {
  public static final Patch NONE = new Patch(Map.of(), List.of());

  /** For the scene that was examined, or a copy of it, once the files are in place. */
  public Edit editOf(Scene scene) {
    return EditStep.all(steps, scene);
  }

  /** Adds all of the files or none. One that is already there must have the very same bytes. */
  public void addFilesTo(Path resources) throws BadFileException {
    FileSet added = new FileSet(resources);
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      added.add(new AssetPath(file.getKey()), file::getValue, OverwritePolicy.REFUSE);
    }
    added.write(Progress.NONE);
  }
}
