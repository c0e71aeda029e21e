package batchscope.app.project;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.app.window.WindowFixture;
import batchscope.renderer.material.Pixels;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
}
