package batchscope.inspector.pane;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.inspector.TestFrames;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.material.Texture;
import batchscope.renderer.problem.Problem;
import batchscope.renderer.problem.Severity;
import batchscope.renderer.text.Formatting;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;

class DiagnosisPanesTest extends PaneTest {
  @Test
  void whyExplainsOneNodeTwoNodesAndOneThatDrewNothing() {
    act(
        () -> {
          tabs.choose("why");
          inspection.selectCommand(1);
        });
    assertThat(texts("#why-answer"))
        .containsSubsequence(
            "Batch 1 began because",
            "the texture changed: blue.jpg → red.png",
            "It ended because",
            "coin (command 4)");
    assertThat(texts("#order")).contains("global Z 2 runs after Z = 0, lowest first");

    act(() -> inspection.addCommand(4));
    assertThat(texts("#why-answer"))
        .contains("hero and coin have the same material, but a batch ends between them.");
    click("enemy (command 2)");
    assertThat(inspection.command()).isEqualTo(2);

    act(() -> inspection.selectNodes(List.of(99L)));
    assertThat(texts("#why-answer")).containsExactly("ghost is hidden.");
  }

  @Test
  void problemsComeWorstFirstAndSelectTheirNode() {
    Frame frame = TestFrames.sample();
    act(
        () -> {
          inspection.open(
              frame,
              List.of(
                  new Problem(Severity.HINT, "slow", frame.command(4).source(), "Wasteful."),
                  new Problem(Severity.ERROR, Problem.MISSING_FILE, null, "Gone.")));
          tabs.choose("problems");
        });
    assertThat(tabs.getSelectionModel().getSelectedItem().getText()).isEqualTo("Problems (2)");

    click(cell("#problem-rows", 1));
    assertThat(inspection.selected().label()).isEqualTo("coin (command 4)");
  }

  @Test
  void theNodesOfOneCauseLieBeneathOneRow() {
    Frame frame = TestFrames.sample();
    act(
        () -> {
          inspection.open(
              frame,
              List.of(
                  new Problem(Severity.HINT, "slow", frame.command(1).source(), "Wasteful."),
                  new Problem(Severity.HINT, "slow", frame.command(4).source(), "Wasteful.")));
          tabs.choose("problems");
        });
    assertThat(tabs.getSelectionModel().getSelectedItem().getText()).isEqualTo("Problems (1)");
    assertThat(texts("#problem-rows")).contains("2 nodes").doesNotContain("coin");

    click("#problem-rows .disclosure");
    click(cell("#problem-rows", 2));
    assertThat(inspection.selected().label()).isEqualTo("coin (command 4)");
  }

  @Test
  void texturesFollowTheCommandAndShowTexels() {
    act(
        () -> {
          tabs.choose("textures");
          inspection.selectCommand(1);
        });
    assertThat(texts("#textures")).containsSequence("red.png", "8×8", "256 B", "3");
    click("#texture-canvas");
    assertThat(text("#texel")).contains("#ff0000ff");
    assertThat(middleOfCanvas()).isEqualTo(Color.RED);
    click("#channels-G");
    assertThat(middleOfCanvas()).isEqualTo(Color.BLACK);
    click("#texture-actual");
    assertThat(text("#texture-zoom")).isEqualTo("100%");

    click(cell("#texture-users", 2));
    assertThat(inspection.command()).isEqualTo(4);

    Frame withTarget =
        new TestFrames().sprite("canvas", Texture.renderTarget("canvas", 4, 4)).end();
    act(() -> inspection.open(withTarget, List.of()));
    click("#texture-canvas");
    assertThat(text("#texel")).contains(Formatting.color(TARGET_COLOR));
  }

  /** A little aside, where no UV edge runs. */
  private Color middleOfCanvas() {
    Node canvas = lookup("#texture-canvas").query();
    Image image = WaitForAsyncUtils.waitForAsyncFx(5000, () -> canvas.snapshot(null, null));
    return image
        .getPixelReader()
        .getColor((int) image.getWidth() / 2 + 20, (int) image.getHeight() / 2 + 20);
  }
}
