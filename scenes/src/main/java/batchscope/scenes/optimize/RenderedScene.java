package batchscope.scenes.optimize;

import batchscope.renderer.frame.Frame;
import batchscope.renderer.material.Pixels;

/**
 * A scene as the batcher and OpenGL left it.
 *
 * @param textureBytes the video memory of all that the scene can show
 */
public record RenderedScene(Frame frame, Pixels picture, long textureBytes) {
  public int draws() {
    return frame.drawCount();
  }
}
