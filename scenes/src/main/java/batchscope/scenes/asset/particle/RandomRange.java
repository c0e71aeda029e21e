package batchscope.scenes.asset.particle;

import java.util.random.RandomGenerator;

/** A value that differs between particles, by up to {@code variance} either way. */
public record RandomRange(float mean, float variance) {
  float pick(RandomGenerator random) {
    return mean + variance * (2 * random.nextFloat() - 1);
  }
}
