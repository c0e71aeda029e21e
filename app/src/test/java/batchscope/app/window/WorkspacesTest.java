package batchscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.app.document.Document;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.scene.control.SplitPane;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WorkspacesTest extends WindowFixture {
  private Document document;

  @BeforeEach
  void openAScene() throws Exception {
    String scene = "{'format': 1, 'size': [64, 64], 'root': {'type': 'LayerColor', 'id': 1}}";
    document = open(writeScene("a.scene.json", scene));
  }

  private void resize(double width, double height) throws Exception {
    interact(
        () -> {
          // The system's frame, where there is one, comes on top.
          stage.setWidth(width + stage.getWidth() - stage.getScene().getWidth());
          stage.setHeight(height + stage.getHeight() - stage.getScene().getHeight());
        });
    Region area = lookup("#centre").query();
    await(() -> area.getWidth() == width && !area.isNeedsLayout(), true);
  }

  @Test
  void designGivesTheCanvasMostOfTheWindowAndKeepsTheSelection() throws Exception {
    resize(1280, 800);
    interact(() -> document.inspection().selectNodes(List.of(1L)));
    push(KeyCode.F8);

    await(() -> viewport.getWidth() * viewport.getHeight() >= 0.6 * 1280 * 800, true);
    assertThat(document.inspection().nodes()).containsExactly(1L);
  }

  @Test
  void dividersComeBackFromAWindowThatPushedThemAside() throws Exception {
    SplitPane split = lookup("#dividers0").query();
    drag("#dividers0 > .split-pane-divider")
        .dropTo(stage.getX() + 500, stage.getY() + stage.getHeight() - 2);
    Bounds tabs = bounds(lookup("#problems-tab").<Region>query()).query();
    assertThat(tabs.getMaxY())
        .isLessThan(bounds(lookup("#status-bar").<Region>query()).query().getMinY());

    double share = split.getDividerPositions()[0];
    resize(730, 530);
    assertThat(split.getDividerPositions()[0]).isLessThan(share - 0.02);
    resize(1100, 720);
    await(() -> Math.abs(split.getDividerPositions()[0] - share) < 0.005, true);
  }

  @Test
  void suggestionsBorrowRoomForTheirPicturesAndGiveItBack() throws Exception {
    SplitPane split = lookup("#dividers0").query();
    double share = split.getDividerPositions()[0];
    clickOn("#suggestions-tab");
    await(() -> split.getDividerPositions()[0] < share - 0.2, true);
    clickOn("#problems-tab");
    await(() -> Math.abs(split.getDividerPositions()[0] - share) < 0.005, true);
  }
}
