package batchscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.app.document.Document;
import batchscope.inspector.analysis.shape.Picking;
import batchscope.inspector.control.RowTable;
import batchscope.renderer.command.Source;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.frame.GameNode;
import batchscope.scenes.sample.Sample;
import java.util.List;
import javafx.scene.control.TreeView;
import org.junit.jupiter.api.Test;

class GameCaptureWindowTest extends WindowFixture {
  @Test
  void aClickOnAPixelFindsItsNodeInTheGamesTree() throws Exception {
    Document document = open(Sample.RUNNING_GAME.copyTo(folder));
    Frame frame = document.inspection().frame();
    int x = frame.setup().camera().width() / 2;
    int y = frame.setup().camera().height() / 2;
    Source top =
        frame.command(Picking.at(frame, x + 0.5f, y + 0.5f, command -> true).get(0)).source();
    TreeView<GameNode> tree = lookup("#game-nodes").query();

    clickOn(onScreen(x, y));
    await(() -> document.inspection().nodes(), List.of(top.id()));
    await(() -> tree.getSelectionModel().getSelectedItem().getValue().source(), top);
    assertThat(text("#fact-node")).endsWith(" / " + top.label());

    clickOn("#node-tab");
    await(() -> lookup("#game-node").<RowTable>query().text().contains("Position"), true);

    interact(() -> tree.getSelectionModel().selectFirst());
    assertThat(document.inspection().nodes())
        .containsExactly(frame.game().orElseThrow().nodes().get(0).source().id());
  }
}
