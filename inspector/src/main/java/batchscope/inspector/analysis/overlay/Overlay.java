package batchscope.inspector.analysis.overlay;

import batchscope.inspector.analysis.replay.Replay;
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

  /** Leaves the picture in the back end's {@link Replay#target}. */
  public Legend paint(GlBackend backend, Replay replay) {
    Easel easel = new Easel(backend, replay);
    return switch (this) {
      case NONE -> {
        replay.draw(backend);
        yield Legend.NONE;
      }
      case BATCHES -> BatchMap.paint(easel);
      case OVERDRAW -> HeatMap.paint(easel);
      case WIREFRAME -> Wireframe.paint(easel);
      case CLIPS -> ClipMap.paint(easel);
    };
  }
}
