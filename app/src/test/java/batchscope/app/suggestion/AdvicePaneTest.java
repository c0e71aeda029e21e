package batchscope.app.suggestion;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.app.document.Document;
import batchscope.app.game.StandInGame;
import batchscope.app.window.WindowFixture;
import batchscope.renderer.capture.Capture;
import batchscope.renderer.material.Pixels;
import batchscope.scenes.format.SceneFormat;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

class AdvicePaneTest extends WindowFixture {
  /** Three sprites that overlap, the middle one with an image of its own. */
  private Path captureOf(String name, String middle) throws Exception {
    writeImage("red.png", Pixels.filled(20, 20, 0xff0000ff));
    writeImage(middle, Pixels.filled(20, 20, 0x0000ffff));
    Path scene =
        writeScene(
            name + ".scene.json",
            """
            {'format': 1, 'size': [60, 40], 'root': {'type': 'Node', 'children': [
              {'type': 'Sprite', 'name': 'left', 'image': 'red.png', 'position': [15, 20]},
              {'type': 'Sprite', 'name': 'middle', 'image': '%s', 'position': [25, 20]},
              {'type': 'Sprite', 'name': 'right', 'image': 'red.png', 'position': [35, 20]}]}}
            """
                .formatted(middle));
    Path capture = folder.resolve(name + ".bscap");
    new Capture(SceneFormat.open(scene).record(), List.of()).save(capture);
    return capture;
  }

  @Test
  void aCaptureGetsASheetOverAllThatAreOpenAndWritesItWhereAsked() throws Exception {
    open(captureOf("menu", "blue.png"));
    Document document = open(captureOf("shop", "navy.png"));

    clickOn("#optimise");
    await(() -> text("#suggestions-status"), "6 → 2 draws in 2 captures (3 → 1, 3 → 1)");
    assertThat(lookup("#advice-code").<TextArea>query().getText()).contains("blue.png", "navy.png");
    clickOn("#advise-on-others");
    await(() -> text("#suggestions-status"), "3 → 1 draw");
    assertThat(lookup("#advice-code").<TextArea>query().getText()).doesNotContain("blue.png");
    assertThat(lookup("#try-advice").tryQuery()).isEmpty();

    clickOn("#select-concerned");
    await(() -> document.inspection().nodes().size(), 3);
    dialogs.answer(folder.resolve("out"));
    clickOn("#write-advice");
    await(() -> String.valueOf(workspace.note().get()).startsWith("Wrote 3 files"), true);
    assertThat(folder.resolve("out/advised-sheet-1.plist")).content().contains("navy.png");
    clickOn("#compare-advice");
    await(() -> lookup("Difference: the pictures are the same").tryQuery().isPresent(), true);
    push(KeyCode.ESCAPE);
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void tryingInTheGameGivesThePredictedCountAndUndoTakesItBack() throws Exception {
    try (StandInGame game = new StandInGame(folder)) {
      Document document = attach(game);
      int before = document.inspection().frame().drawCount();

      clickOn("#optimise");
      await(() -> lookup("#try-advice").tryQuery().isPresent(), true);
      int predicted = Integer.parseInt(text("#suggestions-status").split(" ", -1)[2]);
      clickOn("#try-advice");

      assertThat(predicted).isLessThan(before);
      await(() -> document.inspection().frame().drawCount(), predicted);
      await(
          () -> String.valueOf(workspace.note().get()).contains("with " + predicted + " predicted"),
          true);
      interact(document.history()::undo);
      await(() -> document.inspection().frame().drawCount(), before);
    }
  }
}
