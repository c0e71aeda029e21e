package batchscope.app.viewport;

import batchscope.inspector.analysis.overlay.Overlay;
import batchscope.inspector.analysis.overlay.OverlayLegend;
import batchscope.inspector.analysis.replay.FrameReplay;
import batchscope.renderer.gl.GlBackend;
import org.jspecify.annotations.Nullable;

/** Draws as little as it can: nothing for a pan or zoom, and for a step forward what is new. */
final class IncrementalPainter {
  private record Painted(FrameReplay replay, Overlay overlay, OverlayLegend legend) {}

  private final GlBackend backend;
  private @Nullable Painted painted;

  IncrementalPainter(GlBackend backend) {
    this.backend = backend;
  }

  OverlayLegend paint(FrameReplay replay, Overlay overlay) {
    Painted before = painted;
    Painted now;
    forget();
    if (before != null && before.overlay() == overlay && before.replay().equals(replay)) {
      now = before;
    } else if (overlay == Overlay.NONE
        && before != null
        && before.overlay() == overlay
        && replay.continues(before.replay())) {
      replay.eachRun(before.replay().end(), replay.end(), backend::execute);
      now = new Painted(replay, overlay, OverlayLegend.NONE);
    } else {
      now = new Painted(replay, overlay, overlay.paint(backend, replay));
    }
    painted = now;
    return now.legend();
  }

  /** For when other work uses the back end. */
  void forget() {
    painted = null;
  }
}
