package batchscope.inspector.model;

import batchscope.inspector.analysis.pixel.Pixel;
import batchscope.inspector.analysis.pixel.PixelHistory;
import batchscope.inspector.analysis.replay.FrameReplay;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.Texture;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** What only the window knows, because it has the scene and OpenGL. */
public interface FrameHost {
  /** A sentence that names a node without commands and says why: hidden, culled or empty. */
  default String whyNothingDrawn(long node) {
    return "This node issued no command.";
  }

  /**
   * A render target's pixels once the first {@code commands} commands have run. It may complete on
   * any thread, or never.
   */
  default CompletableFuture<Pixels> readTarget(Frame frame, Texture target, int commands) {
    return new CompletableFuture<>();
  }

  /** Empty where shaders can only be read. */
  default Optional<ShaderEditing> shaderEditing() {
    return Optional.empty();
  }

  /** What the commands did to a pixel. It may complete on any thread, or never. */
  default CompletableFuture<PixelHistory> pixelHistory(FrameReplay replay, Pixel pixel) {
    return new CompletableFuture<>();
  }
}
