package batchscope.scenes.saving;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.renderer.problem.Problem;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.file.PathMapper;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.format.dependency.AssetGraph;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.ValueTypes;
import batchscope.scenes.sample.Sample;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.NodeType;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.value.Vec2;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AutosaveSnapshotTest {
  @TempDir Path folder;

  private List<Path> filesAfterRecoveryAndSaving(Path autosave) throws IOException {
    SceneFile restored = AutosaveSnapshot.read(autosave).restore(autosave);
    Path target = folder.resolve("a.scene.json");
    restored.save(restored.draft(target));
    Scene saved = SceneFile.open(target).scene();
    for (Scene scene : List.of(restored.scene(), saved)) {
      assertThat(scene.problems()).noneMatch(it -> it.code().equals(Problem.MISSING_FILE));
    }
    return AssetGraph.of(saved).files();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void nodesFromASampleAreRecoveredWithTheirAssets(boolean fromSample) throws IOException {
    SceneFile file = BorrowedAssetsTest.pastedFrom(Sample.DEFAULT.open(), folder, fromSample);
    Path autosave = folder.resolve("autosave");
    AutosaveSnapshot.of(file, "a").write(autosave);

    assertThat(filesAfterRecoveryAndSaving(autosave))
        .hasSizeGreaterThan(2)
        .allMatch(path -> path.startsWith(folder));
  }

  /**
   * Its sprites use its own temporary folder, another, and one that had gone before it was written.
   */
  @Test
  void anAutosaveOfTheFirstReleaseBringsTheFilesOfItsTemporaryFolders() throws IOException {
    Path autosave = folder.resolve("autosave");
    try (InputStream in = getClass().getResourceAsStream("sample-0.1.0.autosave")) {
      Files.copy(in, autosave);
    }
    Sample.DEFAULT.unpack();

    assertThat(filesAfterRecoveryAndSaving(autosave))
        .hasSize(3)
        .allMatch(path -> path.startsWith(folder));
    assertThat(
            SceneFormat.open(folder.resolve("a.scene.json")).root().children().stream()
                .map(node -> node.content().size()))
        .startsWith(new Vec2(3, 2), new Vec2(5, 4));
  }

  @Test
  void itHoldsTheStoredValuesOfItsOwnMoment() throws IOException {
    SceneFile file = SceneFile.empty(new Assets(folder));
    Node node = new Node();
    file.scene().root().add(node);
    node.setPosition(1, 2);
    node.set(Node.OPACITY, 9);
    node.animate(Node.OPACITY, 255);
    node.animate(Node.SCALE, Vec2.HALF);
    AutosaveSnapshot snapshot = AutosaveSnapshot.of(file, "a");

    node.setPosition(3, 4);
    node.set(Node.NAME, "later");
    file.scene().root().remove(node);

    Node kept = snapshot.restore(folder).scene().root().children().get(0);
    assertThat(kept.toData(PathMapper.UNCHANGED)).containsOnlyKeys("position", "opacity");
    assertThat(kept.get(Node.POSITION)).isEqualTo(new Vec2(1, 2));
    assertThat(kept.get(Node.OPACITY)).isEqualTo(9);
  }

  @Test
  void takingOneLeavesTheFormattingToTheThreadThatWritesIt() throws IOException {
    List<String> formatted = new ArrayList<>();
    Property<String> spy =
        Property.of(
            "spy",
            ValueTypes.TEXT.as(
                text -> text,
                text -> {
                  formatted.add(text);
                  return text;
                }),
            "",
            "");
    NodeType type = new NodeType("Spy", Node::new, Node.TYPE.table().with(spy));
    Node node =
        new Node() {
          @Override
          public NodeType type() {
            return type;
          }
        };
    node.set(spy, "value");
    SceneFile file = SceneFile.empty(new Assets(folder));
    file.scene().root().add(node);

    AutosaveSnapshot snapshot = AutosaveSnapshot.of(file, "a");
    assertThat(formatted).isEmpty();
    snapshot.write(folder.resolve("autosave"));
    assertThat(formatted).containsExactly("value");
  }
}
