package batchscope.benchmarks;

import com.badlogic.gdx.graphics.GL20;
import java.nio.IntBuffer;

/** The answers that libGDX needs from a GL that does nothing. {@link Stubs} adds the rest. */
public abstract class NoGdxGl implements GL20 {
  @Override
  public int glGenBuffer() {
    return 1;
  }

  @Override
  public int glCreateShader(int type) {
    return 1;
  }

  @Override
  public int glCreateProgram() {
    return 1;
  }

  @Override
  public void glGetShaderiv(int shader, int name, IntBuffer result) {
    result.put(0, GL_TRUE);
  }

  @Override
  public void glGetProgramiv(int program, int name, IntBuffer result) {
    result.put(0, name == GL_LINK_STATUS ? GL_TRUE : 0);
  }
}
