package batchscope.inspector.model;

import static batchscope.inspector.TestFrames.BLUE;
import static batchscope.inspector.TestFrames.RED;
import static org.assertj.core.api.Assertions.assertThat;

import batchscope.inspector.TestFrames;
import batchscope.inspector.analysis.CommandMuting;
import batchscope.inspector.analysis.FrameCommand;
import batchscope.inspector.pane.stepper.StepAction;
import batchscope.renderer.command.Action;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.material.Texture;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class InspectionTest {
  private final Inspection inspection = new Inspection();

  @BeforeEach
  void open() {
    inspection.open(TestFrames.sample(), List.of());
  }

  private List<Integer> visit(int times, Runnable step) {
    List<Integer> visited = new ArrayList<>();
    for (int i = 0; i < times; i++) {
      step.run();
      visited.add(inspection.command());
    }
    return visited;
  }

  @Test
  void stepsStopAtBothEnds() {
    assertThat(visit(8, inspection::nextCommand)).containsExactly(0, 1, 2, 3, 4, 5, 6, 6);
    assertThat(visit(4, inspection::previousBatch)).containsExactly(4, 2, 0, 0);
    assertThat(visit(4, inspection::nextBatch)).containsExactly(2, 4, 6, 6);
  }

  @Test
  void anEmptyFrameHasNoSteps() {
    inspection.open(new Frame(), List.of());

    for (StepAction step : StepAction.values()) {
      step.take(inspection);
      assertThat(inspection.selected()).isNull();
    }
  }

  @Test
  void theFrameIsDrawnUpToTheSelection() {
    assertThat(inspection.drawnCount()).isEqualTo(7);
    inspection.selectCommand(1);
    assertThat(inspection.drawnCount()).isEqualTo(2);
    inspection.stopsAtSelectionProperty().set(false);
    assertThat(inspection.drawnCount()).isEqualTo(7);
  }

  @Test
  void aNodeWithoutCommandsStaysSelected() {
    inspection.selectNodes(List.of(3L, 99L));

    assertThat(inspection.command()).isEqualTo(Inspection.NONE);
    assertThat(inspection.nodes()).containsExactly(3L, 99L);
  }

  @Test
  void selectionAndMutingFollowTheirNodesIntoTheNextFrame() {
    inspection.open(new TestFrames().sprite("a", RED).sprite("b", BLUE).end(), List.of());
    inspection.selectCommand(0);
    inspection.markVertex(3);
    inspection.setMuting(CommandMuting.NONE.toggleOff(1, 2));
    List<FrameCommand> seen = new ArrayList<>();
    inspection
        .frameProperty()
        .addListener((property, before, after) -> seen.add(inspection.selected()));

    inspection.update(
        new TestFrames().z(1).sprite("a", RED).z(0).sprite("b", BLUE).end(), List.of());

    assertThat(seen).map(FrameCommand::label).containsExactly("a (command 1)");
    assertThat(inspection.vertex()).isEqualTo(3);
    assertThat(inspection.muting().skipped(inspection.frame()).stream()).containsExactly(0);

    inspection.update(new Frame(), List.of());
    assertThat(inspection.nodes()).containsExactly(1L);
    assertThat(inspection.selected()).isNull();
  }

  @Test
  void aSoloSparesTheStencilAndTheSpriteThatShowsItsTarget() {
    Texture target = Texture.renderTarget("canvas", 8, 8);
    Frame frame =
        new TestFrames()
            .custom("canvas", new Action.BeginTarget(target))
            .sprite("solo", RED)
            .sprite("other", RED)
            .custom("canvas", new Action.EndTarget())
            .custom("clip", new Action.BeginStencil(false, 1))
            .sprite("shape", RED)
            .custom("clip", new Action.ApplyStencil())
            .sprite("canvas", target)
            .sprite("rest", RED)
            .end();

    assertThat(CommandMuting.NONE.toggleSolo(1, 2).skipped(frame).stream()).containsExactly(2, 8);
    assertThat(CommandMuting.NONE.toggleSolo(7, 8).skipped(frame).stream()).containsExactly(8);
  }
}
