package batchscope.renderer.frame;

import batchscope.renderer.geometry.Box;
import batchscope.renderer.material.Texture;
import org.jspecify.annotations.Nullable;

/**
 * The GL state that a command runs in, apart from its material. For a command that changes the
 * state, it is the state afterwards.
 *
 * @param stencil null while the stencil test is off
 * @param scissor null while the scissor test is off
 * @param target null for the window
 */
public record DrawState(
    boolean depthTest,
    boolean depthWrite,
    boolean cullsBackFaces,
    @Nullable StencilState stencil,
    @Nullable Box scissor,
    @Nullable Texture target,
    float lineWidth,
    RasterState raster) {

  public DrawState withDepth(boolean test, boolean write) {
    return new DrawState(test, write, cullsBackFaces, stencil, scissor, target, lineWidth, raster);
  }

  public DrawState withCulling(boolean culls) {
    return new DrawState(depthTest, depthWrite, culls, stencil, scissor, target, lineWidth, raster);
  }

  public DrawState withClips(@Nullable StencilState newStencil, @Nullable Box newScissor) {
    return new DrawState(
        depthTest, depthWrite, cullsBackFaces, newStencil, newScissor, target, lineWidth, raster);
  }

  public DrawState withRaster(RasterState changed) {
    return new DrawState(
        depthTest, depthWrite, cullsBackFaces, stencil, scissor, target, lineWidth, changed);
  }

  /** False while a clip's shape is drawn into the stencil buffer, or no channel is written. */
  public boolean drawsColor() {
    return raster.colorMask() != 0
        && (stencil == null || stencil.test().function() != CompareFunc.NEVER);
  }

  /** Only fragments of greater alpha are kept. It is negative if all are. */
  public float alphaThreshold() {
    return stencil != null && stencil.testsAlpha()
        ? stencil.alphaThreshold()
        : raster.alphaThreshold();
  }
}
