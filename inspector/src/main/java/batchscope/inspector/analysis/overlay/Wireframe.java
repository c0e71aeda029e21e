package batchscope.inspector.analysis.overlay;

import batchscope.inspector.analysis.BatchColors;
import batchscope.inspector.analysis.replay.RecoloredPrograms;
import batchscope.inspector.analysis.shape.Topology;
import batchscope.renderer.frame.DrawState;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.geometry.Geometry;
import batchscope.renderer.gl.DrawStyle;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.text.Formatting;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The edges of all triangles, clipped and hidden ones too, in the colours of their batches. */
final class Wireframe {
  private Wireframe() {}

  static OverlayLegend paint(OverlayTarget overlayTarget) {
    Frame frame = overlayTarget.frame();
    Pixels plain = overlayTarget.plain();
    overlayTarget.restyle(0, command -> edges(frame, command));
    Pixels lines = overlayTarget.read();
    overlayTarget.paint(
        (x, y) -> lines.at(x, y) != 0 ? lines.at(x, y) : OverlayTarget.dimmed(plain.at(x, y)));
    long triangles =
        overlayTarget.coloring().mapToLong(i -> triangles(frame.command(i).geometry())).sum();
    return new OverlayLegend(
        Formatting.count(triangles, "triangle") + ", coloured by batch", List.of(), List.of());
  }

  private static DrawStyle edges(Frame frame, int command) {
    DrawState untested = frame.state(command).withClips(null, null).withDepth(false, false);
    int color = BatchColors.of(frame.drawOf(command));
    return new DrawStyle(RecoloredPrograms.COVERAGE, color, BlendFunc.DISABLE, untested, true);
  }

  private static int triangles(@Nullable Geometry geometry) {
    return geometry != null && Topology.corners(geometry.mode()) == 3
        ? Topology.pieces(geometry)
        : 0;
  }
}
