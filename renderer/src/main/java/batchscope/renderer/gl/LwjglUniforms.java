package batchscope.renderer.gl;

import static org.lwjgl.opengl.GL33C.GL_ACTIVE_UNIFORMS;
import static org.lwjgl.opengl.GL33C.GL_ACTIVE_UNIFORM_BLOCKS;
import static org.lwjgl.opengl.GL33C.GL_BOOL;
import static org.lwjgl.opengl.GL33C.GL_BOOL_VEC2;
import static org.lwjgl.opengl.GL33C.GL_BOOL_VEC3;
import static org.lwjgl.opengl.GL33C.GL_BOOL_VEC4;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_FLOAT_MAT2;
import static org.lwjgl.opengl.GL33C.GL_FLOAT_MAT3;
import static org.lwjgl.opengl.GL33C.GL_FLOAT_MAT4;
import static org.lwjgl.opengl.GL33C.GL_FLOAT_VEC2;
import static org.lwjgl.opengl.GL33C.GL_FLOAT_VEC3;
import static org.lwjgl.opengl.GL33C.GL_FLOAT_VEC4;
import static org.lwjgl.opengl.GL33C.GL_INT_VEC2;
import static org.lwjgl.opengl.GL33C.GL_INT_VEC3;
import static org.lwjgl.opengl.GL33C.GL_INT_VEC4;
import static org.lwjgl.opengl.GL33C.glGetActiveUniform;
import static org.lwjgl.opengl.GL33C.glGetActiveUniformBlockName;
import static org.lwjgl.opengl.GL33C.glGetProgrami;
import static org.lwjgl.opengl.GL33C.glGetUniformLocation;
import static org.lwjgl.opengl.GL33C.glUniform1fv;
import static org.lwjgl.opengl.GL33C.glUniform2fv;
import static org.lwjgl.opengl.GL33C.glUniform3fv;
import static org.lwjgl.opengl.GL33C.glUniform4fv;
import static org.lwjgl.opengl.GL33C.glUniformBlockBinding;
import static org.lwjgl.opengl.GL33C.glUniformMatrix2fv;
import static org.lwjgl.opengl.GL33C.glUniformMatrix3fv;
import static org.lwjgl.opengl.GL33C.glUniformMatrix4fv;
import static org.lwjgl.opengl.GL33C.nglUniform1iv;
import static org.lwjgl.opengl.GL33C.nglUniform2iv;
import static org.lwjgl.opengl.GL33C.nglUniform3iv;
import static org.lwjgl.opengl.GL33C.nglUniform4iv;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** The calls of {@link LwjglGl} that list and set uniforms. */
final class LwjglUniforms {
  private LwjglUniforms() {}

  /** The members of blocks have no location, and are left out. */
  static List<Gl.ActiveUniform> active(int program) {
    List<Gl.ActiveUniform> uniforms = new ArrayList<>();
    try (MemoryStack stack = MemoryStack.stackPush()) {
      IntBuffer length = stack.mallocInt(1);
      IntBuffer type = stack.mallocInt(1);
      for (int i = 0; i < glGetProgrami(program, GL_ACTIVE_UNIFORMS); i++) {
        String name = glGetActiveUniform(program, i, length, type).replaceFirst("\\[0]$", "");
        int location = glGetUniformLocation(program, name);
        if (location >= 0) {
          uniforms.add(new Gl.ActiveUniform(name, location, type.get(0), length.get(0)));
        }
      }
    }
    return uniforms;
  }

  static List<String> bindBlocks(int program) {
    List<String> names = new ArrayList<>();
    for (int block = 0; block < glGetProgrami(program, GL_ACTIVE_UNIFORM_BLOCKS); block++) {
      glUniformBlockBinding(program, block, block);
      names.add(glGetActiveUniformBlockName(program, block));
    }
    return names;
  }

  static void set(Gl.ActiveUniform uniform, float[] values) {
    int location = uniform.location();
    switch (uniform.type()) {
      case GL_FLOAT, GL_BOOL -> glUniform1fv(location, values);
      case GL_FLOAT_VEC2, GL_BOOL_VEC2 -> glUniform2fv(location, values);
      case GL_FLOAT_VEC3, GL_BOOL_VEC3 -> glUniform3fv(location, values);
      case GL_FLOAT_VEC4, GL_BOOL_VEC4 -> glUniform4fv(location, values);
      case GL_FLOAT_MAT2 -> glUniformMatrix2fv(location, false, values);
      case GL_FLOAT_MAT3 -> glUniformMatrix3fv(location, false, values);
      case GL_FLOAT_MAT4 -> glUniformMatrix4fv(location, false, values);
      default -> setWhole(uniform, values);
    }
  }

  /** Integers, their vectors, and samplers. */
  private static void setWhole(Gl.ActiveUniform uniform, float[] values) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      long address = stack.nmalloc(Integer.BYTES, values.length * Integer.BYTES);
      for (int i = 0; i < values.length; i++) {
        MemoryUtil.memPutInt(address + (long) i * Integer.BYTES, (int) values[i]);
      }
      switch (uniform.type()) {
        case GL_INT_VEC2 -> nglUniform2iv(uniform.location(), uniform.length(), address);
        case GL_INT_VEC3 -> nglUniform3iv(uniform.location(), uniform.length(), address);
        case GL_INT_VEC4 -> nglUniform4iv(uniform.location(), uniform.length(), address);
        default -> nglUniform1iv(uniform.location(), uniform.length(), address);
      }
    }
  }
}
