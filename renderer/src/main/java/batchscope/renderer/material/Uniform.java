package batchscope.renderer.material;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.stream.IntStream;

/** The value of a uniform. */
public sealed interface Uniform {
  static Uniform of(float... numbers) {
    return new Numbers(IntStream.range(0, numbers.length).mapToObj(i -> numbers[i]).toList());
  }

  /** Its numbers. A block's bytes are taken as floats, which most of its members are. */
  default List<Float> floats() {
    if (this instanceof Block block) {
      ByteBuffer bytes = block.bytes().duplicate().order(ByteOrder.nativeOrder());
      return IntStream.range(0, bytes.remaining() / Float.BYTES)
          .mapToObj(i -> bytes.getFloat(i * Float.BYTES))
          .toList();
    }
    return this instanceof Numbers numbers ? numbers.values() : List.of();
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
