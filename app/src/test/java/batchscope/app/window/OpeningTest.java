package batchscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.app.document.Document;
import batchscope.renderer.capture.Capture;
import batchscope.renderer.material.Pixels;
import batchscope.scenes.asset.image.ImageFiles;
import batchscope.scenes.sample.Sample;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;

class OpeningTest extends WindowFixture {
  private static final String SCENE =
      """
      {'format': 1, 'size': [60, 40], 'root':
        {'type': 'Sprite', 'name': 'hero', 'image': 'art/hero.png', 'position': [%d, 20]}}
      """;

  @Test
  void followsTheSceneAndItsAssetsOnDisk() throws Exception {
    Document document = open(writeScene("a.scene.json", SCENE.formatted(10)));
    assertThat(text("#problem-total")).isEqualTo("1 problem");
    interact(document.inspection()::firstCommand);

    Files.createDirectory(folder.resolve("art"));
    writeImage("art/hero.png", Pixels.filled(20, 20, 0xff0000ff));
    awaitPixel(10, 20, Color.RED);
    assertThat(text("#problem-total")).isEqualTo("no problems");

    writeImage("art/hero.png", Pixels.filled(22, 22, 0x0000ffff));
    awaitPixel(10, 20, Color.BLUE);

    writeScene("a.scene.json", SCENE.formatted(45));
    awaitPixel(45, 20, Color.BLUE);
    assertThat(text("#command-title")).contains("hero");
  }

  @Test
  void aBadFileOrACancelledLoadLeavesTheOpenOneInPlace() throws Exception {
    Document good = open(writeScene("a.scene.json", SCENE.formatted(10)));
    Path bad = writeScene("bad.scene.json", "{'format': 1,");

    interact(() -> workspace.open(bad));
    await(() -> lookup("#failure").query().isVisible(), true);
    assertThat(text("#failure-text")).contains("bad.scene.json:1:");
    clickOn("#failure-button");
    await(() -> lookup("#failure").query().isVisible(), false);

    interact(
        () -> {
          workspace.open(Sample.DEFAULT);
          assertThat(text("#loading-text")).contains(Sample.DEFAULT.title());
          lookup("#loading-button").queryButton().fire();
        });
    await(
        () ->
            Thread.getAllStackTraces().keySet().stream()
                .anyMatch(thread -> thread.getName().equals("Batchscope loader")),
        false);
    await(workspace.document()::get, good);
    await(workspace.failure()::get, null);
  }

  @Test
  void aFolderListsItsScenesAndOpensTheChosenOne() throws Exception {
    Path resources = Files.createDirectory(folder.resolve("cocosstudio"));
    for (String name : List.of("level", "menu")) {
      Files.writeString(
          resources.resolve(name + ".csd"),
          """
          <GameFile><Content><Content><ObjectData Name="Layer"><Size X="40" Y="30" /></ObjectData>
          </Content></Content></GameFile>
          """);
    }
    assertThat(open(folder).title()).isEqualTo("level.csd");

    clickOn("menu.csd");
    await(stage::getTitle, "menu.csd – Batchscope");
  }

  @Test
  void aCaptureOpensWithoutItsAssets() throws Exception {
    Files.createDirectory(folder.resolve("art"));
    Path image = writeImage("art/hero.png", Pixels.filled(20, 20, 0xff0000ff));
    Document scene = open(writeScene("a.scene.json", SCENE.formatted(10)));
    Path capture = folder.resolve("a.bscap");
    new Capture(scene.inspection().frame(), List.of()).save(capture);
    Files.delete(image);

    assertThat(open(capture).scene().get()).isNull();
    awaitPixel(10, 20, Color.RED);
    assertThat(stage.getTitle()).startsWith("a.bscap");
  }

  @Test
  void theImageOfAHiddenNodeIsDecodedBeforeItIsShown() throws Exception {
    writeImage("ghost.png", Pixels.filled(7, 13, 0x123456ff));
    String scene =
        "{'format': 1, 'size': [60, 40], 'root': {'type': 'Sprite', 'image': 'ghost.png', 'visible': false}}";

    open(writeScene("a.scene.json", scene));

    Pixels ghost = ImageFiles.open(folder.resolve("ghost.png")).pixels();
    await(ghost::isDeferred, false);
  }
}
