package batchscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PublishCommandTest {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();
  @TempDir Path home;

  private int publish(String type) throws IOException {
    Path project = Files.createDirectory(home.resolve("project"));
    Files.writeString(
        project.resolve("Menu.csd"),
        """
        <GameFile><Content><Content><ObjectData><Children>
          <N Name="logo" ctype="%sObjectData"><FileData Path="logo.png" /></N>
        </Children></ObjectData></Content></Content></GameFile>
        """
            .formatted(type));
    String[] arguments = {"publish", project.toString(), "--out", home.resolve("res").toString()};
    return Cli.run(new PrintWriter(out), new PrintWriter(err), arguments);
  }

  @Test
  void theResultGoesToStandardOutputAndWarningsToStandardError() throws IOException {
    assertThat(publish("Sprite")).isZero();

    assertThat(home.resolve("res/Menu.csb")).isNotEmptyFile();
    assertThat(out.toString()).startsWith("Published 1 scene and 0 assets to ");
    assertThat(err.toString()).contains("warning: ", "\"logo\" needs logo.png");
  }

  @Test
  void aNodeThatCannotBePublishedIsBadInput() throws IOException {
    assertThat(publish("Spine")).isEqualTo(2);

    assertThat(home.resolve("res")).doesNotExist();
    assertThat(out.toString()).isEmpty();
    assertThat(err.toString()).contains("Menu.csd:2:", "\"logo\" cannot be published");
  }
}
