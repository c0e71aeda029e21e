package batchscope.inspector.analysis.overlay;

import batchscope.inspector.analysis.replay.FrameReplay;
import batchscope.renderer.gl.GlBackend;
import java.util.List;

/** A way to look at a frame. Each but the last two draws the same commands in the same batches. */
public enum Overlay {
  NONE("None"),
  BATCHES("Batches"),
  OVERDRAW("Overdraw"),
  WIREFRAME("Wireframe"),
  CLIPS("Clip Regions"),
  SCREENSHOT("Game's Screenshot"),
  DIFFERENCE("Difference from the Game");

  private final String title;

  Overlay(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }

  /** Leaves the picture in the back end's {@link FrameReplay#target}. */
  public OverlayLegend paint(GlBackend backend, FrameReplay replay) {
    if (this != NONE && this != SCREENSHOT && !replay.frame().isReplayable()) {
      replay.draw(backend);
      return new OverlayLegend(
          "Not available: the game does not draw with OpenGL", List.of(), List.of());
    }
    OverlayTarget overlayTarget = new OverlayTarget(backend, replay);
    return switch (this) {
      case NONE -> {
        replay.draw(backend);
        yield OverlayLegend.NONE;
      }
      case BATCHES -> BatchMap.paint(overlayTarget);
      case OVERDRAW -> HeatMap.paint(overlayTarget);
      case WIREFRAME -> Wireframe.paint(overlayTarget);
      case SCREENSHOT -> GamePicture.paintScreenshot(overlayTarget);
      case DIFFERENCE -> GamePicture.paintDifference(overlayTarget);
      case CLIPS -> ClipMap.paint(overlayTarget);
    };
  }
}
