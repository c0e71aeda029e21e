package batchscope.renderer.gl;

import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL33C.GL_STENCIL_TEST;

import batchscope.renderer.command.Action;
import batchscope.renderer.frame.DrawState;
import batchscope.renderer.frame.RasterState;
import batchscope.renderer.frame.StencilState;
import batchscope.renderer.frame.StencilTest;
import batchscope.renderer.geometry.Box;
import batchscope.renderer.material.BlendFunc;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Sets GL state, leaving out the calls that would change nothing. */
final class GlStateCache {
  /** The fewest that OpenGL 3.3 promises a fragment shader. */
  static final int TEXTURE_UNITS = 16;

  private static final int UNKNOWN = -1;
  private static final Action.Clear WIPE = new Action.Clear(0);

  private final Gl gl;
  private final int[] textures = new int[TEXTURE_UNITS];
  private int framebuffer;
  private int program;
  private int vertexArray;
  private @Nullable BlendFunc blend;
  private @Nullable DrawState state;
  private @Nullable Box viewport;
  private RasterState raster = RasterState.DEFAULT;
  private boolean blendsByEquation;

  /** The only part of {@link #clippedFramebuffer} that is drawn to, or null for all of it. */
  private @Nullable Box clip;

  private int clippedFramebuffer;

  GlStateCache(Gl gl) {
    this.gl = gl;
    forget();
  }

  /** For when other code may have used the context. */
  void forget() {
    gl.resetFixedState();
    forgetBindings();
    blend = null;
    state = null;
    raster = RasterState.DEFAULT;
    blendsByEquation = false;
  }

  /** For when a GL object was made, which binds it. */
  void forgetBindings() {
    Arrays.fill(textures, UNKNOWN);
    framebuffer = UNKNOWN;
    program = UNKNOWN;
    vertexArray = UNKNOWN;
  }

  /** Confines drawing and clearing in a target to a box, on top of any scissor. Null ends that. */
  void clip(RenderTarget target, @Nullable Box box) {
    clippedFramebuffer = target.framebuffer();
    clip = box;
    state = null;
  }

  void bind(RenderTarget target) {
    bind(target, null);
  }

  /** Binds a target, with a viewport that for null is all of it. */
  void bind(RenderTarget target, @Nullable Box box) {
    if (framebuffer == target.framebuffer() && Objects.equals(box, viewport)) {
      return;
    }
    framebuffer = target.framebuffer();
    viewport = box;
    if (clip != null) {
      state = null;
    }
    gl.bindFramebuffer(framebuffer);
    if (box == null) {
      gl.viewport(0, 0, target.width(), target.height());
    } else {
      gl.viewport(box.x(), box.y(), box.width(), box.height());
    }
  }

  void bindTexture(int unit, int texture) {
    if (textures[unit] != texture) {
      textures[unit] = texture;
      gl.bindTexture(unit, texture);
    }
  }

  void bindVertexArray(int name) {
    if (vertexArray != name) {
      vertexArray = name;
      gl.bindVertexArray(name);
    }
  }

  void useProgram(int name) {
    if (program != name) {
      program = name;
      gl.useProgram(name);
    }
  }

  void blend(BlendFunc next) {
    if (!Objects.equals(next, blend)) {
      blend = next;
      gl.setEnabled(GL_BLEND, !next.equals(BlendFunc.DISABLE));
      gl.blendFunc(next.source().glValue(), next.destination().glValue());
    }
  }

  /** Call it before {@link #blend}, which an equation in the last state may have overridden. */
  void endEquation() {
    if (blendsByEquation) {
      forget();
    }
  }

  void apply(DrawState next) {
    raster(next.raster());
    DrawState old = state;
    if (Objects.equals(old, next)) {
      return;
    }
    state = next;
    if (old == null || old.depthTest() != next.depthTest()) {
      gl.setEnabled(GL_DEPTH_TEST, next.depthTest());
    }
    if (old == null || old.depthWrite() != next.depthWrite()) {
      gl.depthMask(next.depthWrite());
    }
    if (old == null || old.cullsBackFaces() != next.cullsBackFaces()) {
      gl.setEnabled(GL_CULL_FACE, next.cullsBackFaces());
    }
    if (old == null || old.lineWidth() != next.lineWidth()) {
      gl.lineWidth(next.lineWidth());
    }
    if (old == null || !Objects.equals(old.scissor(), next.scissor())) {
      scissor(next.scissor());
    }
    if (old == null || !Objects.equals(old.stencil(), next.stencil())) {
      stencil(next.stencil());
    }
  }

  private void raster(RasterState next) {
    if (!raster.equals(next)) {
      raster = next;
      gl.raster(next);
    }
    if (next.blending() != null) {
      gl.blending(next.blending());
      blendsByEquation = true;
    }
  }

  /** Clears all of the bound target to transparent. */
  void wipe() {
    clear(WIPE, null);
  }

  /**
   * Clears the bound target, under the scissor and the colour mask of {@code within} if there is
   * one.
   */
  void clear(Action.Clear clear, @Nullable DrawState within) {
    state = null;
    scissor(within == null ? null : within.scissor());
    raster(within == null ? RasterState.DEFAULT : within.raster());
    stencil(null);
    gl.depthMask(true);
    gl.clear(clear);
  }

  private void scissor(@Nullable Box wanted) {
    Box box = wanted;
    if (clip != null && framebuffer == clippedFramebuffer) {
      box = wanted == null ? clip : wanted.intersection(clip);
    }
    gl.setEnabled(GL_SCISSOR_TEST, box != null);
    if (box != null) {
      gl.scissor(box.x(), box.y(), box.width(), box.height());
    }
  }

  private void stencil(@Nullable StencilState stencil) {
    gl.setEnabled(GL_STENCIL_TEST, stencil != null);
    gl.stencil(stencil == null ? StencilTest.OFF : stencil.test());
  }
}
