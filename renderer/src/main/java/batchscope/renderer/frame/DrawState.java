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
    float lineWidth) {

  public DrawState withDepth(boolean test, boolean write) {
    return new DrawState(test, write, cullsBackFaces, stencil, scissor, target, lineWidth);
  }

  public DrawState withCulling(boolean culls) {
    return new DrawState(depthTest, depthWrite, culls, stencil, scissor, target, lineWidth);
  }

  public DrawState withClips(@Nullable StencilState newStencil, @Nullable Box newScissor) {
    return new DrawState(
        depthTest, depthWrite, cullsBackFaces, newStencil, newScissor, target, lineWidth);
  }

  /** False while a clip's shape is drawn into the stencil buffer. */
  public boolean drawsColor() {
    return stencil == null || stencil.phase() == StencilState.Phase.CLIP;
  }
}
