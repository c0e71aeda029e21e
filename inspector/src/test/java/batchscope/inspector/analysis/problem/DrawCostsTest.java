package batchscope.inspector.analysis.problem;

import static batchscope.inspector.analysis.problem.FrameScript.GLASS;
import static batchscope.inspector.analysis.problem.FrameScript.SQUARE;
import static batchscope.inspector.analysis.problem.FrameScript.WALL;
import static org.assertj.core.api.Assertions.assertThat;

import batchscope.inspector.analysis.problem.DrawCosts.Cost;
import batchscope.renderer.command.Order;
import batchscope.renderer.command.Source;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.material.Material;
import org.junit.jupiter.api.Test;

class DrawCostsTest {
  @Test
  void aNodeThatInterruptsABatchPaysForItsRestToo() {
    FrameScript script =
        new FrameScript().sprite("left", WALL).sprite("gem", GLASS).sprite("right", WALL);

    assertThat(DrawCosts.of(script.end()))
        .containsExactly(new Cost("gem", 1, 2, 1), new Cost("left", 1, 1, 0));
  }

  @Test
  void nodesOfOneNameAreChargedTogether() {
    FrameScript script = new FrameScript();
    for (int id = 0; id < 3; id++) {
      script.add(
          new TrianglesCommand(
              new Source(id, "coin"), Order.DEFAULT, Material.forSprite(GLASS), SQUARE, true));
    }

    assertThat(DrawCosts.of(script.end())).containsExactly(new Cost("coin", 3, 3, 0));
  }
}
