package batchscope.scenes.saving;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.scenes.edit.Edit;
import batchscope.scenes.edit.History;
import batchscope.scenes.edit.structure.InsertionPoint;
import batchscope.scenes.format.csd.CsdType;
import batchscope.scenes.format.csd.CsdTypes;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.value.Vec2;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RandomEditsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"ui/menu.csd", "menu.scene.json"})
  void editsUndoneRestoreTheSavedBytesAndRedoneTheEditedOnes(String name) throws IOException {
    Path path = folder.resolve("cocosstudio").resolve(name);
    for (int seed = 0; seed < 12; seed++) {
      SceneFile source = SceneFile.open(MenuProject.writeIn(folder));
      source.save(source.draft(path));
      String original = Files.readString(path);
      SceneFile file = SceneFile.open(path);
      History history = new History();
      Random random = new Random(seed);
      for (int i = 0; i < 12; i++) {
        history.perform("Edit", anyEdit(file.scene(), random));
        if (random.nextInt(4) == 0) {
          MenuProject.save(file);
        }
      }
      String edited = MenuProject.save(file);
      assertThat(MenuProject.save(SceneFile.open(path)))
          .as("seed " + seed)
          .isEqualTo(edited)
          .isNotEqualTo(original);
      while (history.undoName().isPresent()) {
        history.undo();
      }
      assertThat(MenuProject.save(file)).as("seed " + seed).isEqualTo(original);
      while (history.redoName().isPresent()) {
        history.redo();
      }
      assertThat(MenuProject.save(file)).as("seed " + seed).isEqualTo(edited);
    }
  }

  private static Edit anyEdit(Scene scene, Random random) {
    List<Node> all = scene.root().subtree().toList();
    Node parent = all.get(random.nextInt(all.size()));
    int index = random.nextInt(parent.children().size() + 1);
    if (all.size() == 1 || random.nextInt(5) == 0) {
      CsdType type = CsdTypes.ALL.get(random.nextInt(CsdTypes.ALL.size() - 1));
      return SaveableEdits.of(scene, Path.of("menu.csd"))
          .add(List.of(type.nodeType().create()), new InsertionPoint(parent, index));
    }
    Node node = all.get(random.nextInt(1, all.size()));
    return switch (random.nextInt(7)) {
      case 0 -> Edit.remove(node);
      case 1 -> Edit.insert(parent, index, MenuProject.copyOf(node));
      case 2 -> Edit.move(node, node.subtree().anyMatch(parent::equals) ? scene.root() : parent, 0);
      case 3 -> Edit.set(node, Node.NAME, "<" + random.nextInt() + "&");
      case 4 -> Edit.set(node, Node.ROTATION, random.nextFloat(360));
      case 5 -> Edit.set(node, Node.VISIBLE, !node.get(Node.VISIBLE));
      default -> Edit.set(node, Node.POSITION, new Vec2(random.nextFloat(99), random.nextInt(99)));
    };
  }
}
