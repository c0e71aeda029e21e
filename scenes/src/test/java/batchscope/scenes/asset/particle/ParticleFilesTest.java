package batchscope.scenes.asset.particle;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import batchscope.renderer.material.BlendFactor;
import batchscope.renderer.material.Pixels;
import batchscope.scenes.asset.image.ImageFixtures;
import batchscope.scenes.testing.Conformance;
import batchscope.scenes.testing.Mutations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ParticleFilesTest {
  @TempDir Path folder;

  private Path write(String changes) throws IOException {
    return ParticleFixtures.write(folder.resolve("effect.plist"), changes);
  }

  private static String embeddedTiff() throws IOException {
    return Base64.getEncoder()
        .encodeToString(ImageFixtures.gzip(ImageFixtures.tiff("10203040", 1)));
  }

  @Test
  void readsAnEmbeddedImageAndTheNameOfAnExternalOne() throws IOException {
    ParticleEffect effect =
        ParticleFiles.read(
            write("textureFileName=old/art/spark.png textureImageData=" + embeddedTiff()));

    assertThat(effect.textureFile()).isEqualTo("spark.png");
    assertThat(effect.embeddedImage().pixels()).isEqualTo(Pixels.filled(1, 1, 0x10203040));
    assertThat(effect.embeddedFault()).isNull();
  }

  @Test
  void aDamagedImageStillGivesTheEmitter() throws IOException {
    for (int length : new int[] {40, 41}) {
      ParticleEffect effect =
          ParticleFiles.read(write("textureImageData=" + embeddedTiff().substring(0, length)));

      assertThat(effect.emitter().maxParticles()).isEqualTo(120);
      assertThat(effect.embeddedImage()).isNull();
      assertThat(effect.embeddedFault()).endsWith("damaged or cut short");
    }
  }

  @Test
  void anIntegerMayHoldAFraction() throws IOException {
    Path file = write("maxParticles=77.9 particleLifespan=0.25");
    Files.writeString(file, Files.readString(file).replace("string>", "integer>"));
    Emitter emitter = ParticleFiles.read(file).emitter();

    assertThat(emitter.maxParticles()).isEqualTo(77);
    assertThat(emitter.life()).isEqualTo(new RandomRange(0.25f, 0));
  }

  @Test
  void refusesWhatCannotBeAnEmitter() {
    assertThatThrownBy(() -> ParticleFiles.read(write("maxParticles=100001")))
        .hasMessageContaining("must be 0 to 100000");
    assertThatThrownBy(() -> ParticleFiles.read(write("emitterType=2")))
        .hasMessageContaining("0 (gravity) or 1 (radius)");
  }

  @Test
  void anOddValueIsNotedAndTheEffectStillPlays() throws IOException {
    ParticleEffect effect = ParticleFiles.read(write("speed=fast blendFuncSource=1000"));
    assertThat(effect.blend().source()).isEqualTo(BlendFactor.ONE);
    assertThat(String.join("; ", effect.oddities())).contains("speed is \"fast\"", "is 1000");
  }

  @Test
  void damagedFilesPlayOrGiveAClearError() throws IOException {
    for (String mode : new String[] {"speed=9 radialAcceleration=3", "emitterType=1 maxRadius=9"}) {
      Mutations.ofText(
          write(mode + " particleLifespanVariance=1 textureImageData=" + embeddedTiff()),
          200,
          file -> new ParticleSimulation(ParticleFiles.read(file).emitter(), 1).at(1));
    }
  }

  @Test
  void everyRealEffectLoadsAndEmits() throws IOException {
    for (Path file : Conformance.files("real", ".plist")) {
      if (Files.readString(file, ISO_8859_1).contains("maxParticles")) {
        ParticleEffect effect = ParticleFiles.read(file);
        // Of these files, one is known to have been damaged before it was published.
        assertThat(effect.embeddedFault() != null)
            .as(file.toString())
            .isEqualTo(file.endsWith("cocos2d-objc/BoilingFoam.plist"));
        ParticleSimulation simulation = new ParticleSimulation(effect.emitter(), 1);
        boolean emitted = false;
        for (int step = 1; step < 120; step++) {
          emitted |= !simulation.at(step / 60.0).isEmpty();
        }
        assertThat(emitted).as(file.toString()).isTrue();
      }
    }
  }
}
