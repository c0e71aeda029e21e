package batchscope.app.suggestion;

import batchscope.renderer.material.Pixels;
import batchscope.renderer.measure.PictureDiff;
import batchscope.renderer.progress.Progress;
import batchscope.scenes.asset.image.ImageFiles;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.optimize.ChangeSummary;
import batchscope.scenes.optimize.Optimizer;
import batchscope.scenes.optimize.SceneSaving;
import batchscope.scenes.optimize.code.CodeRisk;
import batchscope.scenes.optimize.proof.Proof;
import batchscope.scenes.project.ProjectChange;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** What Optimise All would do. {@code onRequest} is the draws with all the offers made too. */
record ProjectPlan(
    List<Row> rows,
    int before,
    int after,
    int onRequest,
    long bytesBefore,
    long bytesAfter,
    List<ChangeSummary> applied,
    List<ChangeSummary> offers,
    List<Path> code,
    List<CodeRisk> risks,
    List<String> framesOnly,
    List<String> notes,
    ProjectChange change) {
  /** One scene. Its pictures are kept as PNGs, so that hundreds of them fit in memory. */
  static final class Row {
    private final SceneSaving saving;
    private final byte[] before;
    private final byte[] after;
    private final boolean looksDifferent;

    private Row(SceneSaving saving, Pixels before, Pixels after) {
      this.saving = saving;
      this.before = ImageFiles.quickPng(before.opaque());
      this.after = before.equals(after) ? this.before : ImageFiles.quickPng(after.opaque());
      looksDifferent = PictureDiff.of(before, after, 0).levels() > Proof.TOLERANCE;
    }

    SceneSaving saving() {
      return saving;
    }

    boolean looksDifferent() {
      return looksDifferent;
    }

    PicturePair compare() throws BadFileException {
      Path name = Path.of(saving.file());
      return PicturePair.of(
          ImageFiles.decode(name, before).pixels(), ImageFiles.decode(name, after).pixels());
    }
  }

  static ProjectPlan of(Optimizer optimizer, Progress progress) throws IOException {
    List<SceneSaving> scenes = optimizer.scenes();
    List<Row> rows = new ArrayList<>();
    for (SceneSaving scene : scenes) {
      progress.step("Drawing the previews", rows.size(), scenes.size());
      rows.add(
          new Row(
              scene,
              optimizer.before(scene.file()).picture(),
              optimizer.after(scene.file()).picture()));
    }
    // What the eye must approve comes first.
    rows.sort(
        Comparator.comparing((Row row) -> !row.looksDifferent)
            .thenComparingInt(row -> row.saving.after() - row.saving.before()));
    return new ProjectPlan(
        rows,
        optimizer.drawsBefore(),
        optimizer.drawsAfter(),
        optimizer.drawsOnRequest().values().stream().mapToInt(Integer::intValue).sum(),
        optimizer.bytesBefore(),
        optimizer.bytesAfter(),
        optimizer.applied(),
        optimizer.offers(),
        optimizer.code(),
        optimizer.risks(),
        optimizer.framesOnly(),
        optimizer.notes(),
        optimizer.patch().files());
  }
}
