package batchscope.scenes.saving;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.renderer.problem.Problem;
import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.file.TemporaryFolders;
import batchscope.scenes.node.Sprite;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.Types;
import batchscope.scenes.sample.Sample;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.NodeType;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.value.Vec2;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SnapshotTest {
  @TempDir Path folder;

  private List<Path> filesAfterRecoveryAndSaving(Path autosave) throws IOException {
    SceneFile restored = Snapshot.read(autosave).restore(autosave);
    Path target = folder.resolve("a.scene.json");
    restored.save(restored.draft(target));
    Scene saved = SceneFile.open(target).scene();
    for (Scene scene : List.of(restored.scene(), saved)) {
      assertThat(scene.problems()).noneMatch(it -> it.code().equals(Problem.MISSING_FILE));
    }
    return NeededFiles.of(saved).stream().map(AssetFile::path).toList();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void pastedNodesKeepEvenTheFilesThatWereAddedToASample(boolean temporary) throws IOException {
    Scene sample = Sample.DEFAULT.open();
    Path image =
        NeededFiles.of(sample).stream()
            .map(AssetFile::path)
            .filter(path -> path.toString().endsWith(".png"))
            .findFirst()
            .orElseThrow();
    Files.copy(image, sample.assets().root().resolve("added.png"));
    Node sprite = new Sprite();
    sprite.set(Sprite.IMAGE, "added.png");
    sample.root().add(sprite);
    SceneFile file = BorrowedAssetsTest.pastedFrom(sample, folder, temporary);
    Path autosave = folder.resolve("autosave");
    Snapshot.of(file, "a").write(autosave);

    TemporaryFolders.delete(sample.assets().root());
    if (temporary) {
      TemporaryFolders.delete(file.scene().assets().root());
    }

    assertThat(image).doesNotExist();
    assertThat(filesAfterRecoveryAndSaving(autosave))
        .allMatch(path -> path.startsWith(folder))
        .anyMatch(path -> path.endsWith("added.png"));
  }

  @Test
  void anAutosaveWithoutItsTemporaryFilesGetsTheSamplesOwn() throws IOException {
    Scene sample = Sample.DEFAULT.open();
    SceneFile file = BorrowedAssetsTest.pastedFrom(sample, folder, false);
    TemporaryFolders.delete(sample.assets().root());
    Path autosave = folder.resolve("autosave");
    Snapshot.of(file, "a").write(autosave);
    assertThat(filesAfterRecoveryAndSaving(autosave)).hasSizeGreaterThan(2);
  }

  @Test
  void itHoldsTheStoredValuesOfItsOwnMoment() throws IOException {
    SceneFile file = SceneFile.empty(folder, false);
    Node node = new Node();
    file.scene().root().add(node);
    node.setPosition(1, 2);
    node.set(Node.OPACITY, 9);
    node.animate(Node.OPACITY, 255);
    node.animate(Node.SCALE, Vec2.HALF);
    Snapshot snapshot = Snapshot.of(file, "a");

    node.setPosition(3, 4);
    node.set(Node.NAME, "later");
    file.scene().root().remove(node);

    Node kept = snapshot.restore(folder).scene().root().children().get(0);
    assertThat(kept.toData(path -> path)).containsOnlyKeys("position", "opacity");
    assertThat(kept.get(Node.POSITION)).isEqualTo(new Vec2(1, 2));
    assertThat(kept.get(Node.OPACITY)).isEqualTo(9);
  }

  @Test
  void takingOneLeavesTheFormattingToTheThreadThatWritesIt() throws IOException {
    List<String> formatted = new ArrayList<>();
    Property<String> spy =
        Property.of(
            "spy",
            Types.TEXT.as(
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
    SceneFile file = SceneFile.empty(folder, false);
    file.scene().root().add(node);

    Snapshot snapshot = Snapshot.of(file, "a");
    assertThat(formatted).isEmpty();
    snapshot.write(folder.resolve("autosave"));
    assertThat(formatted).containsExactly("value");
  }
}
