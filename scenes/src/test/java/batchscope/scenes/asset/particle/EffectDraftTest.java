package batchscope.scenes.asset.particle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import batchscope.renderer.material.Pixels;
import batchscope.renderer.progress.Progress;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.asset.image.ImageFiles;
import batchscope.scenes.value.Color;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EffectDraftTest {
  @TempDir Path folder;

  private EffectDraft open(String name) throws IOException {
    Assets assets = new Assets(folder);
    return EffectDraft.read(assets.find(name, ProblemReporter.SILENT), assets, Optional.empty());
  }

  private void save(EffectDraft draft, Path target) throws IOException {
    draft.filesFor(target, draft.storedValues(), new Assets(folder)).write(Progress.NONE);
  }

  @Test
  void savingChangesOnlyTheEditedKeys() throws IOException {
    Path file =
        ParticleFixtures.write(
            folder.resolve("a.plist"), "speed=9 speedVariance=0.123456789 own=kept");
    String before = Files.readString(file);
    EffectDraft draft = open("a.plist");
    draft.setFromData(draft.table().find("launchSpeed"), List.of(12.5, 0.123456789));
    save(draft, file);

    assertThat(Files.readString(file).replace("\n", ""))
        .isEqualTo(before.replace("<string>9</string>", "<real>12.5</real>").replace("\n", ""));
    assertThatThrownBy(() -> save(draft, file)).hasMessageContaining("another program");
  }

  @Test
  void everySettingComesBackFromTheFileAsItWasPreviewed() throws IOException {
    Path file = ParticleFixtures.write(folder.resolve("a.plist"), "");
    Random random = new Random(1);
    for (int round = 0; round < 10; round++) {
      EffectDraft draft = open("a.plist");
      for (EmitterSetting<?> setting : EmitterSetting.ALL) {
        draft.setFromData(
            setting.property(),
            switch (setting.property().type().kind()) {
              case VEC2 -> List.of(random.nextFloat() * 90, random.nextFloat());
              case COLOR_WITH_ALPHA -> Color.of(random.nextInt()).toString();
              case FLAG -> random.nextBoolean();
              case CHOICE -> setting.property().type().choices().get(round % 2);
              case BLEND -> List.of("SRC_ALPHA", "ONE");
              default -> 1 + random.nextInt(50);
            });
      }
      save(draft, file);

      assertThat(ParticleFiles.read(file).emitter()).isEqualTo(draft.emitter());
      EffectDraft again = open("a.plist");
      EmitterSetting.ALL.forEach(
          setting ->
              assertThat((Object) again.get(setting.property()))
                  .isEqualTo(draft.get(setting.property())));
    }
  }

  @Test
  void aCopyTakesItsTextureAlongWithoutReplacingAnother() throws IOException {
    Path other =
        Files.write(folder.resolve("defaultParticle.png"), ImageFiles.png(Pixels.filled(1, 1, -1)));
    save(open("Default/defaultParticle.plist"), folder.resolve("burst.plist"));

    assertThat(ParticleFiles.read(folder.resolve("burst.plist")).textureFile())
        .isEqualTo("defaultParticle_2.png");
    assertThat(ImageFiles.read(folder.resolve("defaultParticle_2.png")).pixels().width())
        .isEqualTo(32);
    assertThat(ImageFiles.read(other).pixels().width()).isEqualTo(1);
  }
}
