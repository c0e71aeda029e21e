package batchscope.renderer.gl;

import static org.lwjgl.opengl.GL33C.*;

import batchscope.renderer.command.Action;
import batchscope.renderer.frame.RasterState;
import batchscope.renderer.frame.StencilTest;
import batchscope.renderer.geometry.Attribute;
import batchscope.renderer.geometry.Box;
import batchscope.renderer.geometry.VertexStream;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.Texture;
import batchscope.renderer.material.TextureStorage;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL43C;
import org.lwjgl.opengl.GLCapabilities;
import org.lwjgl.opengl.MESAFramebufferFlipY;
import org.lwjgl.system.MemoryUtil;

/** The real OpenGL of the context that is current on the calling thread. */
public final class LwjglGl implements Gl {
  @Override
  public void resetFixedState() {
    glEnable(GL_PROGRAM_POINT_SIZE);
    raster(RasterState.DEFAULT);
    glBlendEquation(GL_FUNC_ADD);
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
  public void blending(RasterState.Blending blending) {
    glEnable(GL_BLEND);
    glBlendFuncSeparate(
        blending.source(),
        blending.destination(),
        blending.alphaSource(),
        blending.alphaDestination());
    glBlendEquationSeparate(blending.equation(), blending.alphaEquation());
    int color = blending.color();
    glBlendColor(level(color >> 24), level(color >> 16), level(color >> 8), level(color));
  }

  @Override
  public void raster(RasterState raster) {
    glDepthFunc(raster.depthFunction().glValue());
    glCullFace(raster.culledFace());
    glFrontFace(raster.frontIsClockwise() ? GL_CW : GL_CCW);
    int mask = raster.colorMask();
    glColorMask((mask & 1) != 0, (mask & 2) != 0, (mask & 4) != 0, (mask & 8) != 0);
    setEnabled(GL_POLYGON_OFFSET_FILL, raster.offsetFactor() != 0 || raster.offsetUnits() != 0);
    glPolygonOffset(raster.offsetFactor(), raster.offsetUnits());
  }

  @Override
  public void stencil(StencilTest test) {
    glStencilFunc(test.function().glValue(), test.reference(), test.readMask());
    glStencilOp(test.onFail().glValue(), test.onDepthFail().glValue(), test.onPass().glValue());
    glStencilMask(test.writeMask());
  }

  @Override
  public void scissor(int x, int y, int width, int height) {
    glScissor(x, y, width, height);
  }

  @Override
  public void viewport(int x, int y, int width, int height) {
    glViewport(x, y, width, height);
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
  public void clear(Action.Clear clear) {
    int color = clear.color();
    glClearColor(level(color >> 24), level(color >> 16), level(color >> 8), level(color));
    Float depth = clear.depth();
    Integer stencil = clear.stencil();
    glClearDepth(depth == null ? 1 : depth);
    glClearStencil(stencil == null ? 0 : stencil);
    glClear(
        (clear.clearsColor() ? GL_COLOR_BUFFER_BIT : 0)
            | (depth == null ? 0 : GL_DEPTH_BUFFER_BIT)
            | (stencil == null ? 0 : GL_STENCIL_BUFFER_BIT));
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
    return LwjglTextures.create(width, height, rgba, sampling);
  }

  @Override
  public void reformatTexture(int width, int height, TextureStorage.Format format) {
    LwjglTextures.allocate(width, height, format);
  }

  @Override
  public void mipLevels(List<Pixels> levels) {
    LwjglTextures.mipLevels(levels);
  }

  @Override
  public int createCubeMap(List<Pixels> faces, Texture.Sampling sampling) {
    return LwjglTextures.createCubeMap(faces, sampling);
  }

  @Override
  public void bindCubeMap(int unit, int texture) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_CUBE_MAP, texture);
  }

  @Override
  public void bindTexture(int unit, int texture) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
  }

  @Override
  public void updateTexture(Box box, ByteBuffer rgba) {
    LwjglTextures.update(box, rgba);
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
  public boolean orientLikeWindow() {
    GLCapabilities capabilities = GL.getCapabilities();
    if (!capabilities.GL_MESA_framebuffer_flip_y || !capabilities.OpenGL43) {
      return false;
    }
    GL43C.glFramebufferParameteri(
        GL_FRAMEBUFFER, MESAFramebufferFlipY.GL_FRAMEBUFFER_FLIP_Y_MESA, GL_TRUE);
    return true;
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
  public Pixels readPixels(Box box) {
    return LwjglTextures.read(box);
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
    namedAttribute(attribute.location(), stream);
  }

  @Override
  public int attributeLocation(int program, String name) {
    return glGetAttribLocation(program, name);
  }

  @Override
  public void namedAttribute(int location, @Nullable VertexStream stream) {
    if (stream == null) {
      glDisableVertexAttribArray(location);
      return;
    }
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(
        location,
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
    LwjglTextures.offHeap(bytes, direct -> glBufferData(target, direct, GL_STATIC_DRAW));
  }

  @Override
  public long mapToReplace(int target, long bytes) {
    glBufferData(target, bytes, GL_STREAM_DRAW);
    // Asked to invalidate instead, NVIDIA's driver maps a staging copy, which the draws wait for.
    long address =
        nglMapBufferRange(target, 0, bytes, GL_MAP_WRITE_BIT | GL_MAP_UNSYNCHRONIZED_BIT);
    if (address == MemoryUtil.NULL) {
      throw new GlLimitException(
          "the OpenGL driver has no memory for the frame's " + bytes + " bytes of vertices");
    }
    return address;
  }

  @Override
  public void copy(int[] ints, int count, long address) {
    if (count > 0) {
      MemoryUtil.memCopy(ints, address, 0, count);
    }
  }

  @Override
  public void copy(float[] floats, int count, long address) {
    if (count > 0) {
      MemoryUtil.memCopy(floats, address, 0, count);
    }
  }

  @Override
  public boolean unmapBuffer(int target) {
    return glUnmapBuffer(target);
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
    return LwjglUniforms.active(program);
  }

  @Override
  public List<String> bindUniformBlocks(int program) {
    return LwjglUniforms.bindBlocks(program);
  }

  @Override
  public void bindUniformBuffer(int point, int buffer) {
    glBindBufferBase(GL_UNIFORM_BUFFER, point, buffer);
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
    LwjglUniforms.set(uniform, values);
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
}
