package batchscope.renderer.gl;

import batchscope.renderer.material.Texture;

/**
 * The GL names of an RGBA8 texture with 24 bits of depth and 8 of stencil. They belong to the back
 * end, and hold until it loads another frame.
 */
public record RenderTarget(
    int framebuffer, int colorTexture, int depthStencil, int width, int height) {

  static RenderTarget create(Gl gl, int width, int height, Texture.Sampling sampling) {
    int color = gl.createTexture(width, height, null, sampling);
    int depthStencil = gl.createDepthStencil(width, height);
    return new RenderTarget(
        gl.createFramebuffer(color, depthStencil), color, depthStencil, width, height);
  }

  void delete(Gl gl) {
    gl.deleteFramebuffer(framebuffer);
    gl.deleteDepthStencil(depthStencil);
    gl.deleteTexture(colorTexture);
  }
}
