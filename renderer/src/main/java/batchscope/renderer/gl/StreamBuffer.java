package batchscope.renderer.gl;

import batchscope.renderer.frame.TriangleStreams;

/** A GL buffer whose whole content is replaced, a piece at a time. */
final class StreamBuffer implements TriangleStreams.Sink {
  private final Gl gl;
  private final int target;
  private final int name;
  private int filled;

  StreamBuffer(Gl gl, int target) {
    this.gl = gl;
    this.target = target;
    name = gl.createBuffer();
  }

  void bind() {
    gl.bindBuffer(target, name);
  }

  @Override
  public void begin(int ints) {
    bind();
    gl.orphan(target, ints);
    filled = 0;
  }

  @Override
  public void add(int[] piece, int ints) {
    if (ints > 0) {
      gl.bufferSubData(target, filled, piece, ints);
      filled += ints;
    }
  }

  @Override
  public void add(float[] piece, int floats) {
    if (floats > 0) {
      gl.bufferSubData(target, filled, piece, floats);
      filled += floats;
    }
  }

  void delete() {
    gl.deleteBuffer(name);
  }
}
