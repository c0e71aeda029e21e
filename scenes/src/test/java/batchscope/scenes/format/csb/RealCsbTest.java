package batchscope.scenes.format.csb;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import batchscope.scenes.file.Xml;
import batchscope.scenes.testing.Conformance;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RealCsbTest {
  @ParameterizedTest
  @CsvSource({
    "bouncing-ball, Resources/res, Cannon",
    "bouncing-ball, Resources/res, LevelClear",
    "bouncing-ball, Resources/res, LevelPause",
    "english-words, Resources, BanzaiSkeletal",
    "english-words, Resources, TitleScene",
    "english-words, Resources, player_wark_test/player_walk"
  })
  void aSourceCompilesToWhatStudioPublished(String project, String published, String scene)
      throws IOException {
    Path folder = Conformance.path("real/studio").resolve(project);
    Path studios = folder.resolve(published).resolve(scene + ".csb");

    byte[] ours = Csb.compile(Xml.read(folder.resolve("cocosstudio/" + scene + ".csd")));

    assertThat(Csb.decompile(studios, ours))
        .isEqualTo(Csb.decompile(studios, Files.readAllBytes(studios)));
  }

  @Test
  void aRecoveredSourceCompilesToTheSameBytesAsTheOriginal() throws IOException {
    for (Path csd : Conformance.files("real", ".csd")) {
      byte[] compiled = Csb.compile(Xml.read(csd));
      byte[] recovered = Csb.decompile(csd, compiled).getBytes(UTF_8);

      assertThat(Csb.compile(Xml.parse(csd, recovered))).as("%s", csd).isEqualTo(compiled);
    }
  }

  @Test
  void studio20FilesAreRefusedByName() throws IOException {
    for (Path csb : Conformance.files("real/studio/chukong-card-game", ".csb")) {
      assertThatThrownBy(() -> Csb.decompile(csb, Files.readAllBytes(csb)))
          .hasMessageContaining("Protocol Buffers");
    }
  }
}
