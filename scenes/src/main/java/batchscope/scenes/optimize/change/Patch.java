package batchscope.scenes.optimize.change;

import batchscope.scenes.edit.Edit;
import batchscope.scenes.project.ProjectChange;
import batchscope.scenes.tree.Scene;
import java.util.List;

/**
 * Everything that a suggestion does.
 *
 * @param files what it does to the project's files
 * @param steps what it does to the one scene that is open, whose own file it leaves alone
 */
public record Patch(ProjectChange files, List<EditStep> steps) {
  /** For the scene that was examined, or a copy of it, once the files are in place. */
  public Edit editOf(Scene scene) {
    return EditStep.all(steps, scene);
  }
}
