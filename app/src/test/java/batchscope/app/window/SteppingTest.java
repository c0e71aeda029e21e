package batchscope.app.window;

import static javafx.scene.paint.Color.BLACK;
import static javafx.scene.paint.Color.BLUE;
import static javafx.scene.paint.Color.MAGENTA;
import static javafx.scene.paint.Color.RED;
import static org.assertj.core.api.Assertions.assertThat;

import batchscope.app.document.Document;
import batchscope.app.viewport.RenderThread;
import batchscope.inspector.analysis.CommandMuting;
import batchscope.renderer.material.Pixels;
import batchscope.scenes.tree.Node;
import java.util.List;
import javafx.scene.control.TreeView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.shape.Path;
import org.junit.jupiter.api.Test;

/** Runs on the DriftFX surface with {@code -Ddriftfx.jar=FILE}, and otherwise on PixelBuffer. */
class SteppingTest extends WindowFixture {
  private Document openFourSprites() throws Exception {
    writeImage("red.png", Pixels.filled(20, 20, 0xff0000ff));
    writeImage("half.png", new Pixels(2, 1, new byte[] {0, 0, -1, -1, 0, 0, 0, 0}));
    writeImage("blue.png", Pixels.filled(20, 20, 0x0000ffff));
    return open(
        writeScene(
            "four.scene.json",
            """
            {'format': 1, 'size': [120, 80], 'root': {'type': 'Node', 'name': 'stage', 'children': [
              {'type': 'Sprite', 'name': 'first', 'image': 'red.png', 'position': [20, 60]},
              {'type': 'Sprite', 'name': 'second', 'image': 'red.png', 'position': [60, 20]},
              {'type': 'Sprite', 'name': 'glow', 'image': 'blue.png', 'position': [70, 20],
               'blend': 'ADDITIVE'},
              {'type': 'Sprite', 'name': 'veil', 'image': 'half.png', 'position': [10, 60],
               'size': [40, 10]}]}}
            """));
  }

  @Test
  void stepsThroughTheFrameEvenInsideABatch() throws Exception {
    Document document = openFourSprites();
    String surface = System.getProperty("driftfx.jar") == null ? "PixelBuffer" : "DriftFX";
    assertThat(text("#surface")).startsWith(surface);
    assertThat(text("#draw-total")).isEqualTo("3 draws");
    awaitPixel(65, 20, MAGENTA);

    clickOn("#next-command");
    awaitPixel(25, 60, RED);
    awaitPixel(25, 20, BLACK);
    awaitPixel(55, 20, BLACK);
    assertThat(text("#command-title")).contains("first");

    push(KeyCode.RIGHT);
    awaitPixel(65, 20, RED);
    String material = document.inspection().frame().command(0).material().hexId();
    assertThat(text("#fact-material-id")).isEqualTo(material);
    assertThat(text("#fact-texture")).contains("red.png");
    assertThat(text("#command-pane .batch-chip")).isEqualTo("0");
    assertThat(text("#fact-batch")).endsWith("commands 0–1");
    assertThat(text("#fact-translation")).startsWith("50, 10");

    push(KeyCode.SHIFT, KeyCode.RIGHT);
    awaitPixel(65, 20, MAGENTA);
    assertThat(text("#fact-material-id")).isNotEqualTo(material);
    assertThat(text("#fact-blend")).isEqualTo("SRC_ALPHA, ONE");
    assertThat(selectedRows()).containsExactly("glow");

    push(KeyCode.COMMA);
    awaitPixel(75, 20, BLACK);
    push(KeyCode.ESCAPE);
    awaitPixel(75, 20, BLUE);
    assertThat(selectedRows()).isEmpty();

    interact(() -> document.inspection().setMuting(CommandMuting.NONE.toggleOff(1, 2)));
    awaitPixel(65, 20, BLUE);
    awaitPixel(25, 60, RED);
    interact(() -> document.inspection().setMuting(CommandMuting.NONE));
    awaitPixel(65, 20, MAGENTA);
  }

  @Test
  void aClickInThePictureOrTheTreeSelectsEverywhere() throws Exception {
    Document document = openFourSprites();

    clickOn(onScreen(25, 60));
    await(document.inspection()::command, 0);
    assertThat(selectedRows()).as("the veil is clear there").containsExactly("first");

    clickOn(lookup("#scene-tree").lookup("glow").<javafx.scene.Node>query());
    await(document.inspection()::command, 2);
    assertThat(text("#command-title")).contains("glow");
    awaitPixel(75, 20, BLUE);
    Path outline = lookup(".outline").query();
    assertThat(
            viewport
                .view()
                .toViewport(70, 20)
                .distance(
                    outline.getBoundsInLocal().getCenterX(),
                    outline.getBoundsInLocal().getCenterY()))
        .isLessThan(0.5);

    clickOn(onScreen(110, 70));
    await(document.inspection()::nodes, List.of());
  }

  @Test
  void pixelsStayCrispThroughZoomPanAndResizeAndIdleDrawsNothing() throws Exception {
    Document document = openFourSprites();
    interact(() -> document.panZoom().zoomTo(8, 100, 100));
    drag(onScreen(20, 60)).moveBy(40, 30).drop();
    for (int width : new int[] {1001, 1100}) {
      interact(() -> stage.setWidth(width));
      await(() -> stage.getScene().getWidth() > 1050, width > 1050);
      awaitPixel(29, 69, RED);
      awaitPixel(30, 69, BLACK);
      awaitPixel(29, 70, BLACK);
    }
    assertThat(document.inspection().nodes()).as("a drag is no click").isEmpty();

    RenderThread.Shown last = renderer.shown().get();
    moveTo(onScreen(25, 66));
    await(() -> text("#pointer"), "x 25  y 66");
    assertThat(renderer.shown().get()).isSameAs(last);
  }

  @Test
  void aStepInsideARenderTextureShowsThatTexture() throws Exception {
    writeImage("red.png", Pixels.filled(20, 20, 0xff0000ff));
    Document document =
        open(
            writeScene(
                "target.scene.json",
                """
                {'format': 1, 'size': [120, 80], 'root': {'type': 'RenderTexture', 'name': 'mirror',
                  'size': [40, 40], 'position': [90, 50], 'children': [
                  {'type': 'Sprite', 'name': 'inside', 'image': 'red.png', 'position': [10, 30]}]}}
                """));
    awaitPixel(10, 30, BLACK);

    clickOn(lookup("#scene-tree").lookup("inside").<javafx.scene.Node>query());
    awaitPixel(10, 30, RED);
    assertThat(text(".viewport-note")).contains("40×40");
    int command = document.inspection().command();
    clickOn(onScreen(10, 30));
    assertThat(document.inspection().command()).isEqualTo(command);
  }

  private List<String> selectedRows() {
    TreeView<Node> tree = lookup("#scene-tree .tree-view").query();
    return tree.getSelectionModel().getSelectedItems().stream()
        .map(item -> item.getValue().name())
        .toList();
  }

  @Test
  void theTreeShowsItsLastRowOnceThatIsSelected() throws Exception {
    String nodes = "{'type': 'Node'},".repeat(3000) + "{'type': 'LayerColor', 'name': 'last'}";
    String scene = "{'format': 1, 'size': [9, 9], 'root': {'type': 'Node', 'children': [%s]}}";
    interact(open(writeScene("long.scene.json", scene.formatted(nodes))).inspection()::lastCommand);

    VirtualFlow<?> rows = lookup("#scene-tree .virtual-flow").query();
    await(() -> rows.getLastVisibleCell().isSelected(), true);
  }
}
