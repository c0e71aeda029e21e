package batchscope.scenes.asset.particle;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Plays an emitter at 60 steps a second. The particles at a time depend on the emitter, the seed
 * and that time alone, never on the times asked for before. Playing forward continues from the last
 * step, and going back starts again.
 */
public final class ParticleSimulation {
  private static final int STEPS_A_SECOND = 60;
  public static final float STEP_SECONDS = 1f / STEPS_A_SECOND;

  private static final int MOST_STEPS = 10 * 60 * STEPS_A_SECOND;

  /** Steps times particles: keeps the longest jump in time to a second or so. */
  private static final int MOST_WORK = 50_000_000;

  private final Emitter emitter;
  private final long seed;
  private final List<Particle> alive = new ArrayList<>();
  private final List<Particle> view = Collections.unmodifiableList(alive);
  private SplittableRandom random;
  private int step;
  private float savedSeconds;

  public ParticleSimulation(Emitter emitter, long seed) {
    this.emitter = emitter;
    this.seed = seed;
    random = new SplittableRandom(seed);
  }

  public boolean plays(Emitter otherEmitter, long otherSeed) {
    return seed == otherSeed && emitter.equals(otherEmitter);
  }

  /** The living particles in drawing order, valid until the next call. At time 0 there are none. */
  public List<Particle> at(double seconds) {
    if (emitter.duration() != Emitter.FOREVER && seconds > latestDeath()) {
      return List.of();
    }
    int target = stepAt(seconds);
    if (target < step) {
      alive.clear();
      random = new SplittableRandom(seed);
      step = 0;
      savedSeconds = 0;
    }
    while (step < target) {
      emit();
      step++;
      bury();
    }
    // Only births and deaths are stepped above, so particles that died on the way never moved.
    for (int i = 0; i < alive.size(); i++) {
      alive.get(i).advanceTo(step);
    }
    return view;
  }

  private double latestDeath() {
    RandomRange life = emitter.life();
    return Math.max(0.0, emitter.duration()) + life.mean() + Math.abs(life.variance()) + 1;
  }

  /** Past the last step that is simulated, the later half of the steps repeats. */
  private int stepAt(double seconds) {
    long wanted = Math.max(0, Math.round(seconds * STEPS_A_SECOND));
    int half = Math.min(MOST_STEPS, MOST_WORK / Math.max(1, emitter.maxParticles())) / 2;
    return (int) (wanted < half ? wanted : half + wanted % half);
  }

  /** The emitter saves up time while it has room, and spends a lifespan's share on each birth. */
  private void emit() {
    boolean ended =
        step > 0
            && emitter.duration() != Emitter.FOREVER
            && step * STEP_SECONDS > emitter.duration();
    int room = emitter.maxParticles() - alive.size();
    if (ended || room == 0 || emitter.life().mean() < 0) {
      return;
    }
    float secondsPerBirth = emitter.life().mean() / emitter.maxParticles();
    savedSeconds += STEP_SECONDS;
    int births = Math.min(room, (int) (savedSeconds / secondsPerBirth));
    savedSeconds -= births * secondsPerBirth;
    for (int i = 0; i < births; i++) {
      float life = emitter.life().pick(random);
      if (life > STEP_SECONDS) {
        alive.add(new Particle(emitter, step, life, random));
      }
    }
  }

  /** The last particle takes a dead one's place, as in the engine, which sets the drawing order. */
  private void bury() {
    for (int i = alive.size() - 1; i >= 0; i--) {
      if (alive.get(i).isDeadAt(step)) {
        alive.set(i, alive.get(alive.size() - 1));
        alive.remove(alive.size() - 1);
      }
    }
  }
}
