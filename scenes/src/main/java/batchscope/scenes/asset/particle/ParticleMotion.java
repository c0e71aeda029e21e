package batchscope.scenes.asset.particle;

import java.util.random.RandomGenerator;

/** Where one particle is, relative to its emitter. */
abstract sealed class ParticleMotion {
  float x;
  float y;

  static ParticleMotion of(Emitter emitter, RandomGenerator random) {
    double angle = Math.toRadians(emitter.angle().pick(random));
    return emitter.mode() instanceof Emitter.Gravity gravity
        ? new Flight(gravity, angle, emitter.yFactor(), random)
        : new Orbit((Emitter.Radius) emitter.mode(), angle, emitter.yFactor(), random);
  }

  /**
   * Moves on to the given age, which never falls.
   *
   * @param progress the share of the particle's life that this age is
   */
  abstract void advanceTo(int steps, float progress);

  /** The rotation that a newborn particle has, where its file asks for {@code configured}. */
  float startSpin(float configured) {
    return configured;
  }

  private static final class Flight extends ParticleMotion {
    private final Emitter.Gravity mode;
    private final float stride;
    private final float outward;
    private final float sideways;
    private float velocityX;
    private float velocityY;
    private int stepsTaken;

    Flight(Emitter.Gravity mode, double angle, int yFactor, RandomGenerator random) {
      this.mode = mode;
      // In this mode the engine applies the "y" factor to both axes.
      stride = ParticleSimulation.STEP_SECONDS * yFactor;
      x = new RandomRange(0, mode.positionVariance().x()).pick(random);
      y = new RandomRange(0, mode.positionVariance().y()).pick(random);
      outward = mode.radialAcceleration().pick(random);
      sideways = mode.tangentialAcceleration().pick(random);
      float speed = mode.speed().pick(random);
      velocityX = speed * (float) StrictMath.cos(angle);
      velocityY = speed * (float) StrictMath.sin(angle);
    }

    @Override
    void advanceTo(int steps, float progress) {
      for (; stepsTaken < steps; stepsTaken++) {
        float distance = (float) Math.sqrt(x * x + y * y);
        float awayX = distance == 0 ? 0 : x / distance;
        float awayY = distance == 0 ? 0 : y / distance;
        float pullX = mode.gravity().x() + outward * awayX - sideways * awayY;
        float pullY = mode.gravity().y() + outward * awayY + sideways * awayX;
        velocityX += pullX * ParticleSimulation.STEP_SECONDS;
        velocityY += pullY * ParticleSimulation.STEP_SECONDS;
        x += velocityX * stride;
        y += velocityY * stride;
      }
    }

    @Override
    float startSpin(float configured) {
      return mode.faceDirection()
          ? (float) -Math.toDegrees(StrictMath.atan2(velocityY, velocityX))
          : configured;
    }
  }

  private static final class Orbit extends ParticleMotion {
    private final double startAngle;
    private final double anglePerStep;
    private final ValueRamp radius;
    private final int yFactor;

    Orbit(Emitter.Radius mode, double angle, int yFactor, RandomGenerator random) {
      this.yFactor = yFactor;
      startAngle = angle;
      anglePerStep =
          Math.toRadians(mode.degreesPerSecond().pick(random)) * ParticleSimulation.STEP_SECONDS;
      float start = mode.radius().start().pick(random);
      RandomRange end = mode.radius().end();
      radius = new ValueRamp(start, end.mean() == Emitter.AS_AT_START ? start : end.pick(random));
    }

    @Override
    void advanceTo(int steps, float progress) {
      // Angle 0 is on the emitter's left.
      double angle = startAngle + anglePerStep * steps;
      x = -radius.at(progress) * (float) StrictMath.cos(angle);
      y = -radius.at(progress) * (float) StrictMath.sin(angle) * yFactor;
    }
  }
}
