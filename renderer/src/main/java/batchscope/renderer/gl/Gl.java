package batchscope.renderer.gl;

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

/**
 * The OpenGL calls that the back end makes, so that a test can count them and a benchmark can leave
 * them out. A method named like a GL function is that function; the rest are short fixed sequences.
 */
public interface Gl {
  /** An active uniform of a linked program. An array's name has no index. */
  record ActiveUniform(String name, int location, int type, int length) {}

  /** A shader that did not compile, or a program that did not link. The message is the log. */
  final class BuildException extends Exception {
    BuildException(String log) {
      super(log);
    }
  }

  /** Puts back the state that the back end relies on, and {@link RasterState#DEFAULT}. */
  void resetFixedState();

  void setEnabled(int capability, boolean enabled);

  void blendFunc(int source, int destination);

  void depthMask(boolean write);

  /** Sets an equation that {@link #blendFunc} cannot, until {@link #resetFixedState}. */
  void blending(RasterState.Blending blending);

  /** Sets all of it but the viewport, the blending and the alpha test. */
  void raster(RasterState raster);

  void stencil(StencilTest test);

  void scissor(int x, int y, int width, int height);

  void viewport(int x, int y, int width, int height);

  void lineWidth(float width);

  /** Draws only the edges of triangles, until {@link #resetFixedState}. */
  void wireframe();

  void clear(Action.Clear clear);

  int maxTextureSize();

  /** Makes an RGBA8 texture and leaves it bound. */
  int createTexture(int width, int height, @Nullable ByteBuffer rgba, Texture.Sampling sampling);

  /** Gives the bound texture another format, and leaves its texels undefined. */
  void reformatTexture(int width, int height, TextureStorage.Format format);

  /**
   * Gives the bound texture the levels after its first. With too few, it is black, as it was in the
   * game.
   */
  void mipLevels(List<Pixels> levels);

  int createCubeMap(List<Pixels> faces, Texture.Sampling sampling);

  void bindCubeMap(int unit, int texture);

  void bindTexture(int unit, int texture);

  /** Replaces a box of the bound texture with RGBA bytes, bottom row first. */
  void updateTexture(Box box, ByteBuffer rgba);

  void deleteTexture(int texture);

  int createDepthStencil(int width, int height);

  void deleteDepthStencil(int renderbuffer);

  /** Makes a framebuffer and leaves it bound. */
  int createFramebuffer(int colorTexture, int depthStencil);

  /**
   * Asks for the bound framebuffer to keep its top row first, as a window does, and returns whether
   * it will. That changes nothing but its texture, and which way a sample falls that lies exactly
   * between two texels.
   */
  boolean orientLikeWindow();

  void bindFramebuffer(int framebuffer);

  void deleteFramebuffer(int framebuffer);

  /** Stretches the colour of the bound framebuffer over another, and leaves that one bound. */
  void blit(int width, int height, int toFramebuffer, int toWidth, int toHeight);

  /** A box of the bound framebuffer. */
  Pixels readPixels(Box box);

  int createVertexArray();

  void bindVertexArray(int vertexArray);

  void deleteVertexArray(int vertexArray);

  /** Feeds an attribute from the buffer bound to {@code GL_ARRAY_BUFFER}, or switches it off. */
  void vertexAttribute(Attribute attribute, @Nullable VertexStream stream);

  /** Like {@link #vertexAttribute}, for an attribute that is no {@link Attribute}. */
  void namedAttribute(int location, @Nullable VertexStream stream);

  /** The location of an attribute in a linked program, or -1. */
  int attributeLocation(int program, String name);

  int createBuffer();

  void bindBuffer(int target, int buffer);

  /** Fills the bound buffer, to be drawn many times. */
  void bufferData(int target, ByteBuffer bytes);

  /**
   * Gives the bound buffer fresh storage, which spares the wait for draws from its old one. Maps
   * that for writing, and returns the address.
   */
  long mapToReplace(int target, long bytes);

  /** Writes the first {@code count} numbers to a mapped buffer. Any thread may call it. */
  void copy(int[] ints, int count, long address);

  void copy(float[] floats, int count, long address);

  /**
   * Returns false if the driver lost what was written, as it may when the screen's mode changes.
   */
  boolean unmapBuffer(int target);

  void deleteBuffer(int buffer);

  int compileShader(int stage, String source) throws BuildException;

  void deleteShader(int shader);

  /** Links with every {@link Attribute} bound to its location. */
  int linkProgram(int vertexShader, int fragmentShader) throws BuildException;

  List<ActiveUniform> activeUniforms(int program);

  /** Gives each uniform block the binding point of its place in the list of their names. */
  List<String> bindUniformBlocks(int program);

  void bindUniformBuffer(int point, int buffer);

  void useProgram(int program);

  void deleteProgram(int program);

  /** Sets a uniform of any type from exactly as many numbers as it holds. */
  void uniform(ActiveUniform uniform, float[] values);

  void drawArrays(int mode, int first, int count);

  void drawElements(int mode, int count, int type, long offset);

  void flush();
}
