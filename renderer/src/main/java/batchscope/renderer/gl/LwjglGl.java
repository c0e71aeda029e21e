package batchscope.renderer.gl;

import static org.lwjgl.opengl.GL33C.*;

import batchscope.renderer.geometry.Attribute;
import batchscope.renderer.geometry.Box;
import batchscope.renderer.geometry.VertexStream;
import batchscope.renderer.material.Texture;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** The real OpenGL of the context that is current on the calling thread. */
public final class LwjglGl implements Gl {
  @Override
  public void resetFixedState() {
    glEnable(GL_PROGRAM_POINT_SIZE);
    glDepthFunc(GL_LEQUAL);
    glCullFace(GL_BACK);
    glFrontFace(GL_CCW);
    glBlendEquation(GL_FUNC_ADD);
    glColorMask(true, true, true, true);
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
  }

  @Override
  public void setEnabled(int capability, boolean enabled) {
    if (enabled) {
      glEnable(capability);
    } else {
      glDisable(capability);
    }
  }

  @Override
  public void blendFunc(int source, int destination) {
    glBlendFunc(source, destination);
  }

  @Override
  public void depthMask(boolean write) {
    glDepthMask(write);
  }

  @Override
  public void stencil(int function, int bits, int onFail, int writeMask) {
    glStencilFunc(function, bits, bits);
    glStencilOp(onFail, GL_KEEP, GL_KEEP);
    glStencilMask(writeMask);
  }

  @Override
  public void scissor(int x, int y, int width, int height) {
    glScissor(x, y, width, height);
  }

  @Override
  public void viewport(int width, int height) {
    glViewport(0, 0, width, height);
  }

  @Override
  public void lineWidth(float width) {
    glLineWidth(width);
  }

  @Override
  public void wireframe() {
    glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
  }

  @Override
  public void clear(int color) {
    glClearColor(level(color >> 24), level(color >> 16), level(color >> 8), level(color));
    glClearDepth(1);
    glClearStencil(0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
  }

  private static float level(int lowByte) {
    return (lowByte & 0xff) / 255f;
  }

  @Override
  public int maxTextureSize() {
    return glGetInteger(GL_MAX_TEXTURE_SIZE);
  }

  @Override
  public int createTexture(
      int width, int height, @Nullable ByteBuffer rgba, Texture.Sampling sampling) {
    int texture = glGenTextures();
    glBindTexture(GL_TEXTURE_2D, texture);
    int filter = sampling.nearest() ? GL_NEAREST : GL_LINEAR;
    int wrap = sampling.repeats() ? GL_REPEAT : GL_CLAMP_TO_EDGE;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, 0L);
    if (rgba != null) {
      updateTexture(new Box(0, 0, width, height), rgba);
    }
    return texture;
  }

  @Override
  public void bindTexture(int unit, int texture) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
  }

  @Override
  public void updateTexture(Box box, ByteBuffer rgba) {
    offHeap(
        rgba,
        texels ->
            glTexSubImage2D(
                GL_TEXTURE_2D,
                0,
                box.x(),
                box.y(),
                box.width(),
                box.height(),
                GL_RGBA,
                GL_UNSIGNED_BYTE,
                texels));
  }

  @Override
  public void deleteTexture(int texture) {
    glDeleteTextures(texture);
  }

  @Override
  public int createDepthStencil(int width, int height) {
    int renderbuffer = glGenRenderbuffers();
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH24_STENCIL8, width, height);
    return renderbuffer;
  }

  @Override
  public void deleteDepthStencil(int renderbuffer) {
    glDeleteRenderbuffers(renderbuffer);
  }

  @Override
  public int createFramebuffer(int colorTexture, int depthStencil) {
    int framebuffer = glGenFramebuffers();
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, colorTexture, 0);
    glFramebufferRenderbuffer(
        GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_RENDERBUFFER, depthStencil);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
      glDeleteFramebuffers(framebuffer);
      throw new GlLimitException("the OpenGL driver has no memory left for a render target");
    }
    return framebuffer;
  }

  @Override
  public void bindFramebuffer(int framebuffer) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  }

  @Override
  public void deleteFramebuffer(int framebuffer) {
    glDeleteFramebuffers(framebuffer);
  }

  @Override
  public void blit(int width, int height, int toFramebuffer, int toWidth, int toHeight) {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, toFramebuffer);
    glBlitFramebuffer(0, 0, width, height, 0, 0, toWidth, toHeight, GL_COLOR_BUFFER_BIT, GL_LINEAR);
    glBindFramebuffer(GL_FRAMEBUFFER, toFramebuffer);
  }

  @Override
  public byte[] readPixels(int x, int y, int width, int height) {
    byte[] rgba = new byte[4 * width * height];
    ByteBuffer direct = MemoryUtil.memAlloc(rgba.length);
    try {
      glReadPixels(x, y, width, height, GL_RGBA, GL_UNSIGNED_BYTE, direct);
      direct.get(0, rgba);
      return rgba;
    } finally {
      MemoryUtil.memFree(direct);
    }
  }

  @Override
  public int createVertexArray() {
    return glGenVertexArrays();
  }

  @Override
  public void bindVertexArray(int vertexArray) {
    glBindVertexArray(vertexArray);
  }

  @Override
  public void deleteVertexArray(int vertexArray) {
    glDeleteVertexArrays(vertexArray);
  }

  @Override
  public void vertexAttribute(Attribute attribute, @Nullable VertexStream stream) {
    if (stream == null) {
      glDisableVertexAttribArray(attribute.location());
      return;
    }
    glEnableVertexAttribArray(attribute.location());
    glVertexAttribPointer(
        attribute.location(),
        stream.components(),
        stream.type().glValue(),
        stream.normalized(),
        stream.buffer().elementBytes(),
        stream.offset());
  }

  @Override
  public int createBuffer() {
    return glGenBuffers();
  }

  @Override
  public void bindBuffer(int target, int buffer) {
    glBindBuffer(target, buffer);
  }

  @Override
  public void bufferData(int target, ByteBuffer bytes) {
    offHeap(bytes, direct -> glBufferData(target, direct, GL_STATIC_DRAW));
  }

  @Override
  public void orphan(int target, int ints) {
    glBufferData(target, (long) ints * Integer.BYTES, GL_STREAM_DRAW);
  }

  @Override
  public void bufferSubData(int target, int offset, int[] ints, int count) {
    // LWJGL's own overload takes only whole arrays.
    JNI.callPPPV(
        target,
        (long) offset * Integer.BYTES,
        (long) count * Integer.BYTES,
        ints,
        GL.getCapabilities().glBufferSubData);
  }

  @Override
  public void deleteBuffer(int buffer) {
    glDeleteBuffers(buffer);
  }

  @Override
  public int compileShader(int stage, String source) throws BuildException {
    int shader = glCreateShader(stage);
    glShaderSource(shader, source);
    glCompileShader(shader);
    if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
      String log = glGetShaderInfoLog(shader);
      glDeleteShader(shader);
      throw new BuildException(log);
    }
    return shader;
  }

  @Override
  public void deleteShader(int shader) {
    glDeleteShader(shader);
  }

  @Override
  public int linkProgram(int vertexShader, int fragmentShader) throws BuildException {
    int program = glCreateProgram();
    glAttachShader(program, vertexShader);
    glAttachShader(program, fragmentShader);
    for (Attribute attribute : Attribute.values()) {
      glBindAttribLocation(program, attribute.location(), attribute.glslName());
    }
    glLinkProgram(program);
    if (glGetProgrami(program, GL_LINK_STATUS) == GL_FALSE) {
      String log = glGetProgramInfoLog(program);
      glDeleteProgram(program);
      throw new BuildException(log);
    }
    return program;
  }

  @Override
  public List<ActiveUniform> activeUniforms(int program) {
    List<ActiveUniform> uniforms = new ArrayList<>();
    try (MemoryStack stack = MemoryStack.stackPush()) {
      IntBuffer length = stack.mallocInt(1);
      IntBuffer type = stack.mallocInt(1);
      for (int i = 0; i < glGetProgrami(program, GL_ACTIVE_UNIFORMS); i++) {
        String name = glGetActiveUniform(program, i, length, type).replaceFirst("\\[0]$", "");
        int location = glGetUniformLocation(program, name);
        uniforms.add(new ActiveUniform(name, location, type.get(0), length.get(0)));
      }
    }
    return uniforms;
  }

  @Override
  public void useProgram(int program) {
    glUseProgram(program);
  }

  @Override
  public void deleteProgram(int program) {
    glDeleteProgram(program);
  }

  @Override
  public void uniform(ActiveUniform uniform, float[] values) {
    int location = uniform.location();
    switch (uniform.type()) {
      case GL_FLOAT, GL_BOOL -> glUniform1fv(location, values);
      case GL_FLOAT_VEC2, GL_BOOL_VEC2 -> glUniform2fv(location, values);
      case GL_FLOAT_VEC3, GL_BOOL_VEC3 -> glUniform3fv(location, values);
      case GL_FLOAT_VEC4, GL_BOOL_VEC4 -> glUniform4fv(location, values);
      case GL_FLOAT_MAT2 -> glUniformMatrix2fv(location, false, values);
      case GL_FLOAT_MAT3 -> glUniformMatrix3fv(location, false, values);
      case GL_FLOAT_MAT4 -> glUniformMatrix4fv(location, false, values);
      default -> wholeUniform(uniform, values);
    }
  }

  /** Integers, their vectors, and samplers. */
  private static void wholeUniform(ActiveUniform uniform, float[] values) {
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

  @Override
  public void drawArrays(int mode, int first, int count) {
    glDrawArrays(mode, first, count);
  }

  @Override
  public void flush() {
    glFlush();
  }

  @Override
  public void drawElements(int mode, int count, int type, long offset) {
    glDrawElements(mode, count, type, offset);
  }

  private static void offHeap(ByteBuffer bytes, Consumer<ByteBuffer> call) {
    ByteBuffer direct = MemoryUtil.memAlloc(bytes.remaining());
    try {
      call.accept(direct.put(bytes).flip());
    } finally {
      MemoryUtil.memFree(direct);
    }
  }
}
