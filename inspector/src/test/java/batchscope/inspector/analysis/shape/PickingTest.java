package batchscope.inspector.analysis.shape;

import static batchscope.inspector.TestFrames.BLUE;
import static batchscope.inspector.TestFrames.HALF;
import static batchscope.inspector.TestFrames.RED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import batchscope.inspector.TestFrames;
import batchscope.renderer.command.Action;
import batchscope.renderer.frame.Camera;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.geometry.DrawMode;
import batchscope.renderer.geometry.Primitive;
import batchscope.renderer.geometry.Vertex;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Programs;
import java.util.List;
import org.joml.Matrix4x3f;
import org.junit.jupiter.api.Test;

class PickingTest {
  private static List<Integer> at(Frame frame, float x, float y) {
    return Picking.at(frame, x, y, command -> true);
  }

  @Test
  void aClickGoesThroughTransparentTexelsAndStopsAtTheScissor() {
    Frame frame = TestFrames.sample();

    assertThat(at(frame, 40, 45)).containsExactly(6, 4, 2, 1, 0);
    assertThat(at(frame, 60, 45)).containsExactly(2, 1, 0);
    assertThat(at(frame, 150, 150)).isEmpty();
    assertThat(Picking.at(frame, 40, 45, command -> command < 2)).containsExactly(1, 0);
  }

  @Test
  void aStencilShapeClipsByItsAlphaAndIsNotPickedItself() {
    assertThat(at(clipped(false, 0.5f), 20, 50)).containsExactly(3);
    assertThat(at(clipped(false, 0.5f), 80, 50)).isEmpty();
    assertThat(at(clipped(false, 1), 80, 50)).containsExactly(3);
    assertThat(at(clipped(true, 0.5f), 20, 50)).isEmpty();
    assertThat(at(clipped(true, 0.5f), 80, 50)).containsExactly(3);
  }

  private static Frame clipped(boolean inverted, float threshold) {
    return new TestFrames()
        .custom("clip", new Action.BeginStencil(inverted, threshold))
        .sprite("shape", HALF)
        .custom("clip", new Action.ApplyStencil())
        .sprite("content", BLUE)
        .custom("clip", new Action.EndStencil())
        .end();
  }

  @Test
  void aThinLineCanBeHit() {
    Primitive line =
        Primitive.of(
            DrawMode.LINES,
            List.of(new Vertex(0, 0, 0, -1, 0, 0), new Vertex(100, 100, 0, -1, 0, 0)));
    Material flat = new Material(Programs.COLOR.sharedState(), null, BlendFunc.DISABLE);
    Frame frame = new TestFrames().custom("line", new Action.Draw(flat, line)).end();

    assertThat(at(frame, 50, 51)).containsExactly(0);
    assertThat(at(frame, 50, 60)).isEmpty();
  }

  @Test
  void anOutlineHasNoDiagonalAndFollowsPerspective() {
    float halfway = new Camera(200, 200).eyeDistance() / 2;
    Frame frame =
        new TestFrames()
            .mv(new Matrix4x3f().translate(100, 100, halfway))
            .sprite("near", RED)
            .end();
    CommandShape shape = new CommandShape(frame, 0);

    assertThat(shape.outline()).hasSize(4);
    assertThat(shape.wireframe()).hasSize(6);
    assertThat(shape.world(2).x).isEqualTo(200);
    assertThat(shape.pixel(2).x).isCloseTo(300, within(0.01f));
  }
}
