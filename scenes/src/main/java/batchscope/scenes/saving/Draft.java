package batchscope.scenes.saving;

import batchscope.renderer.progress.Progress;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.output.FileSet;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A save that is worked out but not yet written, so that a user can be told its cost first. */
public final class Draft {
  private final Path target;
  private final String hash;
  private final FileSet files;
  private final List<String> losses;
  private final List<String> notes;
  private final boolean sameAssets;

  /**
   * @param hash that of the target's new content
   * @param sameAssets whether the target will use the very files that the scene uses now
   */
  Draft(
      Path target,
      String hash,
      FileSet files,
      List<String> losses,
      List<String> notes,
      boolean sameAssets) {
    this.target = target;
    this.hash = hash;
    this.files = files;
    this.losses = List.copyOf(losses);
    this.notes = List.copyOf(notes);
    this.sameAssets = sameAssets;
  }

  public Path target() {
    return target;
  }

  String hash() {
    return hash;
  }

  /** Whether the scene as it is stands for the saved file. If not, an editor should open that. */
  public boolean showsAsSaved() {
    return sameAssets && losses.isEmpty();
  }

  /** All that the target will lack, a line for each kind of thing. */
  public List<String> losses() {
    return losses;
  }

  /**
   * Writes the target and the assets that it takes along, all of them or none. The scene is not
   * touched, so this may run on any thread.
   *
   * @return what the user should know about the result
   */
  public List<String> write(Progress progress) throws BadFileException {
    return Stream.concat(files.write(progress).stream(), notes.stream()).toList();
  }
}
