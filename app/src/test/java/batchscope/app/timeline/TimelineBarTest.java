package batchscope.app.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.app.document.Document;
import batchscope.app.window.WindowFixture;
import batchscope.scenes.edit.Edit;
import batchscope.scenes.tree.Node;
import java.nio.file.Files;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;

class TimelineBarTest extends WindowFixture {
  private static final String BLINK =
      """
      {'format': 1, 'size': [100, 100],
       'timeline': {'duration': 40, 'animations': [{'name': 'end_part', 'start': 30, 'end': 40}],
         'tracks': [{'node': 3, 'visible': [{'frame': 0, 'value': false},
           {'frame': 23, 'value': true}, {'frame': 24, 'value': false}]}]},
       'root': {'type': 'Node', 'id': 1, 'children': [
         {'type': 'LayerColor', 'id': 2, 'color': '#0000ff'},
         {'type': 'LayerColor', 'id': 3, 'color': '#ff0000', 'visible': false}]}}
      """;

  @Test
  void findsTheWorstFramePlaysAndComesBackToTheStoredPose() throws Exception {
    Document document = open(writeScene("blink.scene.json", BLINK));
    await(() -> text("#worst-frame"), "▼ 2 draws at frame 23");

    await(() -> text("#peak-total"), "(peak 2)");
    clickOn("#peak-total");
    await(() -> text("#draw-total"), "2 draws");
    clickOn("#stored-pose");

    clickOn("#worst-mark");
    await(() -> text("#moment"), "frame 23 of 40 · 0.38 s");
    awaitPixel(50, 50, Color.RED);
    type(KeyCode.K);
    await(() -> text("#draw-total"), "1 draw");

    clickOn("#clips").clickOn("end_part   30–40");
    await(() -> text("#worst-frame"), "▼ 1 draw at frame 30");
    clickOn("#loop").clickOn("#play");
    await(() -> text("#moment"), "frame 40 of 40 · 0.67 s");

    clickOn("#stored-pose");
    await(() -> document.viewState().time().get(), null);
    assertThat(document.history().isSaved()).isTrue();

    Node flash = document.scene().get().find(3).orElseThrow();
    interact(() -> document.history().perform("Delete", Edit.remove(flash)));
    await(() -> text("#worst-frame"), "▼ 1 draw at frame 30");
    clickOn("#clips").clickOn("Whole timeline   0–40");
    await(() -> text("#worst-frame"), "▼ 1 draw at frame 0");
  }

  @Test
  void showsOnlyWhereSomethingMoves() throws Exception {
    String scene =
        """
        {'format': 1, 'size': [64, 64], 'programs': {'p': {'fragment': '%s'}},
         'root': {'type': 'Sprite', 'size': [64, 64], 'program': 'p'}}
        """;
    Files.writeString(folder.resolve("still.fsh"), "void main() { gl_FragColor = vec4(1.0); }");
    Files.writeString(folder.resolve("pulse.fsh"), "void main() { gl_FragColor = CC_SinTime; }");
    open(writeScene("still.scene.json", scene.formatted("still.fsh")));
    assertThat(lookup("#timeline").query().isVisible()).isFalse();
    open(writeScene("pulse.scene.json", scene.formatted("pulse.fsh")));
    await(() -> text("#clips"), "First 10.0 s");
    assertThat(lookup("#timeline").query().isVisible()).isTrue();
  }
}
