package batchscope.app.window;

import batchscope.app.viewport.RenderThread;
import batchscope.inspector.analysis.replay.GpuProfile;
import batchscope.inspector.model.GlMeasurements;
import batchscope.inspector.model.Inspection;
import batchscope.renderer.frame.Frame;
import javafx.animation.PauseTransition;
import javafx.util.Duration;
import javafx.util.Subscription;

/**
 * Measures each frame on the render thread once it has stayed a moment, so that edits stay fluid.
 */
final class FrameProfiler {
  private static final Duration SETTLING = Duration.millis(400);

  private FrameProfiler() {}

  static Subscription follow(
      Inspection inspection, RenderThread renderer, GlMeasurements measurements) {
    PauseTransition settled = new PauseTransition(SETTLING);
    settled.setOnFinished(event -> measure(inspection.frame(), renderer, measurements));
    return inspection
        .frameProperty()
        .subscribe(
            frame -> {
              settled.stop();
              if (!inspection.isPassing() && frame.isReplayable()) {
                settled.playFromStart();
              }
            })
        .and(settled::stop);
  }

  // A frame that cannot be drawn goes without figures, and the viewport says why.
  @SuppressWarnings("FutureReturnValueIgnored")
  private static void measure(Frame frame, RenderThread renderer, GlMeasurements measurements) {
    renderer
        .submit(
            "overdraw",
            backend -> {
              double overdraw = GpuProfile.overdraw(backend, frame);
              // The whole frame has just been drawn, so the rest is left from earlier edits.
              backend.releaseUnused();
              return overdraw;
            })
        .thenAccept(overdraw -> measurements.setOverdraw(frame, overdraw));
    if (frame.drawCount() <= GpuProfile.MOST_TIMED_DRAWS) {
      renderer
          .submit("times", backend -> GpuProfile.batchTimes(backend, frame))
          .thenAccept(nanos -> measurements.setBatchTimes(frame, nanos));
    }
  }
}
