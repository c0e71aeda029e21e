package batchscope.inspector.pane;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.inspector.TestFrames;
import batchscope.inspector.model.Inspection;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Programs;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;

class CommandPanesTest extends PaneTest {
  @Test
  void theStepperMovesTheCommandPane() {
    assertThat(text("#step-place")).isEqualTo("all of 7 commands");
    click("#next-batch");
    click("#next-command");

    assertThat(text("#step-place")).isEqualTo("command 1 of 0–6");
    assertThat(text("#command-title")).isEqualTo("hero");
    assertThat(text("#fact-material-id")).isEqualTo(Material.forSprite(TestFrames.RED).hexId());
    assertThat(text("#fact-texture")).isEqualTo("art/red.png");
    assertThat(text("#fact-blend")).isEqualTo("ONE, ONE_MINUS_SRC_ALPHA");
    assertThat(text("#fact-mv-matrix"))
        .startsWith("1.000  0.000  0.000  30.00\n0.000  1.000  0.000  40.00\n");
    assertThat(texts("#fact-batch")).containsExactly("of 0–3, commands 1–2", "1");
    assertThat(lookup(".value").<Node>queryAll())
        .filteredOn(
            value -> value.getPseudoClassStates().contains(PseudoClass.getPseudoClass("changed")))
        .map(Node::getId)
        .containsExactlyInAnyOrder("fact-material-id", "fact-texture", "fact-blend");

    click("#copy-command");
    assertThat(clipboard()).contains("hero (command 1)", "Translation\t30, 40, 0");

    click("#scrubber");
    assertThat(text("#fact-does")).isEqualTo("begin scissor 50×50 at 0, 0");
    type(KeyCode.END);
    assertThat(text("#command-title")).isEqualTo("glow");

    act(() -> inspection.selectNodes(List.of(99L)));
    assertThat(texts("#command-pane")).contains("ghost is hidden.");
  }

  @Test
  void geometryShowsVerticesBeforeAndAfterTheMatrixAndMarksOne() {
    act(
        () -> {
          tabs.choose("geometry");
          inspection.selectCommand(1);
        });
    assertThat(texts("#vertices"))
        .containsSequence("2", "100.00", "100.00", "0.00", "130.00", "140.00");

    click(cell("#indices", 4));
    assertThat(inspection.vertex()).isEqualTo(2);
    push(KeyCode.SHORTCUT, KeyCode.C);
    assertThat(clipboard()).isEqualTo("4\t2\n");

    act(() -> inspection.selectCommand(0));
    assertThat(texts("#vertices")).contains("100.00").doesNotContain("130.00");
    assertThat(inspection.vertex()).isEqualTo(Inspection.NONE);
  }

  @Test
  void shadersAreMadeLazilyAndShowTheSource() throws Exception {
    assertThat(lookup("#shader-pane").tryQuery()).isEmpty();
    act(
        () -> {
          inspection.selectCommand(0);
          tabs.choose("shaders");
        });

    WaitForAsyncUtils.waitFor(
        20,
        TimeUnit.SECONDS,
        () ->
            WaitForAsyncUtils.asyncFx(() -> lookup("#fragment-shader").tryQuery().isPresent())
                .get());
    assertThat(lookup("#fragment-shader").queryAs(CodeArea.class).getText())
        .isEqualTo(Programs.SPRITE.fragment().source());
  }
}
