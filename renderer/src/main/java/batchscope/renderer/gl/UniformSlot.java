package batchscope.renderer.gl;

import static org.lwjgl.opengl.GL33C.GL_BOOL_VEC2;
import static org.lwjgl.opengl.GL33C.GL_BOOL_VEC3;
import static org.lwjgl.opengl.GL33C.GL_BOOL_VEC4;
import static org.lwjgl.opengl.GL33C.GL_FLOAT_MAT2;
import static org.lwjgl.opengl.GL33C.GL_FLOAT_MAT3;
import static org.lwjgl.opengl.GL33C.GL_FLOAT_MAT4;
import static org.lwjgl.opengl.GL33C.GL_FLOAT_VEC2;
import static org.lwjgl.opengl.GL33C.GL_FLOAT_VEC3;
import static org.lwjgl.opengl.GL33C.GL_FLOAT_VEC4;
import static org.lwjgl.opengl.GL33C.GL_INT_VEC2;
import static org.lwjgl.opengl.GL33C.GL_INT_VEC3;
import static org.lwjgl.opengl.GL33C.GL_INT_VEC4;
import static org.lwjgl.opengl.GL33C.GL_SAMPLER_2D;
import static org.lwjgl.opengl.GL33C.GL_SAMPLER_CUBE;

import java.util.Arrays;

/** One uniform of a linked program, with the value that GL has for it. */
final class UniformSlot {
  private final Gl.ActiveUniform uniform;

  /** The name as the user's shader spells it. */
  final String name;

  /** The buffer to fill with the new value before {@link #send}. */
  final float[] next;

  /** All zeros after linking, as in GL. */
  private final float[] sent;

  UniformSlot(Gl.ActiveUniform uniform) {
    this.uniform = uniform;
    boolean ours =
        uniform.name().equals(CoreProfileSource.ALPHA_THRESHOLD)
            || uniform.name().equals(CoreProfileSource.POINT_GRID)
            || uniform.name().equals(DrawStyle.COLOR);
    name = ours ? uniform.name() : CoreProfileSource.withUsersNames(uniform.name());
    next = new float[components(uniform.type()) * uniform.length()];
    sent = next.clone();
  }

  boolean isSampler() {
    return uniform.type() == GL_SAMPLER_2D || isCubeSampler();
  }

  boolean isCubeSampler() {
    return uniform.type() == GL_SAMPLER_CUBE;
  }

  /** Whether so many numbers make one value, or some elements of an array. */
  boolean takes(int numbers) {
    return !isSampler() && numbers <= next.length && numbers % components(uniform.type()) == 0;
  }

  void send(Gl gl) {
    if (!Arrays.equals(next, sent)) {
      System.arraycopy(next, 0, sent, 0, next.length);
      gl.uniform(uniform, sent);
    }
  }

  private static int components(int type) {
    return switch (type) {
      case GL_FLOAT_VEC2, GL_INT_VEC2, GL_BOOL_VEC2 -> 2;
      case GL_FLOAT_VEC3, GL_INT_VEC3, GL_BOOL_VEC3 -> 3;
      case GL_FLOAT_VEC4, GL_INT_VEC4, GL_BOOL_VEC4, GL_FLOAT_MAT2 -> 4;
      case GL_FLOAT_MAT3 -> 9;
      case GL_FLOAT_MAT4 -> 16;
      default -> 1;
    };
  }
}
