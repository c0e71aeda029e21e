package batchscope.inspector.analysis;

import static batchscope.inspector.TestFrames.RED;
import static org.assertj.core.api.Assertions.assertThat;

import batchscope.inspector.TestFrames;
import batchscope.inspector.analysis.problem.FrameScript;
import batchscope.renderer.command.Action;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.ProgramState;
import batchscope.renderer.material.Programs;
import batchscope.renderer.material.Uniform;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4x3f;
import org.junit.jupiter.api.Test;

class CommandFactsTest {
  private static List<String> transform(Matrix4x3f mv) {
    Frame frame = new TestFrames().mv(mv).sprite("a", RED).end();
    return CommandFacts.of(new FrameCommand(frame, 0)).transform().stream()
        .skip(1)
        .map(CommandFact::value)
        .toList();
  }

  @Test
  void theMatrixIsTakenApartWithAnglesClockwiseAsInTheEngine() {
    assertThat(
            transform(
                new Matrix4x3f()
                    .translate(100, -2.5f, 0)
                    .rotateZ((float) Math.toRadians(-30))
                    .scale(2, 3, 1)))
        .containsExactly("100, -2.5, 0", "30°", "2, 3, 1");
    assertThat(transform(new Matrix4x3f().scale(1, -1, 1)))
        .containsExactly("0, 0, 0", "0°", "1, -1, 1");
    assertThat(transform(new Matrix4x3f().scale(-1, 1, 1)))
        .containsExactly("0, 0, 0", "0°", "-1, 1, 1");
    assertThat(transform(new Matrix4x3f().scale(0, 0, 1)))
        .containsExactly("0, 0, 0", "0°", "0, 0, 1");
    assertThat(transform(new Matrix4x3f().m10(1)).get(1)).isEqualTo("x axis 0°, y axis 45°");
  }

  @Test
  void aMaterialIsComparedWithTheLastCommandThatHadOne() {
    Frame frame = TestFrames.sample();

    assertThat(CommandFacts.of(new FrameCommand(frame, 4)).material())
        .map(CommandFact::was)
        .containsOnlyNulls();
    assertThat(CommandFacts.of(new FrameCommand(frame, 1)).material().get(1).was())
        .isEqualTo("art/blue.jpg");
    assertThat(CommandFacts.of(new FrameCommand(frame, 3)).state())
        .filteredOn(fact -> fact.was() != null)
        .map(CommandFact::name)
        .containsExactly("Scissor");
  }

  @Test
  void uniformsAreThoseOfTheRecordingAndTheirTexturesCount() {
    ProgramState state = Programs.SPRITE.newState("a");
    state.set("u_tint", Uniform.of(0.1f, 100));
    state.set("u_mask", new Uniform.Sampler(TestFrames.BLUE));
    Frame frame = new TestFrames().sprite("a", new Material(state, RED, BlendFunc.ADDITIVE)).end();
    state.set("u_tint", Uniform.of(0, 0));

    assertThat(CommandFacts.of(new FrameCommand(frame, 0)).text())
        .contains("u_tint\t0.1, 100\n", "u_mask\tart/blue.jpg");
    assertThat(FrameTotals.of(frame)).isEqualTo(new FrameTotals(1, 1, 6, 2, 4 * (64 + 128), false));
  }

  @Test
  void aMovedCommandNamesItsRule() {
    Frame frame =
        new TestFrames()
            .sprite("a", RED)
            .z(-1)
            .group("clip")
            .z(0)
            .sprite("b", RED)
            .endGroup()
            .sprite("c", RED)
            .end();

    assertThat(
            IntStream.range(0, 4)
                .mapToObj(command -> OrderExplanation.rule(new FrameCommand(frame, command))))
        .containsExactly(
            "global Z -1 runs before Z = 0, lowest first",
            "moved with the group of clip",
            "overtaken by a lower global Z or by 3D",
            "");
  }

  @Test
  void totalsPastAGamesOwnCodeAreMarked() {
    FrameScript script =
        new FrameScript().sprite("a", FrameScript.GLASS).act("video", new Action.Opaque("play"));
    Frame frame = script.end();

    assertThat(FrameTotals.of(frame).toString()).startsWith("1 draw (incomplete) · ");
    assertThat(FrameTotals.drawsOf(frame)).isEqualTo("1 draw (incomplete)");
  }
}
