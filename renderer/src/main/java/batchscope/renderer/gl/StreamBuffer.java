package batchscope.renderer.gl;

import static java.util.Objects.checkFromIndexSize;

import batchscope.renderer.frame.TriangleStreams;

/**
 * A GL buffer whose whole content is replaced. It is mapped for that, so any thread may fill it.
 */
final class StreamBuffer implements TriangleStreams.Sink {
  private final Gl gl;
  private final int target;
  private final int name;

  private int length;
  private long address;

  StreamBuffer(Gl gl, int target) {
    this.gl = gl;
    this.target = target;
    name = gl.createBuffer();
  }

  void bind() {
    gl.bindBuffer(target, name);
  }

  @Override
  public void begin(int numbers) {
    bind();
    if (numbers > 0) {
      address = gl.mapToReplace(target, (long) numbers * Integer.BYTES);
      length = numbers;
    }
  }

  @Override
  public void put(int at, int[] piece, int ints) {
    gl.copy(piece, ints, addressOf(at, ints));
  }

  @Override
  public void put(int at, float[] piece, int floats) {
    gl.copy(piece, floats, addressOf(at, floats));
  }

  private long addressOf(int at, int numbers) {
    return address + (long) checkFromIndexSize(at, numbers, length) * Integer.BYTES;
  }

  @Override
  public boolean end() {
    boolean wasMapped = length > 0;
    length = 0;
    return !wasMapped || gl.unmapBuffer(target);
  }

  void delete() {
    gl.deleteBuffer(name);
  }
}
