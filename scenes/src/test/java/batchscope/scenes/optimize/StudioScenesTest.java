package batchscope.scenes.optimize;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import batchscope.renderer.progress.Progress;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.project.Publisher;
import batchscope.scenes.tree.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class StudioScenesTest extends StudioFixture {
  private Path menu;

  @BeforeEach
  void writeProject() throws IOException {
    noise("pressed.png", 10, 10);
    noise("later.png", 12, 9);
    noise("deep.png", 9, 9);
    Files.createDirectory(source.resolve("ui"));
    csd("ui/Inner.csd", "", node("Sprite", 5, file("FileData", "deep.png")));
    csd("ui/Item.csd", "", node("ProjectNode", 5, file("FileData", "ui/Inner.csd")));

    menu =
        csd(
            "ui/Menu.csd",
            pictureKeys(10, "a.png", "later.png"),
            node("Sprite", 10, file("FileData", "a.png")),
            node(
                "Button",
                40,
                file("PressedFileData", "pressed.png") + file("NormalFileData", "b.png")),
            node("ProjectNode", 70, file("FileData", "ui/Item.csd")),
            node("ImageView", 100, file("FileData", "c.png")));
  }

  @Test
  void statesKeyFramesAndNestedProjectsAllMoveToTheSheet() throws IOException {
    String inner = Files.readString(source.resolve("ui/Inner.csd"));

    Result result = optimize(menu);

    assertThat(result.before()).isEqualTo(4);

    assertThat(result.after()).isEqualTo(1);
    assertThat(Files.readString(result.file())).contains("<!-- kept -->", "ui-Menu-sheet.plist");
    assertThat(result.file().resolveSibling("Inner.csd")).content().contains("MarkedSubImage");
    assertThat(source.resolve("ui/Inner.csd")).hasContent(inner);
    Scene published =
        SceneFormat.open(result.scene().assets().root().resolveSibling("res/ui/Menu.csb"));
    var later = published.naturalView(0.25f);
    assertThat(published.record(later).drawCount()).isEqualTo(1);
    assertThat(levelsBetween(SceneFormat.open(menu), published, later)).isLessThan(3);
  }

  @Test
  void aPublishedSceneStaysOne() throws IOException {
    Path game = temporary.resolve("game");
    Publisher.publish(menu, game, Progress.NONE);

    Result result = optimize(game.resolve("ui/Menu.csb"));

    assertThat(result.file()).hasFileName("Menu.csb");
    assertThat(result.file().getParent()).isDirectoryNotContaining("glob:**.csd");
    assertThat(result.after()).isEqualTo(1);
  }

  @Test
  void cancellingWhileTheCopyIsWrittenLeavesNothing() throws IOException {
    Scene scene = SceneFormat.open(menu);
    Path out = temporary.resolve("out");
    Progress impatient =
        (activity, done, total) -> {
          if (Files.exists(out) && done > 1) {
            throw new CancellationException();
          }
        };
    OptimizerInput input = OptimizerInput.of(scene, menu, scene.naturalView(null));

    try (Optimizer optimizer =
        Optimizer.search(input, OptimizerOptions.DEFAULT, backend, impatient)) {
      assertThatThrownBy(() -> optimizer.writeCopy(out)).isInstanceOf(CancellationException.class);
    }
    assertThat(out).doesNotExist();
  }

  @Test
  void aSceneThatCannotBePublishedIsStillCopiedWithItsSkeletonsSheets() throws IOException {
    write("boss.json", "{}");
    write("boss.atlas", "deep.png\nhead\n  bounds: 0, 0, 4, 4\n");
    Path fight =
        csd(
            "Fight.csd",
            "",
            node("Sprite", 10, file("FileData", "a.png")),
            node("Sprite", 40, file("FileData", "b.png")),
            node("Spine", 70, file("FileData", "boss.json")));
    Scene scene = SceneFormat.open(fight);
    OptimizerInput input = OptimizerInput.of(scene, fight, scene.naturalView(null));

    try (Optimizer optimizer =
        Optimizer.search(input, OptimizerOptions.DEFAULT, backend, Progress.NONE)) {
      WrittenCopy copy = optimizer.writeCopy(temporary.resolve("out"));

      assertThat(copy.warnings()).singleElement().asString().contains(": Fight.csd:", "\"n70\"");
      assertThat(copy.scene().resolveSibling("boss.atlas")).exists();
      assertThat(copy.scene().resolveSibling("deep.png")).exists();
    }
  }

  @Test
  void anAbsolutePathInASceneBecomesRelativeInTheCopy() throws IOException {
    Path file =
        csd(
            "Far.csd",
            "",
            node("Sprite", 10, file("FileData", source.resolve("a.png").toString())));
    Scene scene = SceneFormat.open(file);
    OptimizerInput input = OptimizerInput.of(scene, file, scene.naturalView(null));

    try (Optimizer optimizer =
        Optimizer.search(input, OptimizerOptions.DEFAULT, backend, Progress.NONE)) {
      assertThat(optimizer.writeCopy(temporary.resolve("out")).scene())
          .content()
          .contains("Path=\"a.png\"");
    }
  }

  @Test
  void aCopyThatWouldStillReadTheOriginalsFilesIsRefused() throws IOException {
    write(
        "far.tmx",
        "<map><tileset><image source='" + source.resolve("a.png") + "'/></tileset></map>");
    Path file = csd("Far.csd", "", node("GameMap", 10, file("FileData", "far.tmx")));

    assertThatThrownBy(() -> optimize(file))
        .hasMessageContainingAll("far.tmx: ", "by an absolute path");
  }

  @Test
  void scenesOfOneNameShareAnOutputFolder() throws IOException {
    Path twin = Files.copy(menu, source.resolve("Menu.csd"));
    List<Path> copies = new ArrayList<>();
    for (Path file : List.of(menu, twin)) {
      Scene scene = SceneFormat.open(file);
      OptimizerInput input = OptimizerInput.of(scene, file, scene.naturalView(null));
      try (Optimizer optimizer =
          Optimizer.search(input, OptimizerOptions.DEFAULT, backend, Progress.NONE)) {
        copies.add(optimizer.writeCopy(temporary.resolve("out")).scene());
      }
    }

    for (Path copy : copies) {
      assertThat(SceneFormat.open(copy).record().drawCount()).as("%s", copy).isEqualTo(1);
    }
  }

  @Test
  void aMarkedImageThatItsSheetDoesNotListIsNotCalledMissing() throws IOException {
    String marked = "<FileData Type='MarkedSubImage' Path='b.png' Plist='S.plist' />";
    Path file =
        csd("M.csd", "", node("Sprite", 10, file("FileData", "a.png")), node("Sprite", 40, marked));

    assertThat(optimize(file).reasons()).singleElement().asString().contains(".csi does not list");
  }

  @Test
  void aFrameOfADamagedAtlasIsSaidToCrashTheGame() throws IOException {
    write("ui.plist", "<plist><dict>\n<<<<<<< HEAD");
    Path menu =
        csd(
            "Menu.csd",
            "",
            node("Sprite", 10, "<FileData Type='PlistSubImage' Path='on' Plist='ui.plist' />"));

    Scene scene = SceneFormat.open(menu);
    scene.record();

    assertThat(scene.problems()).anyMatch(problem -> problem.message().contains("engine crashes"));
  }
}
