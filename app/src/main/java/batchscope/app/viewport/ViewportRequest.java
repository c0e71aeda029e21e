package batchscope.app.viewport;

import batchscope.app.surface.Surface;
import batchscope.inspector.analysis.overlay.Overlay;
import batchscope.inspector.analysis.replay.FrameReplay;
import batchscope.inspector.control.ViewTransform;
import batchscope.renderer.material.Texture;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** Everything that decides the viewport's pixels. Equal pictures are drawn once. */
public record ViewportRequest(
    FrameReplay replay, Overlay overlay, ViewTransform view, Surface.Size size, Color backdrop) {
  /** The render target that is being drawn into, and so is shown; null for the window. */
  public @Nullable Texture target() {
    return replay.target();
  }
}
