package batchscope.app.suggestion;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.app.document.Document;
import batchscope.app.window.WindowFixture;
import batchscope.renderer.material.Pixels;
import batchscope.scenes.edit.Edit;
import batchscope.scenes.edit.History;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.tree.Node;
import batchscope.scenes.value.Vec2;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SuggestionsPaneTest extends WindowFixture {
  private Path file;

  @BeforeEach
  void writeAlternatingSprites() throws IOException {
    writeImage("red.png", Pixels.filled(20, 20, 0xff0000ff));
    writeImage("blue.png", Pixels.filled(20, 20, 0x0000ffff));
    file =
        writeScene(
            "menu.scene.json",
            """
            {'format': 1, 'size': [120, 40], 'root': {'type': 'Node', 'children': [
              {'type': 'Sprite', 'name': 'one', 'image': 'red.png', 'position': [15, 20]},
              {'type': 'Sprite', 'name': 'two', 'image': 'blue.png', 'position': [45, 20]},
              {'type': 'LayerColor', 'name': 'veil', 'size': [4, 4]},
              {'type': 'Sprite', 'name': 'three', 'image': 'red.png', 'position': [75, 20]},
              {'type': 'Sprite', 'name': 'four', 'image': 'blue.png', 'position': [105, 20]}]}}
            """);
  }

  @Test
  void theButtonLeadsToASuggestionThatAppliesAsOneStep() throws Exception {
    Document document = open(file);
    await(() -> text("#optimise"), "Optimise 5 → 3");

    clickOn("#optimise");
    clickOn("#select-concerned");
    await(() -> document.inspection().nodes().size(), 4);
    interact(document.inspection()::clearSelection);
    clickOn("Breaks that must stay");
    clickOn("#reorder");
    await(() -> text("#optimise"), "Optimise 5 → 2");
    clickOn("#review-suggestion");
    await(() -> lookup("Difference: the pictures are the same").tryQuery().isPresent(), true);
    clickOn("#approve-suggestion");

    await(() -> document.inspection().frame().drawCount(), 2);
    awaitPixel(45, 20, Color.BLUE);
    assertThat(folder.resolve("menu-sheet.csi")).exists();
    await(() -> text("#suggestions-status"), "Nothing to gain at 2 draws.");

    interact(document.history()::undo);
    await(() -> document.inspection().frame().drawCount(), 5);
    assertThat(document.history().undoName()).isEmpty();
    await(() -> Files.exists(folder.resolve("menu-sheet.csi")), false);
  }

  @Test
  void aSearchCanBeCancelledAndAFileThatTakesASheetsNameIsSafe() throws Exception {
    Document document = open(file);
    clickOn("#optimise");
    await(() -> text("#optimise"), "Optimise 5 → 3");
    Button action = lookup("#suggestions-action").queryButton();
    interact(
        () -> {
          action.fire();
          assertThat(action.getText()).isEqualTo("Cancel");
          action.fire();
        });
    assertThat(text("#optimise")).isEqualTo("Optimise");
    assertThat(action.getText()).isEqualTo("Search");
    clickOn(action);
    await(() -> text("#optimise"), "Optimise 5 → 3");

    Path mine = Files.writeString(folder.resolve("menu-sheet.csi"), "mine");
    clickOn("#apply-suggestion");

    await(() -> lookup("Nothing was changed").tryQuery().isPresent(), true);
    assertThat(mine).hasContent("mine");
    assertThat(document.inspection().frame().drawCount()).isEqualTo(5);
  }

  @Test
  void theSearchWaitsForTheEndOfADragAndThenRests() throws Exception {
    Document document = open(file);
    clickOn("#optimise");
    await(() -> text("#optimise"), "Optimise 5 → 3");
    Node one = document.scene().get().root().children().get(0);
    History.Gesture[] drag = new History.Gesture[1];
    interact(
        () -> {
          drag[0] = document.history().begin("Move");
          drag[0].update(Edit.set(one, Node.POSITION, new Vec2(16, 20)));
        });
    Button action = lookup("#suggestions-action").queryButton();
    List<String> shown = new CopyOnWriteArrayList<>();
    interact(() -> action.textProperty().subscribe((before, after) -> shown.add(after)));

    awaitTimersOf(SuggestionsModel.QUIET);
    assertThat(shown).isEmpty();
    interact(drag[0]::commit);
    await(() -> text("#optimise"), "Optimise 5 → 3");
    awaitTimersOf(SuggestionsModel.QUIET);

    assertThat(shown).containsOnlyOnce("Cancel");
    assertThat(Thread.getAllStackTraces().keySet())
        .noneMatch(thread -> thread.getName().equals("Batchscope: Reading"));
  }

  @Test
  void aStudioSceneIsOptimisedSavedAndPutBackByteForByte() throws Exception {
    String sprite =
        """
        <AbstractNodeData Name='n%1$s' ActionTag='%1$s' ctype='SpriteObjectData'>
          <Size X='20' Y='20' /><Position X='%1$s' Y='10' />
          <FileData Type='Normal' Path='%2$s.png' Plist='' />
        </AbstractNodeData>""";
    String original =
        """
        <GameFile><Content ctype='GameProjectContent'><Content>
          <ObjectData Name='Layer' ctype='GameLayerObjectData'>
            <Size X='120' Y='40' /><Children>%s%s</Children>
          </ObjectData>
        </Content></Content></GameFile>"""
            .formatted(sprite.formatted(5, "red"), sprite.formatted(35, "blue"));
    Path csd = Files.writeString(folder.resolve("Menu.csd"), original);
    Document document = open(csd);
    clickOn("#optimise");
    await(() -> text("#optimise"), "Optimise 2 → 1");

    clickOn("#apply-suggestion");
    await(() -> document.inspection().frame().drawCount(), 1);
    push(KeyCode.CONTROL, KeyCode.S);
    await(document.unsaved()::get, false);
    assertThat(SceneFormat.open(csd).record().drawCount()).isEqualTo(1);
    awaitPixel(45, 20, Color.BLUE);

    push(KeyCode.CONTROL, KeyCode.Z);
    await(() -> document.inspection().frame().drawCount(), 2);
    push(KeyCode.CONTROL, KeyCode.S);
    await(document.unsaved()::get, false);
    assertThat(csd).content().isEqualTo(original);
  }
}
