package batchscope.renderer.gl;

import batchscope.renderer.geometry.Attribute;
import batchscope.renderer.geometry.Box;
import batchscope.renderer.geometry.VertexStream;
import batchscope.renderer.material.Texture;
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

  /** Puts back the state that the back end relies on and never changes. */
  void resetFixedState();

  void setEnabled(int capability, boolean enabled);

  void blendFunc(int source, int destination);

  void depthMask(boolean write);

  /** Sets the whole stencil test. The buffer changes only where the test fails. */
  void stencil(int function, int bits, int onFail, int writeMask);

  void scissor(int x, int y, int width, int height);

  void viewport(int width, int height);

  void lineWidth(float width);

  /** Draws only the edges of triangles, until {@link #resetFixedState}. */
  void wireframe();

  /** Clears colour to {@code 0xRRGGBBAA}, depth to far and stencil to 0. */
  void clear(int color);

  int maxTextureSize();

  /** Makes an RGBA8 texture and leaves it bound. */
  int createTexture(int width, int height, @Nullable ByteBuffer rgba, Texture.Sampling sampling);

  void bindTexture(int unit, int texture);

  /** Replaces a box of the bound texture with RGBA bytes, bottom row first. */
  void updateTexture(Box box, ByteBuffer rgba);

  void deleteTexture(int texture);

  int createDepthStencil(int width, int height);

  void deleteDepthStencil(int renderbuffer);

  /** Makes a framebuffer and leaves it bound. */
  int createFramebuffer(int colorTexture, int depthStencil);

  void bindFramebuffer(int framebuffer);

  void deleteFramebuffer(int framebuffer);

  /** Stretches the colour of the bound framebuffer over another, and leaves that one bound. */
  void blit(int width, int height, int toFramebuffer, int toWidth, int toHeight);

  /** RGBA bytes of the bound framebuffer, bottom row first. */
  byte[] readPixels(int x, int y, int width, int height);

  int createVertexArray();

  void bindVertexArray(int vertexArray);

  void deleteVertexArray(int vertexArray);

  /** Feeds an attribute from the buffer bound to {@code GL_ARRAY_BUFFER}, or switches it off. */
  void vertexAttribute(Attribute attribute, @Nullable VertexStream stream);

  int createBuffer();

  void bindBuffer(int target, int buffer);

  /** Fills the bound buffer, to be drawn many times. */
  void bufferData(int target, ByteBuffer bytes);

  /** Gives the bound buffer fresh storage, which spares the wait for draws from its old one. */
  void orphan(int target, int ints);

  /** Writes the first {@code count} ints to the bound buffer, from int {@code offset} on. */
  void bufferSubData(int target, int offset, int[] ints, int count);

  void deleteBuffer(int buffer);

  int compileShader(int stage, String source) throws BuildException;

  void deleteShader(int shader);

  /** Links with every {@link Attribute} bound to its location. */
  int linkProgram(int vertexShader, int fragmentShader) throws BuildException;

  List<ActiveUniform> activeUniforms(int program);

  void useProgram(int program);

  void deleteProgram(int program);

  /** Sets a uniform of any type from exactly as many numbers as it holds. */
  void uniform(ActiveUniform uniform, float[] values);

  void drawArrays(int mode, int first, int count);

  void drawElements(int mode, int count, int type, long offset);

  void flush();
}
