package batchscope.inspector.pane;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import batchscope.inspector.TestFrames;
import batchscope.renderer.frame.Frame;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class FrameListTest extends PaneTest {
  @Test
  void rowsSelectCommandsAndBatchesAndSwitchThemOff() {
    assertThat(texts("#frame-rows"))
        .containsSubsequence("2 commands", "hero", "red.png", "enemy")
        .anyMatch(text -> text.startsWith("began because the texture changed: blue.jpg → red.png"));

    click(cell("#frame-rows", 3));
    assertThat(inspection.selected().label()).isEqualTo("hero (command 1)");
    type(KeyCode.LEFT);
    assertThat(inspection.command()).isZero();
    type(KeyCode.RIGHT, KeyCode.S);
    assertThat(inspection.muting().skipped(inspection.frame()).stream())
        .containsExactly(0, 2, 4, 6);
    click("#draw-all");

    click(cell("#frame-rows", 2));
    assertThat(inspection.command()).isEqualTo(2);
    type(KeyCode.SPACE);
    assertThat(inspection.muting().skipped(inspection.frame()).stream()).containsExactly(1, 2);
    type(KeyCode.ENTER);
    assertThat(texts("#frame-rows")).contains("sky", "2 commands").doesNotContain("hero");
  }

  @Test
  void searchAndCauseNarrowTheListAndTotalsFollow() {
    TextField search = lookup("#frame-search").query();
    act(() -> search.setText("RED.png  co"));
    assertThat(texts("#frame-rows")).contains("coin").doesNotContain("sky", "hero");

    ChoiceBox<String> cause = lookup("#frame-cause").query();
    act(
        () -> {
          search.clear();
          cause.setValue("Cause: queue-group");
          tabs.measurements().setOverdraw(inspection.frame(), 1.25);
          tabs.measurements()
              .setBatchTimes(inspection.frame(), new long[] {0, 0, 500_000, 250_000});
        });
    assertThat(texts("#frame-rows")).contains("glow", "0.250 ms").doesNotContain("coin");
    assertThat(text("#totals"))
        .isEqualTo(
            "1 match · 4 draws · 30 vertices · 776 B in 3 textures · overdraw 1.25× · 0.750 ms");

    act(() -> inspection.update(TestFrames.sample(), List.of()));
    assertThat(text("#totals")).endsWith("textures");
  }

  @Test
  void aHugeFrameHasCellsOnlyForWhatIsInViewAndScrollsToTheSelection() {
    TestFrames frames = new TestFrames();
    for (int sprite = 0; sprite < 100_000; sprite++) {
      frames.sprite("s" + sprite, sprite % 2 == 0 ? TestFrames.RED : TestFrames.BLUE);
    }
    Frame frame = frames.end();
    act(() -> inspection.open(frame, List.of()));

    for (int command : new int[] {77_777, 99_999, 3}) {
      act(() -> inspection.selectCommand(command));
      awaitPulse();
      assertThat(texts("#frame-rows")).contains("s" + command);
    }
    assertThat(lookup(".list-cell").queryAll()).hasSizeLessThan(60);

    act(
        () -> {
          inspection.selectCommand(55_555);
          tabs.choose("why");
        });
    awaitPulse();
    assertThat(texts("#order")).contains("s55555");
  }

  private void awaitPulse() {
    CompletableFuture<Void> pulse = new CompletableFuture<>();
    interact(
        () -> {
          tabs.getScene().addPostLayoutPulseListener(() -> pulse.complete(null));
          Platform.requestNextPulse();
        });
    pulse.join();
  }

  @Test
  void aBatchsTimeStandsUnderItsOwnTitle() {
    act(() -> tabs.measurements().setBatchTimes(inspection.frame(), new long[] {7000, 0, 0, 0}));

    assertThat(rightEdge("0.007 ms")).isCloseTo(rightEdge("Time"), within(2.0));
  }

  private double rightEdge(String text) {
    return bounds(lookup(text).queryLabeled()).query().getMaxX();
  }
}
