package batchscope.renderer.material;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;

/** The value of a uniform. */
public sealed interface Uniform {
  static Uniform of(float... numbers) {
    return new Numbers(IntStream.range(0, numbers.length).mapToObj(i -> numbers[i]).toList());
  }

  /** A float, a vector, a column-major matrix or an array of them, as the shader declares it. */
  record Numbers(List<Float> values) implements Uniform {
    public Numbers {
      values = List.copyOf(values);
    }
  }

  /** A {@code sampler2D} or a {@code samplerCube}. */
  record Sampler(Texture texture) implements Uniform {}

  /** The contents of a uniform block. */
  record Block(ByteBuffer bytes) implements Uniform {}
}
