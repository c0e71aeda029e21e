package batchscope.inspector.analysis.overlay;

import batchscope.inspector.analysis.replay.FrameReplay;
import batchscope.renderer.gl.GlBackend;

/** A way to look at a frame. Each draws the same commands in the same batches. */
public enum Overlay {
  NONE("None"),
  BATCHES("Batches"),
  OVERDRAW("Overdraw"),
  WIREFRAME("Wireframe"),
  CLIPS("Clip Regions");

  private final String title;

  Overlay(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }

  /** Leaves the picture in the back end's {@link FrameReplay#target}. */
  public OverlayLegend paint(GlBackend backend, FrameReplay replay) {
    OverlayTarget overlayTarget = new OverlayTarget(backend, replay);
    return switch (this) {
      case NONE -> {
        replay.draw(backend);
        yield OverlayLegend.NONE;
      }
      case BATCHES -> BatchMap.paint(overlayTarget);
      case OVERDRAW -> HeatMap.paint(overlayTarget);
      case WIREFRAME -> Wireframe.paint(overlayTarget);
      case CLIPS -> ClipMap.paint(overlayTarget);
    };
  }
}
