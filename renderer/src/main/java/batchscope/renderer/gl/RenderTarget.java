package batchscope.renderer.gl;

import batchscope.renderer.material.Texture;
import batchscope.renderer.material.TextureStorage;

/**
 * The GL names of a colour texture with 24 bits of depth and 8 of stencil. They belong to the back
 * end, and hold until it loads another frame.
 *
 * @param topRowFirst whether the texture is upside down, as a window's pixels are. Drawing, reading
 *     and blitting do not show it.
 */
public record RenderTarget(
    int framebuffer,
    int colorTexture,
    int depthStencil,
    int width,
    int height,
    boolean topRowFirst) {

  /** Makes a target like {@code texture}, and leaves it bound. */
  static RenderTarget create(Gl gl, Texture texture, boolean isWindow) {
    int width = texture.width();
    int height = texture.height();
    int color = gl.createTexture(width, height, null, texture.sampling());
    if (texture.storage().format() != TextureStorage.Format.RGBA8) {
      gl.reformatTexture(width, height, texture.storage().format());
    }
    int depthStencil = gl.createDepthStencil(width, height);
    int framebuffer = gl.createFramebuffer(color, depthStencil);
    return new RenderTarget(
        framebuffer, color, depthStencil, width, height, isWindow && gl.orientLikeWindow());
  }

  void delete(Gl gl) {
    gl.deleteFramebuffer(framebuffer);
    gl.deleteDepthStencil(depthStencil);
    gl.deleteTexture(colorTexture);
  }
}
