package batchscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PublishSubcommandTest {
  @TempDir Path home;

  private CliRun publish(String type) throws IOException {
    Path project = Files.createDirectory(home.resolve("project"));
    Files.writeString(
        project.resolve("Menu.csd"),
        """
        <GameFile><Content><Content><ObjectData><Children>
          <N Name="logo" ctype="%sObjectData"><FileData Path="logo.png" /></N>
        </Children></ObjectData></Content></Content></GameFile>
        """
            .formatted(type));
    return CliRun.of("publish", project, "--out", home.resolve("res"));
  }

  @Test
  void theResultGoesToStandardOutputAndWarningsToStandardError() throws IOException {
    CliRun run = publish("Sprite");

    assertThat(run.status()).isZero();
    assertThat(home.resolve("res/Menu.csb")).isNotEmptyFile();
    assertThat(run.out()).startsWith("Published 1 scene and 0 assets to ");
    assertThat(run.err()).contains("warning: ", "\"logo\" needs logo.png");
  }

  @Test
  void aNodeThatCannotBePublishedIsBadInput() throws IOException {
    CliRun run = publish("Spine");

    assertThat(run.status()).isEqualTo(2);
    assertThat(home.resolve("res")).doesNotExist();
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("Menu.csd:2:", "\"logo\" cannot be published");
  }
}
