package batchscope.renderer.frame;

import static batchscope.renderer.testing.TestCommands.GREEN;
import static batchscope.renderer.testing.TestCommands.RED;
import static batchscope.renderer.testing.TestCommands.SETUP;
import static batchscope.renderer.testing.TestCommands.WHITE;
import static batchscope.renderer.testing.TestCommands.at;
import static batchscope.renderer.testing.TestCommands.custom;
import static batchscope.renderer.testing.TestCommands.frameOf;
import static batchscope.renderer.testing.TestCommands.node;
import static batchscope.renderer.testing.TestCommands.solid;
import static batchscope.renderer.testing.TestCommands.sprite;
import static org.assertj.core.api.Assertions.assertThat;

import batchscope.renderer.command.Action;
import batchscope.renderer.command.Order;
import batchscope.renderer.command.PrimitiveCommand;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.geometry.Box;
import batchscope.renderer.geometry.DrawMode;
import batchscope.renderer.geometry.Primitive;
import batchscope.renderer.geometry.Triangles;
import batchscope.renderer.geometry.Vertex;
import batchscope.renderer.material.BlendFactor;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.ProgramState;
import batchscope.renderer.material.Programs;
import batchscope.renderer.material.Uniform;
import batchscope.renderer.testing.TestCommands;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4x3f;
import org.junit.jupiter.api.Test;

class BatcherTest {
  private final Material red = solid(RED);
  private final Material green = solid(GREEN);

  @Test
  void mergesOnlyNeighbours() {
    Frame frame = frameOf(sprite("a", red), sprite("b", red), sprite("c", green), sprite("d", red));

    assertThat(frame.draws()).map(Draw::size).containsExactly(2, 1, 1);
    assertThat(frame.draws()).map(Draw::count).containsExactly(12, 6, 6);
  }

  @Test
  void equalIdsDoNotMergeSeparateTextures() {
    Material twin = solid(RED);
    Frame frame = frameOf(sprite("a", red), sprite("b", twin));

    assertThat(twin.id()).isEqualTo(red.id());
    assertThat(frame.draw(1).causes()).containsExactly(BreakCause.TEXTURE);
  }

  @Test
  void theIdFollowsStateTextureAndBlendButNotTheAlphaTexture() {
    BlendFunc spelledOut = new BlendFunc(BlendFactor.ONE, BlendFactor.ONE_MINUS_SRC_ALPHA);
    Material same = new Material(red.state(), red.texture(), green.texture(), spelledOut);

    assertThat(same.id()).isEqualTo(red.id());
    assertThat(frameOf(sprite("a", red), sprite("b", same)).drawCount()).isEqualTo(1);
    assertThat(
            List.of(
                red.id(),
                green.id(),
                new Material(red.state(), red.texture(), BlendFunc.ADDITIVE).id(),
                new Material(Programs.SPRITE.newState("b"), red.texture(), red.blend()).id()))
        .doesNotHaveDuplicates();
  }

  @Test
  void thePileCountsAllMaterialsAndMayBeExactlyFull() {
    List<RenderCommand> commands = new ArrayList<>(List.of(sprite("first", green)));
    commands.addAll(Collections.nCopies(Frame.VBO_SIZE / 4 - 1, sprite("many", red)));
    assertThat(frameOf(commands).drawCount()).isEqualTo(2);

    commands.add(sprite("one more", red));
    assertThat(frameOf(commands).draw(2).causes()).containsExactly(BreakCause.BUFFER_FULL);
  }

  @Test
  void indicesFillThePileToo() {
    Triangles many = Triangles.of(List.of(new Vertex(0, 0, 0, WHITE, 0, 0)), new int[54]);
    TrianglesCommand command = new TrianglesCommand(node("s"), Order.DEFAULT, red, many);

    assertThat(frameOf(Collections.nCopies(1821, command)).draws())
        .map(Draw::size)
        .containsExactly(1820, 1);
  }

  @Test
  void aPrimitiveNeverMergesAndDrawsEvenNothing() {
    PrimitiveCommand empty =
        new PrimitiveCommand(
            node("p"), Order.DEFAULT, red, Primitive.of(DrawMode.LINES, List.of()));
    Frame frame = frameOf(empty, empty, sprite("s", red));

    assertThat(frame.draws()).map(Draw::count).containsExactly(0, 0, 6);
    assertThat(frame.draw(2).causes()).containsExactly(BreakCause.COMMAND_TYPE);
  }

  @Test
  void nestedScissorsIntersectAndAreRestored() {
    Frame frame =
        frameOf(
            custom(new Action.BeginScissor(new Box(0, 0, 10, 10), false)),
            custom(new Action.BeginScissor(new Box(5, 5, 20, 20), false)),
            sprite("inner", red),
            custom(new Action.EndScissor()),
            sprite("outer", red),
            custom(new Action.EndScissor()),
            sprite("free", red));

    assertThat(frame.state(2).scissor()).isEqualTo(new Box(5, 5, 5, 5));
    assertThat(frame.state(4).scissor()).isEqualTo(new Box(0, 0, 10, 10));
    assertThat(frame.state(6).scissor()).isNull();
    assertThat(frame.drawCount()).isEqualTo(3);
  }

  @Test
  void aFrameKeepsTheUniformsItWasRecordedWith() {
    ProgramState state = Programs.SPRITE.newState("s");
    state.set("u_x", Uniform.of(1));
    Frame frame = frameOf(sprite("s", new Material(state, red.texture(), red.blend())));
    state.set("u_x", Uniform.of(2));

    assertThat(frame.drawUniforms(0)).isEqualTo(Map.of("u_x", Uniform.of(1)));
  }

  @Test
  void aReusedFrameKeepsItsBatchesOnlyWhileItsCommandsStay() {
    TrianglesCommand first = sprite("a", red);
    TrianglesCommand second = sprite("b", red);
    Frame frame = new Frame();

    long batched = recordInto(frame, 0, first, second);
    assertThat(recordInto(frame, 7, first, second)).isEqualTo(batched);
    assertThat(frame.mv(0, new Matrix4x3f()).m30()).isEqualTo(7);

    recordInto(frame, 7, first, sprite("b", green));
    assertThat(frame.drawCount()).isEqualTo(2);
    recordInto(frame, 7, first);
    assertThat(frame.drawCount()).isEqualTo(1);
  }

  @Test
  void anMvMayTiltOutOfThePlane() {
    Matrix4x3f mv = new Matrix4x3f().translation(1, 2, 3).rotateY(1);
    Frame frame = TestCommands.record(recorder -> recorder.add(sprite("s", red), mv));

    assertThat(frame.mv(0, new Matrix4x3f())).isEqualTo(mv);
  }

  private static long recordInto(Frame frame, float x, RenderCommand... commands) {
    FrameRecorder recorder = new FrameRecorder();
    recorder.begin(frame, SETUP);
    for (RenderCommand command : commands) {
      recorder.add(command, at(x, 0));
    }
    return recorder.end().orderVersion();
  }
}
