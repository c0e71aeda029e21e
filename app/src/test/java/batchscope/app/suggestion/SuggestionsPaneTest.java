package batchscope.app.suggestion;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.app.document.Document;
import batchscope.app.window.WindowFixture;
import batchscope.renderer.material.Pixels;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.Button;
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
    clickOn("#apply-suggestion");

    await(() -> document.inspection().frame().drawCount(), 2);
    awaitPixel(45, 20, Color.BLUE);
    assertThat(folder.resolve("menu-sheet.plist")).exists();
    await(() -> text("#suggestions-status"), "Nothing to gain at 2 draws.");

    interact(document.history()::undo);
    await(() -> document.inspection().frame().drawCount(), 5);
    assertThat(document.history().undoName()).isEmpty();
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
    clickOn("Search");
    await(() -> text("#optimise"), "Optimise 5 → 3");

    Path mine = Files.writeString(folder.resolve("menu-sheet.png"), "mine");
    clickOn("#apply-suggestion");

    await(() -> lookup("Nothing was changed").tryQuery().isPresent(), true);
    assertThat(mine).hasContent("mine");
    assertThat(folder.resolve("menu-sheet.plist")).doesNotExist();
    assertThat(document.inspection().frame().drawCount()).isEqualTo(5);
  }
}
