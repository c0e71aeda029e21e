package batchscope.scenes.asset.particle;

import batchscope.renderer.geometry.Triangles;
import batchscope.renderer.geometry.Vertex;
import batchscope.scenes.value.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;

/** A living particle: a square around a point in its emitter's space. */
public final class Particle {
  private final int birthStep;
  private final float life;
  private final ParticleMotion motion;
  private final ValueRamp size;
  private final ValueRamp spin;
  private final ValueRamp red;
  private final ValueRamp green;
  private final ValueRamp blue;
  private final ValueRamp alpha;
  private float progress;

  /**
   * The step in which a particle is born already ages it, so {@code birthStep} is the one before.
   */
  Particle(Emitter emitter, int birthStep, float life, RandomGenerator random) {
    this.birthStep = birthStep;
    this.life = life;
    motion = ParticleMotion.of(emitter, random);
    float startSize = Math.max(0, emitter.size().start().pick(random));
    RandomRange endSize = emitter.size().end();
    size =
        new ValueRamp(
            startSize,
            endSize.mean() == Emitter.AS_AT_START ? startSize : Math.max(0, endSize.pick(random)));
    // Facing the direction of travel moves the whole turn; it does not change its extent.
    float startSpin = emitter.spin().start().pick(random);
    float turn = emitter.spin().end().pick(random) - startSpin;
    spin = new ValueRamp(motion.startSpin(startSpin), motion.startSpin(startSpin) + turn);
    red = channel(emitter.color().get(0), random);
    green = channel(emitter.color().get(1), random);
    blue = channel(emitter.color().get(2), random);
    alpha = channel(emitter.color().get(3), random);
  }

  /** One quad for each particle, showing a whole texture. */
  public static Triangles quads(List<Particle> particles, boolean premultiplied) {
    return quads(particles, premultiplied, step -> Vec2.ZERO);
  }

  /** The same for a moving emitter, which was at {@code birthplace} after each step. */
  public static Triangles quads(
      List<Particle> particles, boolean premultiplied, IntFunction<Vec2> birthplace) {
    List<Vertex> corners = new ArrayList<>(4 * particles.size());
    for (Particle particle : particles) {
      double angle = Math.toRadians(particle.rotation());
      float cos = particle.size() * (float) StrictMath.cos(angle);
      float sin = particle.size() * (float) StrictMath.sin(angle);
      int color = particle.rgba(premultiplied);
      Vec2 born = birthplace.apply(particle.birthStep);
      for (int u = 0; u <= 1; u++) {
        for (int v = 0; v <= 1; v++) {
          float right = u - 0.5f;
          float up = 0.5f - v;
          float x = born.x() + particle.x() + right * cos + up * sin;
          float y = born.y() + particle.y() - right * sin + up * cos;
          corners.add(new Vertex(x, y, 0, color, u, v));
        }
      }
    }
    return Triangles.quads(corners);
  }

  private static ValueRamp channel(Emitter.Change change, RandomGenerator random) {
    return new ValueRamp(unit(change.start().pick(random)), unit(change.end().pick(random)));
  }

  private static float unit(float value) {
    return Math.max(0, Math.min(1, value));
  }

  boolean isDeadAt(int step) {
    return (step - birthStep) * ParticleSimulation.STEP_SECONDS >= life;
  }

  void advanceTo(int step) {
    progress = (step - birthStep) * ParticleSimulation.STEP_SECONDS / life;
    motion.advanceTo(step - birthStep, progress);
  }

  float x() {
    return motion.x;
  }

  float y() {
    return motion.y;
  }

  /** The side of the square. */
  float size() {
    return size.at(progress);
  }

  /** In degrees, clockwise. */
  float rotation() {
    return spin.at(progress);
  }

  /** As {@code 0xRRGGBBAA}, each channel truncated. */
  int rgba(boolean premultiplied) {
    float opacity = alpha.at(progress);
    float weight = premultiplied ? opacity * 255 : 255;
    return ((int) (red.at(progress) * weight) << 24)
        | ((int) (green.at(progress) * weight) << 16)
        | ((int) (blue.at(progress) * weight) << 8)
        | (int) (opacity * 255);
  }
}
