package batchscope.app.viewport;

import batchscope.app.surface.Surface;
import batchscope.inspector.analysis.Muting;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.material.Texture;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/**
 * Everything that decides the viewport's pixels. Equal pictures are drawn once.
 *
 * @param drawn how many of the frame's commands are drawn
 */
public record Picture(
    Frame frame, int drawn, Muting muting, View view, Surface.Size size, Color backdrop) {
  /** The render target that is being drawn into, and so is shown; null for the window. */
  public @Nullable Texture target() {
    return targetAfter(frame, drawn);
  }

  static @Nullable Texture targetAfter(Frame frame, int drawn) {
    return drawn == 0 ? null : frame.state(drawn - 1).target();
  }
}
