package batchscope.inspector.analysis.pixel;

import static batchscope.inspector.TestFrames.BLUE;
import static batchscope.inspector.TestFrames.HALF;
import static batchscope.inspector.TestFrames.RED;
import static batchscope.inspector.analysis.pixel.PixelOutcome.CALLBACK;
import static batchscope.inspector.analysis.pixel.PixelOutcome.CLEARED;
import static batchscope.inspector.analysis.pixel.PixelOutcome.CULLED;
import static batchscope.inspector.analysis.pixel.PixelOutcome.DEPTH_FAILED;
import static batchscope.inspector.analysis.pixel.PixelOutcome.DISCARDED;
import static batchscope.inspector.analysis.pixel.PixelOutcome.DRAWN;
import static batchscope.inspector.analysis.pixel.PixelOutcome.SCISSORED;
import static batchscope.inspector.analysis.pixel.PixelOutcome.STENCIL_FAILED;
import static batchscope.inspector.analysis.pixel.PixelOutcome.STENCIL_SHAPE;
import static batchscope.inspector.analysis.pixel.PixelOutcome.SWITCHED_OFF;
import static org.assertj.core.api.Assertions.assertThat;

import batchscope.inspector.AnalysisGlFixture;
import batchscope.inspector.TestFrames;
import batchscope.inspector.analysis.CommandMuting;
import batchscope.inspector.analysis.replay.FrameReplay;
import batchscope.renderer.command.Action;
import batchscope.renderer.command.Order;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.geometry.Triangles;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.Program;
import batchscope.renderer.material.Programs;
import batchscope.renderer.material.Shader;
import batchscope.renderer.material.Texture;
import java.util.List;
import org.joml.Matrix4x3f;
import org.junit.jupiter.api.Test;

class PixelHistoryTest extends AnalysisGlFixture {
  private static final int BLACK = 0x000000ff;

  private static PixelHistory at(Frame frame, int x, int y) {
    return PixelHistory.of(backend, FrameReplay.whole(frame), new Pixel(null, x, y));
  }

  private static List<PixelOutcome> outcomes(PixelHistory history) {
    return history.touches().stream().map(PixelEvent::outcome).toList();
  }

  private static Material shaded(Shader vertex, String main) {
    Program program =
        new Program("own", vertex, new Shader("own.fsh", "void main() {" + main + "}"));
    return new Material(program.sharedState(), RED, BlendFunc.ALPHA_PREMULTIPLIED);
  }

  private static TrianglesCommand solid(TestFrames frames, Texture texture) {
    return new TrianglesCommand(
        frames.source("solid"),
        new Order(0, Order.Space.OPAQUE),
        Material.forSprite(texture),
        Triangles.rectangle(100, 100, -1));
  }

  @Test
  void givesTheColoursBeforeOfTheSourceAndAfterEvenInsideABatch() {
    Texture veil = Texture.ofFile("veil.png", Pixels.filled(1, 1, 0x00330033), true);
    Frame frame =
        new TestFrames()
            .sprite("a", RED)
            .at(100, 100)
            .sprite("elsewhere", veil)
            .at(0, 0)
            .sprite("b", veil)
            .end();

    assertThat(at(frame, 10, 10).touches())
        .containsExactly(
            new PixelEvent(0, DRAWN, 1, BLACK, 0xff0000ff, 0xff0000ff),
            new PixelEvent(2, DRAWN, 1, 0xff0000ff, 0x00330033, 0xcc3300ff));
    assertThat(at(frame, 100, 10)).isEqualTo(new PixelHistory(BLACK, List.of(), false));
  }

  @Test
  void aScissorRejectsAndTheColourThatWasLostIsShown() {
    assertThat(at(TestFrames.sample(), 120, 60).touches())
        .contains(new PixelEvent(4, SCISSORED, 0, 0xff0000ff, 0xff0000ff, 0xff0000ff));
  }

  @Test
  void aStencilRejectsWhereItsShapeFailedTheAlphaTest() {
    Frame frame =
        new TestFrames()
            .custom("clip", new Action.BeginStencil(false, 0.5f))
            .sprite("shape", HALF)
            .custom("clip", new Action.ApplyStencil())
            .sprite("content", RED)
            .custom("clip", new Action.EndStencil())
            .end();

    assertThat(outcomes(at(frame, 10, 10))).containsExactly(STENCIL_SHAPE, DRAWN);
    assertThat(outcomes(at(frame, 90, 10))).containsExactly(DISCARDED, STENCIL_FAILED);
  }

  @Test
  void depthRejectsWhatIsBehindAndCullingWhatFacesAway() {
    TestFrames frames = new TestFrames();
    Frame frame =
        frames
            .add(solid(frames, RED))
            .mv(new Matrix4x3f().translation(0, 0, -5))
            .add(solid(frames, BLUE))
            .mv(new Matrix4x3f().translation(100, 0, 5).scale(-1, 1, 1))
            .add(solid(frames, BLUE))
            .end();

    assertThat(outcomes(at(frame, 50, 50))).containsExactly(DRAWN, DEPTH_FAILED, CULLED);
  }

  @Test
  void aDiscardedFragmentHasNoSourceColour() {
    Material holed =
        shaded(
            Programs.BATCHED_VERTEX,
            "if (gl_FragCoord.x < 50.0) discard; gl_FragColor = vec4(1.0);");
    Frame frame = new TestFrames().sprite("holed", holed).end();

    assertThat(at(frame, 49, 9).touches())
        .containsExactly(new PixelEvent(0, DISCARDED, 0, BLACK, null, BLACK));
    assertThat(outcomes(at(frame, 50, 9))).containsExactly(DRAWN);
  }

  @Test
  void followsGeometryThatAVertexShaderMoves() {
    Shader moving =
        new Shader(
            "moving.vsh",
            "attribute vec4 a_position; void main() { gl_Position = CC_PMatrix * (a_position + vec4(100.0, 0.0, 0.0, 0.0)); }");
    Frame frame =
        new TestFrames().sprite("moved", shaded(moving, "gl_FragColor = vec4(1.0);")).end();

    assertThat(at(frame, 150, 9).finalColor()).isEqualTo(0xffffffff);
    assertThat(at(frame, 50, 9).touches()).isEmpty();
  }

  @Test
  void aShaderThatDoesNotCompileIsTracedAsItsStandIn() {
    Frame frame =
        new TestFrames().at(100, 0).sprite("bad", shaded(Programs.BATCHED_VERTEX, "oops")).end();

    assertThat(at(frame, 110, 9).finalColor()).isEqualTo(0xff00ffff);
  }

  @Test
  void tracesInsideARenderTargetAndThroughIt() {
    Texture target = Texture.renderTarget("map", 200, 200);
    Frame frame =
        new TestFrames()
            .custom("map", new Action.BeginTarget(target))
            .custom("map", new Action.Clear(0x00ff00ff))
            .sprite("inner", RED)
            .custom("map", new Action.EndTarget())
            .sprite("map", target)
            .end();

    assertThat(
            PixelHistory.of(backend, FrameReplay.whole(frame), new Pixel(target, 9, 9)).touches())
        .containsExactly(
            new PixelEvent(1, CLEARED, 0, 0, 0x00ff00ff, 0x00ff00ff),
            new PixelEvent(2, DRAWN, 1, 0x00ff00ff, 0xff0000ff, 0xff0000ff));
    assertThat(at(frame, 90, 50).touches())
        .containsExactly(new PixelEvent(4, DRAWN, 1, BLACK, 0x00ff00ff, 0x00ff00ff));
  }

  @Test
  void theOwnerOfAPixelIsSeenThroughAClearRenderTexture() {
    Texture target = Texture.renderTarget("effect", 200, 200);
    Frame frame =
        new TestFrames()
            .sprite("hero", RED)
            .custom("effect", new Action.BeginTarget(target))
            .custom("effect", new Action.EndTarget())
            .sprite("effect", target)
            .end();

    assertThat(
            PixelOwner.of(backend, FrameReplay.whole(frame), new Pixel(null, 9, 9), List.of(3, 0)))
        .hasValue(0);
  }

  @Test
  void isIncompleteFromAnOpaqueCallbackOn() {
    PixelHistory history =
        at(
            new TestFrames()
                .sprite("a", RED)
                .custom("video", new Action.Opaque("video"))
                .sprite("b", BLUE)
                .end(),
            9,
            9);

    assertThat(outcomes(history)).containsExactly(DRAWN, CALLBACK, DRAWN);
    assertThat(history.firstCallback()).hasValue(1);
  }

  @Test
  void aCommandThatIsSwitchedOffLeavesNoColour() {
    Frame frame = new TestFrames().sprite("a", RED).sprite("b", BLUE).end();
    FrameReplay replay =
        new FrameReplay(frame, 2, CommandMuting.NONE.toggleOff(1, 2).skipped(frame));
    PixelHistory history = PixelHistory.of(backend, replay, new Pixel(null, 9, 9));

    assertThat(outcomes(history)).containsExactly(DRAWN, SWITCHED_OFF);
    assertThat(history.finalColor()).isEqualTo(0xff0000ff);
  }

  @Test
  void keepsTheLatestOfVeryManyTouchesAndStillStartsFromTheRightColour() {
    TestFrames frames = new TestFrames().sprite("first", BLUE);
    for (int i = 0; i < PixelHistory.MOST_TOUCHES + 5; i++) {
      frames.sprite("clear there", HALF);
    }
    PixelHistory history = at(frames.end(), 90, 9);

    assertThat(history.truncated()).isTrue();
    assertThat(history.touches()).hasSize(PixelHistory.MOST_TOUCHES);
    assertThat(history.touches().get(0).command()).isEqualTo(6);
    assertThat(history.initial()).isEqualTo(0x0000ffff);
  }
}
