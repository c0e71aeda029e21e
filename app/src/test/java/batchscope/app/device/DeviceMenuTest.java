package batchscope.app.device;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.app.document.Document;
import batchscope.app.window.WindowFixture;
import batchscope.renderer.progress.Progress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;

class DeviceMenuTest extends WindowFixture {
  private static final String PINNED =
      """
      {'format': 1, 'size': [150, 100], 'root': {'type': 'Node', 'children': [
        {'type': 'Panel', 'size': [20, 20], 'position': [130, 80], 'background': 'COLOR',
         'backgroundColor': '#ff0000', 'layout': {'horizontalEdge': 'RIGHT', 'verticalEdge': 'TOP'}}]}}
      """;

  @Test
  void laysTheSceneOutForADeviceWithoutChangingWhatIsSaved() throws Exception {
    Document document = open(writeScene("pinned.scene.json", PINNED));
    List<String> before = saved(document);

    clickOn("#device").clickOn("Android 20:9   2400×1080");
    await(() -> document.viewState().view().width(), 223);
    awaitPixel(207, 90, Color.RED);
    awaitPixel(140, 90, Color.BLACK);
    clickOn("#device").clickOn("Portrait");
    awaitPixel(140, 315, Color.RED);
    assertThat(saved(document)).isEqualTo(before);
    assertThat(document.unsaved().get()).isFalse();

    clickOn("#device").clickOn("Design Size");
    awaitPixel(140, 90, Color.RED);
  }

  private List<String> saved(Document document) throws Exception {
    List<String> texts = new ArrayList<>();
    for (String name : List.of("copy.scene.json", "copy.csd")) {
      Path file = folder.resolve(name);
      WaitForAsyncUtils.asyncFx(
              () -> document.sceneFile().orElseThrow().draft(file).write(Progress.NONE))
          .get();
      texts.add(Files.readString(file).replaceAll(" ID=\"[^\"]*\"", ""));
    }
    return texts;
  }
}
