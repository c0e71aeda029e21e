package batchscope.renderer;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.renderer.capture.Capture;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LibraryExampleTest {
  @Test
  void theExampleInTheDocsCompilesAndDoesWhatTheySay(@TempDir Path folder)
      throws IOException, InterruptedException {
    Matcher page =
        Pattern.compile("(?s)```java\n(.*?)```\\s+It prints `(.*?)`")
            .matcher(Files.readString(Path.of("../docs/library.md")));
    assertThat(page.find()).isTrue();
    Path source = Files.writeString(folder.resolve("Game.java"), page.group(1));
    Path capture = folder.resolve("game.bscap");

    Process game =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                source.toString(),
                capture.toString())
            .redirectErrorStream(true)
            .start();
    String output = new String(game.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

    assertThat(output.lines()).contains(page.group(2));
    assertThat(game.waitFor()).isZero();
    assertThat(Capture.open(capture).frame().draw(0).size()).isEqualTo(10);
  }
}
