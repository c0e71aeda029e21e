package batchscope.inspector.analysis.overlay;

import static batchscope.inspector.TestFrames.BLUE;
import static batchscope.inspector.TestFrames.HALF;
import static batchscope.inspector.TestFrames.RED;
import static org.assertj.core.api.Assertions.assertThat;

import batchscope.inspector.AnalysisGlFixture;
import batchscope.inspector.TestFrames;
import batchscope.inspector.analysis.BatchColors;
import batchscope.inspector.analysis.CommandMuting;
import batchscope.inspector.analysis.replay.FrameReplay;
import batchscope.inspector.analysis.replay.GpuProfile;
import batchscope.renderer.command.Action;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.geometry.Box;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.Programs;
import java.util.BitSet;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OverlayTest extends AnalysisGlFixture {
  /** Writes 10,000 + 10,000 + 2,500 + 5,000 fragments to 40,000 pixels. */
  private final Frame frame =
      new TestFrames()
          .sprite("ground", BLUE)
          .at(50, 50)
          .sprite("half transparent", HALF)
          .custom("scissor", new Action.BeginScissor(new Box(50, 50, 50, 50), true))
          .sprite("scissored", RED)
          .custom("scissor", new Action.EndScissor())
          .custom("clip", new Action.BeginStencil(false, 1))
          .at(150, 100)
          .sprite("shape", RED)
          .custom("clip", new Action.ApplyStencil())
          .at(100, 100)
          .sprite("clipped", RED)
          .custom("clip", new Action.EndStencil())
          .end();

  private static int color(int x, int y) {
    return backend.read(null, new Box(x, y, 1, 1)).at(0, 0);
  }

  private static int key(OverlayLegend legend, String meaning) {
    return legend.keys().stream()
        .filter(key -> key.meaning().equals(meaning))
        .findFirst()
        .orElseThrow()
        .color();
  }

  @Test
  void overdrawCountsTransparentFragmentsButNotClippedOnes() {
    OverlayLegend legend = Overlay.OVERDRAW.paint(backend, FrameReplay.whole(frame));

    assertThat(List.of(color(190, 10), color(10, 10), color(140, 140), color(75, 75)))
        .containsExactly(key(legend, "0"), key(legend, "1"), key(legend, "1"), key(legend, "3"));
    assertThat(legend.summary()).isEqualTo("0.69× on average, 3× at most");
    assertThat(GpuProfile.overdraw(backend, frame)).isEqualTo(27_500 / 40_000.0);
  }

  @Test
  void overdrawLeavesOutWhatIsSwitchedOffOrNotYetDrawn() {
    FrameReplay replay =
        new FrameReplay(frame, 2, CommandMuting.NONE.toggleOff(0, 1).skipped(frame));

    assertThat(Overlay.OVERDRAW.paint(backend, replay).summary())
        .isEqualTo("0.25× on average, 1× at most");
  }

  @Test
  void eachBatchHasItsColourAndItsNumberWhereItCanBeSeen() {
    Material opaque = new Material(Programs.SPRITE.sharedState(), RED, BlendFunc.DISABLE);
    Frame two = new TestFrames().sprite("a", BLUE).at(100, 100).sprite("b", opaque).end();
    OverlayLegend legend = Overlay.BATCHES.paint(backend, FrameReplay.whole(two));

    assertThat(color(150, 150)).isEqualTo(BatchColors.of(1));
    assertThat(legend.tags())
        .containsExactly(new OverlayLegend.Tag(0, 50, 50), new OverlayLegend.Tag(1, 150, 150));
  }

  @Test
  void aWireframeHasEdgesAndNoFaces() {
    Frame one = new TestFrames().at(20.5f, 20.5f).sprite("a", BLUE).end();
    OverlayLegend legend = Overlay.WIREFRAME.paint(backend, FrameReplay.whole(one));

    assertThat(color(20, 60)).isEqualTo(BatchColors.of(0));
    assertThat(color(30, 60)).isEqualTo(OverlayTarget.dimmed(0x0000ffff));
    assertThat(legend.summary()).startsWith("2 triangles");
  }

  @Test
  void clipRegionsAreOutlinedAndTheRestIsDimmed() {
    OverlayLegend legend = Overlay.CLIPS.paint(backend, FrameReplay.whole(frame));

    assertThat(color(50, 75)).isEqualTo(key(legend, "scissor"));
    assertThat(color(150, 175)).isEqualTo(key(legend, "stencil"));
    assertThat(List.of(color(75, 75), color(175, 175))).containsOnly(0xff0000ff);
    assertThat(color(10, 10)).isEqualTo(OverlayTarget.dimmed(0x0000ffff));
  }

  @ParameterizedTest
  @EnumSource
  void anOverlayLeavesNoTraceInTheNextPicture(Overlay overlay) {
    backend.draw(frame);
    Pixels plain = backend.read(null);

    overlay.paint(backend, new FrameReplay(frame, 4, new BitSet()));
    Overlay.NONE.paint(backend, FrameReplay.whole(frame));

    assertThat(backend.read(null)).isEqualTo(plain);
  }

  @Test
  void everyBatchIsTimed() {
    long[] nanos = GpuProfile.batchTimes(backend, frame);

    assertThat(nanos).hasSize(frame.drawCount());
    assertThat(LongStream.of(nanos).sum()).isPositive();
  }
}
