package batchscope.benchmarks;

import batchscope.renderer.gl.Gl;
import batchscope.renderer.material.Texture;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL33C;

/** The answers that Batchscope needs from a GL that does nothing. {@link Stubs} adds the rest. */
public abstract class NoGl implements Gl {
  private int lastTexture;

  @Override
  public int maxTextureSize() {
    return Integer.MAX_VALUE;
  }

  /** Each has a name of its own, or the state cache would skip binding it. */
  @Override
  public int createTexture(
      int width, int height, @Nullable ByteBuffer rgba, Texture.Sampling sampling) {
    return ++lastTexture;
  }

  @Override
  public boolean unmapBuffer(int target) {
    return true;
  }

  @Override
  public List<String> bindUniformBlocks(int program) {
    return List.of();
  }

  @Override
  public List<ActiveUniform> activeUniforms(int program) {
    return List.of(
        new ActiveUniform("CC_PMatrix", 0, GL33C.GL_FLOAT_MAT4, 1),
        new ActiveUniform("CC_Texture0", 1, GL33C.GL_SAMPLER_2D, 1));
  }
}
