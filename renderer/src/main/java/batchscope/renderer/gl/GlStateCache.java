package batchscope.renderer.gl;

import static org.lwjgl.opengl.GL33C.GL_ALWAYS;
import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.GL_EQUAL;
import static org.lwjgl.opengl.GL33C.GL_KEEP;
import static org.lwjgl.opengl.GL33C.GL_NEVER;
import static org.lwjgl.opengl.GL33C.GL_REPLACE;
import static org.lwjgl.opengl.GL33C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL33C.GL_STENCIL_TEST;
import static org.lwjgl.opengl.GL33C.GL_ZERO;

import batchscope.renderer.frame.DrawState;
import batchscope.renderer.frame.StencilState;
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
  private static final int ALL_BITS = 0xff;

  private final Gl gl;
  private final int[] textures = new int[TEXTURE_UNITS];
  private int framebuffer;
  private int program;
  private int vertexArray;
  private @Nullable BlendFunc blend;
  private @Nullable DrawState state;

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
  }

  /** For when a GL object was made, which binds it. */
  void forgetBindings() {
    Arrays.fill(textures, UNKNOWN);
    framebuffer = UNKNOWN;
    program = UNKNOWN;
    vertexArray = UNKNOWN;
  }

  void bind(RenderTarget target) {
    if (framebuffer != target.framebuffer()) {
      framebuffer = target.framebuffer();
      gl.bindFramebuffer(framebuffer);
      gl.viewport(target.width(), target.height());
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

  void apply(DrawState next) {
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

  /** Clears the bound target, or the part of it inside {@code scissor}. */
  void clear(int color, @Nullable Box scissor) {
    state = null;
    scissor(scissor);
    stencil(null);
    gl.depthMask(true);
    gl.clear(color);
  }

  private void scissor(@Nullable Box box) {
    gl.setEnabled(GL_SCISSOR_TEST, box != null);
    if (box != null) {
      gl.scissor(box.x(), box.y(), box.width(), box.height());
    }
  }

  private void stencil(@Nullable StencilState stencil) {
    gl.setEnabled(GL_STENCIL_TEST, stencil != null);
    if (stencil == null) {
      gl.stencil(GL_ALWAYS, 0, GL_KEEP, ALL_BITS);
      return;
    }
    int bit = 1 << Math.min(stencil.level(), StencilState.LEVELS);
    if (stencil.phase() == StencilState.Phase.CLIP) {
      gl.stencil(GL_EQUAL, (bit | (bit - 1)) & ALL_BITS, GL_KEEP, 0);
    } else {
      // Every fragment fails, so it draws no colour, and the failure writes the bit.
      boolean sets = (stencil.phase() == StencilState.Phase.SHAPE) != stencil.inverted();
      gl.stencil(GL_NEVER, bit & ALL_BITS, sets ? GL_REPLACE : GL_ZERO, bit & ALL_BITS);
    }
  }
}
