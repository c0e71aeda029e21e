package batchscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.app.document.Document;
import batchscope.inspector.analysis.CommandMuting;
import batchscope.inspector.analysis.overlay.Overlay;
import batchscope.inspector.analysis.pixel.Pixel;
import batchscope.inspector.control.RowTable;
import batchscope.renderer.material.Pixels;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;

class PixelHistoryWindowTest extends WindowFixture {
  private Document openThreeLayers() throws Exception {
    writeImage("red.png", Pixels.filled(40, 40, 0xff0000ff));
    writeImage("blue.png", Pixels.filled(40, 40, 0x0000ffff));
    return open(
        writeScene(
            "layers.scene.json",
            """
            {'format': 1, 'size': [120, 80], 'root': {'type': 'Node', 'children': [
              {'type': 'Sprite', 'name': 'ground', 'image': 'red.png', 'position': [50, 40]},
              {'type': 'ClippingRect', 'rect': [0, 0, 40, 80], 'children': [
                {'type': 'Sprite', 'name': 'cut', 'image': 'red.png', 'position': [50, 40]}]},
              {'type': 'Sprite', 'name': 'glow', 'image': 'blue.png', 'position': [70, 40],
               'blend': 'ADDITIVE'}]}}
            """));
  }

  @Test
  void listsWhatTouchedTheClickedPixelAndGoesToACommand() throws Exception {
    Document document = openThreeLayers();
    clickOn("#pixel-tab");
    push(KeyCode.TAB).push(KeyCode.ENTER);
    await(document.inspection()::pixel, new Pixel(null, 0, 0));
    push(KeyCode.UP);
    await(document.inspection()::pixel, new Pixel(null, 1, 0));
    await(() -> text("#pixel-color"), "#000000ff");
    clickOn(onScreen(60, 40));
    await(() -> text("#pixel-color"), "#ff00ffff");

    assertThat(lookup("#touches").queryAs(RowTable.class).text().lines().skip(1))
        .containsExactly(
            "0\tground\tDrawn\t#000000ff\t#ff0000ff\tpremultiplied\t#ff0000ff",
            "2\tcut\tRejected by the scissor\t#ff0000ff\t#ff0000ff\t\t#ff0000ff",
            "4\tglow\tDrawn\t#ff0000ff\t#0000ffff\tadditive\t#ff00ffff");
    assertThat(lookup("#pixel-mark").queryAs(Node.class).isVisible()).isTrue();

    clickOn("Rejected by the scissor");
    await(document.inspection()::command, 2);
    awaitPixel(65, 50, Color.RED);

    doubleClickOn(lookup("#pixel-x .text-field").queryAs(Node.class));
    type(KeyCode.DIGIT1, KeyCode.DIGIT3, KeyCode.DIGIT0, KeyCode.ENTER);
    await(document.inspection()::pixel, new Pixel(null, 119, 40));
    await(() -> text("#pixel-color"), "#000000ff");
    assertThat(viewport.look().get()).isEqualTo(Overlay.NONE);
  }

  @Test
  void showsOverlaysAndFiguresAndLeavesOutWhatIsSwitchedOff() throws Exception {
    Document document = openThreeLayers();
    await(() -> text("#totals").matches(".*overdraw 0\\.38×.*s"), true);

    clickOn("#overlay").clickOn("Overdraw");
    await(viewport::isUpToDate, true);
    assertThat(text("#legend-summary")).isEqualTo("0.38× on average, 2× at most");

    push(KeyCode.DIGIT2);
    awaitPixel(60, 40, Color.MAGENTA);
    interact(() -> document.inspection().setMuting(CommandMuting.NONE.toggleOff(0, 1)));
    awaitPixel(60, 40, Color.BLUE);

    moveTo(onScreen(60, 40)).push(KeyCode.H);
    await(() -> lookup("Switched off").tryQuery().isPresent(), true);
    assertThat(text("#pixel-color")).isEqualTo("#0000ffff");
  }
}
