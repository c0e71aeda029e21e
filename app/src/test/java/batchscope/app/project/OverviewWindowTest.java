package batchscope.app.project;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.app.window.WindowFixture;
import batchscope.renderer.material.Pixels;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import org.junit.jupiter.api.Test;

class OverviewWindowTest extends WindowFixture {
  private void writeStudioScene(String name, String... images) throws IOException {
    StringBuilder nodes = new StringBuilder();
    for (String image : images) {
      writeImage(image, Pixels.filled(8, 8, image.hashCode() | 0xff));
      nodes.append(
          "<N ctype='SpriteObjectData'><Scale ScaleX='1' ScaleY='1'/><FileData Path='%s'/></N>"
              .formatted(image));
    }
    Files.writeString(
        folder.resolve(name),
        "<GameFile><Content><Content><ObjectData><Size X='64' Y='64'/><Children>"
            + nodes
            + "</Children></ObjectData></Content></Content></GameFile>");
  }

  @Test
  void listsTheCostliestSceneFirstExportsAReportAndOpensAScene() throws Exception {
    writeStudioScene("Cheap.csd", "a.png");
    writeStudioScene("Dear.csd", "a.png", "b.png", "a.png");
    open(folder);

    clickOn("#show-overview");
    await(
        () -> text("#overview-totals").replaceAll(", [^,]*B( of textures)?", ""),
        "2 scenes, 4 draw calls. Optimised: 2 draw calls");
    SceneTable table = lookup("#overview-scenes").query();
    assertThat(table.getItems())
        .extracting(scene -> scene.name().text())
        .containsExactly("Dear.csd", "Cheap.csd");

    Path report = userFolder.resolve("report.html");
    dialogs.answer(report);
    clickOn("#overview-report");
    await(() -> text("#overview-status"), "Exported " + report);
    assertThat(report).content().contains("Dear.csd after");

    doubleClickOn(from(table).lookup("Dear.csd").<Node>query());
    await(
        () -> workspace.document().get() == null ? null : workspace.document().get().file(),
        folder.resolve("Dear.csd"));
    assertThat(table.getScene().getWindow().isShowing()).isFalse();
  }

  /** Asks for the reports as a new count begins, and so before the savings are known. */
  private void exportDuringCount(OverviewModel model, List<Path> reports) throws Exception {
    interact(
        () -> {
          model.refresh();
          reports.forEach(report -> model.exportReport(report, workspace.writes()));
        });
    await(() -> reports.stream().allMatch(Files::exists) && !workspace.writes().isBusy(), true);
  }

  @Test
  void everyReportThatWaitsIsWrittenWithTheSavingsOrOnceTheCountFails() throws Exception {
    writeStudioScene("Dear.csd", "a.png", "b.png", "a.png");
    Path project =
        Files.writeString(
            folder.resolve("Game.ccs"),
            "<Solution><SolutionFolder><Group><RootFolder Name='.'><Project Name='Dear.csd'/></RootFolder></Group></SolutionFolder></Solution>");
    Path sources = Files.createDirectory(folder.resolve("cocosstudio"));
    for (String name : List.of("Dear.csd", "a.png", "b.png")) {
      Files.move(folder.resolve(name), sources.resolve(name));
    }
    OverviewModel model = new OverviewModel(project);
    List<Path> reports = List.of(userFolder.resolve("one.html"), userFolder.resolve("two.html"));

    exportDuringCount(model, reports);
    assertThat(reports)
        .allSatisfy(report -> assertThat(report).content().contains("Dear.csd after"));

    Files.delete(project);
    Path late = userFolder.resolve("late.html");
    exportDuringCount(model, List.of(late));
    assertThat(late).content().contains("Dear.csd").doesNotContain("Dear.csd after");
  }
}
