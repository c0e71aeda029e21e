package batchscope.app.suggestion;

import batchscope.renderer.command.Source;
import batchscope.scenes.optimize.ChangeSummary;
import batchscope.scenes.optimize.Optimizer;
import batchscope.scenes.optimize.RenderedScene;
import batchscope.scenes.optimize.SceneSaving;
import batchscope.scenes.optimize.change.ChangeKind;
import batchscope.scenes.optimize.change.Patch;
import batchscope.scenes.optimize.code.CodeRisk;
import java.io.IOException;
import java.util.List;

/**
 * Changes to the open scene that have been counted and proved.
 *
 * @param parts those that save the most first
 * @param levels the most that a channel of a pixel moved, in any of the {@code pictures} compared
 */
record Suggestion(
    String title,
    List<ChangeSummary> parts,
    Patch patch,
    SceneSaving saving,
    FramePreview after,
    PicturePair comparison,
    int levels,
    int pictures,
    List<CodeRisk> risks) {
  static Suggestion of(String title, Optimizer optimizer, RenderedScene before) throws IOException {
    SceneSaving saving = optimizer.scenes().get(0);
    RenderedScene after = optimizer.after(saving.file());
    return new Suggestion(
        title,
        optimizer.applied(),
        optimizer.patch(),
        saving,
        FramePreview.of(after),
        PicturePair.of(before.picture(), after.picture()),
        optimizer.levels(),
        optimizer.pictures(),
        optimizer.risks());
  }

  int saved() {
    return saving.before() - saving.after();
  }

  /** Words such as "19 → 1". */
  String change() {
    return OptimizerWords.change(saving.before(), saving.after());
  }

  List<Source> nodes() {
    return parts.stream().flatMap(part -> part.nodes().stream()).distinct().toList();
  }

  boolean has(ChangeKind kind) {
    return parts.stream().anyMatch(part -> part.kind() == kind);
  }

  /** Whether code or the eye could notice it, so that the user must look at it first. */
  boolean needsApproval() {
    return parts.stream().anyMatch(part -> part.kind().isOnRequest());
  }
}
