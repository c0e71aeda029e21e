package batchscope.scenes.asset.particle;

import batchscope.scenes.value.Vec2;
import java.util.List;

/**
 * How particles are born and how they change. Units are pixels, degrees and seconds.
 *
 * @param duration how long it emits, or {@link #FOREVER}
 * @param angle the direction of travel, or under {@link Radius} the place on the circle
 * @param color red, green, blue and alpha, from 0 to 1
 * @param yFactor the file's {@code yCoordFlipped}: 1, or -1 to turn the motion round
 */
public record Emitter(
    int maxParticles,
    float duration,
    RandomRange life,
    RandomRange angle,
    Change size,
    Change spin,
    List<Change> color,
    Mode mode,
    int yFactor) {
  public static final float FOREVER = -1;

  /** An end size or end radius with this mean keeps the start value. */
  static final float AS_AT_START = -1;

  private static final float STEADY_SECONDS = 5;

  /**
   * The time until the last particle dies or, for an endless emitter, until it has been full a
   * while.
   */
  public float seconds() {
    return life.mean() + Math.abs(life.variance()) + (duration < 0 ? STEADY_SECONDS : duration);
  }

  /** It is fullest when its first particles are about to die, or as it stops. */
  public float fullestAt() {
    return duration < 0 ? life.mean() : Math.min(duration, life.mean());
  }

  /** A value that goes evenly from start to end over a particle's life. */
  public record Change(RandomRange start, RandomRange end) {}

  /** How particles move. */
  public sealed interface Mode {}

  /** Particles fly from a box around the emitter, and are pulled along and around it. */
  public record Gravity(
      Vec2 positionVariance,
      Vec2 gravity,
      RandomRange speed,
      RandomRange radialAcceleration,
      RandomRange tangentialAcceleration,
      boolean faceDirection)
      implements Mode {}

  /** Particles circle the emitter. */
  public record Radius(Change radius, RandomRange degreesPerSecond) implements Mode {}
}
