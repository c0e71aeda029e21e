package batchscope.scenes.asset.particle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ParticleSimulationTest {
  private static final String LIVELY =
      "speed=50 speedVariance=20 angleVariance=180 particleLifespanVariance=1"
          + " radialAcceleration=9 startColorVarianceRed=1 rotationEndVariance=90";

  @TempDir Path folder;

  private ParticleSimulation simulate(String changes, long seed) throws IOException {
    Path file = ParticleFixtures.write(folder.resolve("effect.plist"), changes);
    return new ParticleSimulation(ParticleFiles.read(file).emitter(), seed);
  }

  /** The first particle, halfway through its life. */
  private Particle oldest(String changes) throws IOException {
    return simulate(changes, 0).at(1).get(0);
  }

  private static List<String> describe(List<Particle> particles) {
    return particles.stream()
        .map(p -> p.x() + " " + p.y() + " " + p.size() + " " + p.rotation() + " " + p.rgba(false))
        .toList();
  }

  private static void assertAt(Particle particle, double x, double y) {
    assertThat(particle.x()).isCloseTo((float) x, within(0.01f));
    assertThat(particle.y()).isCloseTo((float) y, within(0.01f));
  }

  @Test
  void emitsItsParticlesOverOneLifespanAndStopsAfterItsDuration() throws IOException {
    ParticleSimulation steady = simulate("", 0);
    assertThat(steady.at(0)).isEmpty();
    assertThat(steady.at(0.5)).hasSize(30);
    assertThat(steady.at(5)).hasSizeBetween(118, 120);

    ParticleSimulation burst = simulate("duration=0.49", 0);
    assertThat(burst.at(1)).hasSize(30);
    assertThat(burst.at(2.6)).isEmpty();
  }

  @Test
  void aLifespanOfZeroEmitsAllAtOnceAndVarianceLetsHalfLive() throws IOException {
    ParticleSimulation burst =
        simulate(
            "maxParticles=1000 particleLifespan=0 particleLifespanVariance=9 duration=0.01", 0);
    assertThat(burst.at(2 / 60.0)).hasSizeBetween(450, 550);
  }

  @Test
  void gravityChangesVelocityBeforePosition() throws IOException {
    // Sixty steps of a sixtieth: the fall is g * (1 + 2 + ... + 60) / 3600.
    assertAt(oldest("speed=100 gravityy=-360"), 100, -183);
    assertAt(oldest("speed=100 gravityy=-360 yCoordFlipped=-1"), -100, 183);
  }

  @Test
  void radialPullIsOutwardAndTangentialIsAnticlockwise() throws IOException {
    // The first step starts on the emitter, where there is no outward direction.
    assertAt(oldest("speed=100 angle=90 radialAcceleration=360"), 0, 277);
    assertThat(oldest("speed=100 tangentialAcceleration=50").y()).isBetween(20f, 25f);
  }

  @Test
  void radiusModeStartsOnTheLeftAndClosesIn() throws IOException {
    assertAt(oldest("emitterType=1 maxRadius=100 minRadius=-1"), -100, 0);
    assertAt(oldest("emitterType=1 maxRadius=100 minRadius=20 rotatePerSecond=90"), 0, -60);
    assertAt(oldest("emitterType=1 maxRadius=100.9 minRadius=-1 configName=two"), -100, 0);
  }

  @Test
  void sizeSpinAndColourChangeEvenly() throws IOException {
    Particle particle =
        oldest("finishParticleSize=30 rotationEnd=90 finishColorGreen=-5 finishColorAlpha=0");
    assertThat(particle.size()).isCloseTo(20, within(0.001f));
    assertThat(particle.rotation()).isCloseTo(45, within(0.001f));
    assertThat(particle.rgba(false)).isEqualTo(0xff7fff7f);
    assertThat(particle.rgba(true)).isEqualTo(0x7f3f7f7f);
    assertThat(oldest("speed=1 angle=30 rotationIsDir=true").rotation())
        .isCloseTo(-30, within(0.001f));
  }

  @Test
  void aTimeGivesTheSameParticlesHoweverItIsReached() throws IOException {
    ParticleSimulation scrubbed = simulate(LIVELY, 7);
    Random random = new Random(1);
    for (int i = 0; i < 30; i++) {
      double time = 0.1 + 6 * random.nextDouble();
      assertThat(describe(scrubbed.at(time)))
          .isNotEmpty()
          .isEqualTo(describe(simulate(LIVELY, 7).at(time)));
    }
    assertThat(describe(scrubbed.at(1))).isNotEqualTo(describe(simulate(LIVELY, 8).at(1)));
  }

  @Test
  void aHugeTimeIsAnswered() throws IOException {
    assertThat(simulate(LIVELY, 0).at(1e300)).hasSizeBetween(90, 120);
    assertThat(simulate(LIVELY + " duration=5000", 0).at(1e9)).isEmpty();
  }
}
