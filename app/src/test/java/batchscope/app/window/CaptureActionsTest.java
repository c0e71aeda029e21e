package batchscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.app.cli.CliRun;
import batchscope.app.document.Document;
import batchscope.inspector.control.RowTable;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.problem.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CaptureActionsTest extends WindowFixture {
  private static final String SCENE =
      """
      {'format': 1, 'size': [60, 40], 'root': {'type': 'Node', 'children': [
        {'type': 'Sprite', 'name': 'left', 'image': 'red.png', 'position': [20, 20]}, %s
        {'type': 'Sprite', 'name': 'right', 'image': 'red.png', 'position': [55, 35]}]}}
      """;
  private static final String GEM =
      "{'type': 'Sprite', 'name': 'gem', 'image': 'blue.png', 'position': [30, 20]},";

  private CaptureActions captures;

  @BeforeEach
  void prepare() throws IOException {
    writeImage("red.png", Pixels.filled(30, 10, 0xff0000ff));
    writeImage("blue.png", Pixels.filled(10, 10, 0x0000ffff));
    captures = new CaptureActions(stage, workspace, renderer, dialogs);
  }

  private Color middleOf(String query) {
    Image image = lookup(query).<Node>query().snapshot(null, null);
    return image.getPixelReader().getColor((int) image.getWidth() / 2, (int) image.getHeight() / 2);
  }

  @Test
  void aSavedCaptureOpensWithoutItsAssetsAndWithEachProblemOnce() throws Exception {
    // Without the gem between them, the two would share a draw on the white texture.
    String flawed =
        "{'type': 'Sprite', 'position': [5, 5]}," + GEM + "{'type': 'Sprite', 'image': 'no.png'},";
    Document scene = open(writeScene("a.scene.json", SCENE.formatted(flawed)));
    List<Problem> problems = scene.inspection().problems();
    assertThat(problems).extracting(Problem::code).containsExactly("missing-file", "empty-sprite");
    Path file = folder.resolve("a.bscap");

    interact(() -> captures.save(scene, file));
    await(workspace.note()::get, "Saved a.bscap.");
    interact(workspace::closeAll);
    Files.delete(folder.resolve("red.png"));

    assertThat(open(file).inspection().problems()).isEqualTo(problems);
    awaitPixel(55, 35, Color.RED);
  }

  @Test
  void failuresAreShownInTheWindow() throws Exception {
    Document scene = open(writeScene("a.scene.json", SCENE.formatted("")));

    interact(() -> captures.save(scene, folder.resolve("nowhere/a.bscap")));
    await(() -> workspace.failure().get() != null, true);
    assertThat(text("#failure-text")).contains("not saved", "no such file or folder");

    Path bad = Files.writeString(folder.resolve("bad.bscap"), "text");
    interact(() -> captures.compare(scene, bad));
    await(workspace.failure()::get, bad + ": this is not a Batchscope capture");
  }

  @Test
  void aComparisonShowsListAndPicturesSelectsCommandsAndFollowsTheScene() throws Exception {
    Path baseline = folder.resolve("before.bscap");
    CliRun.ok("capture", writeScene("a.scene.json", SCENE.formatted("")), "-o", baseline);
    Document scene = open(writeScene("a.scene.json", SCENE.formatted(GEM)));

    interact(() -> captures.compare(scene, baseline));
    await(() -> lookup("#compare-pane").tryQuery().isPresent(), true);
    await(() -> text("#compare-pixels"), "100 pixels differ, by up to 255 levels");
    assertThat(text("#compare-totals")).startsWith("2 differences · 1 → 3 draw calls");
    assertThat(lookup("#differences").<RowTable>query().text())
        .contains("split\tbatch 0", "added\tgem");
    await(() -> middleOf("#before-picture"), Color.RED);
    await(() -> middleOf("#after-picture"), Color.BLUE);
    await(() -> middleOf("#difference-picture"), Color.MAGENTA);

    clickOn("added");
    await(scene.inspection()::command, 1);

    writeScene("a.scene.json", SCENE.formatted(""));
    await(() -> text("#compare-pixels"), "the pictures are the same");
    assertThat(text("#compare-totals")).startsWith("0 differences");

    interact(workspace::closeAll);
    await(() -> lookup("#compare-pane").tryQuery().isPresent(), false);
  }

  @Test
  void aBackdropIsNeitherCapturedNorCompared() throws Exception {
    Document scene = open(writeScene("a.scene.json", SCENE.formatted("")));
    interact(() -> scene.previewOver(batchscope.scenes.value.Color.parse("#ff00ff")));
    Path capture = folder.resolve("a.bscap");
    interact(() -> captures.save(scene, capture));
    await(workspace.note()::get, "Saved a.bscap.");
    CliRun.ok("diff", capture, scene.file());

    interact(() -> captures.compare(scene, capture));
    await(() -> lookup("#compare-pane").tryQuery().isPresent(), true);
    await(() -> text("#compare-pixels"), "the pictures are the same");
    dialogs.answer(folder.resolve("same.csv"));
    clickOn("#export-comparison");
    await(() -> text("#compare-detail").startsWith("Exported same.csv"), true);

    interact(lookup("#compare-pane").query().getScene().getWindow()::hide);
    awaitPixel(2, 2, Color.MAGENTA);
  }

  @Test
  void closingTheWindowWaitsForASave() throws Exception {
    Document scene = open(writeScene("a.scene.json", SCENE.formatted("")));
    Path file = folder.resolve("a.bscap");

    interact(
        () -> {
          captures.save(scene, file);
          stage.hide();
          assertThat(file).exists();
        });
  }
}
