package batchscope.scenes.value;

import java.util.List;

/** What a scene gives a shader's uniform. */
public sealed interface UniformValue {
  /** A float, a vector, or a column-major matrix. */
  record Numbers(List<Float> values) implements UniformValue {}

  /** A sampler, by its image file. */
  record Image(String path) implements UniformValue {}
}
