package batchscope.scenes.saving;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.renderer.problem.Problem;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.edit.structure.ClipboardNodes;
import batchscope.scenes.edit.structure.InsertionPoint;
import batchscope.scenes.edit.structure.Paste;
import batchscope.scenes.edit.structure.StructureEdits;
import batchscope.scenes.format.dependency.AssetGraph;
import batchscope.scenes.sample.Sample;
import batchscope.scenes.tree.Scene;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BorrowedAssetsTest {
  @TempDir Path folder;

  /** A new scene in the folder, or in the samples', with all nodes of the sample. */
  static SceneFile pastedFrom(Scene sample, Path folder, boolean fromSample) throws IOException {
    Path resources = fromSample ? Sample.DEFAULT.unpack().getParent() : folder;
    SceneFile file = SceneFile.empty(new Assets(resources));
    String clipboard = ClipboardNodes.of(sample, sample.root().children()).toText();
    StructureEdits structure = SaveableEdits.of(file.scene(), folder.resolve("a.scene.json"));
    new Paste(ClipboardNodes.parse(clipboard, file.scene().assets()), structure)
        .at(InsertionPoint.inside(file.scene().root()))
        .apply();
    return file;
  }

  @ParameterizedTest
  @CsvSource({
    "a.scene.json, false",
    "a.csd, false",
    "a.csb, false",
    "a.scene.json, true",
    "a.csd, true",
    "a.csb, true"
  })
  void nodesPastedFromASampleTakeTheirAssetsAlong(String name, boolean fromSample)
      throws IOException {
    SceneFile file = pastedFrom(Sample.DEFAULT.open(), folder, fromSample);

    file.save(file.draft(folder.resolve(name)));

    Scene saved = SceneFile.open(folder.resolve(name)).scene();
    assertThat(saved.problems()).noneMatch(problem -> problem.code().equals(Problem.MISSING_FILE));
    assertThat(AssetGraph.of(saved).files())
        .hasSizeGreaterThan(2)
        .allMatch(path -> path.startsWith(folder));
  }
}
