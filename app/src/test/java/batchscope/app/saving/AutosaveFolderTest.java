package batchscope.app.saving;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AutosaveFolderTest {
  /** Another Batchscope, which autosaves and then keeps running. */
  public static void main(String[] arguments) throws IOException {
    try (AutosaveFolder own = new AutosaveFolder(Path.of(arguments[0]))) {
      own.claim();
      Files.writeString(own.newFile(), "edits");
      System.out.println("adopted " + own.adoptOrphans());
      System.in.read();
    }
  }

  @Test
  void anAutosaveIsAdoptedOnlyOnceItsProcessHasDied(@TempDir Path folder) throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process other =
        new ProcessBuilder(
                java,
                "-cp",
                System.getProperty("java.class.path"),
                getClass().getName(),
                folder.toString())
            .start();
    try (AutosaveFolder first = new AutosaveFolder(folder);
        AutosaveFolder second = new AutosaveFolder(folder);
        BufferedReader said = other.inputReader(UTF_8)) {
      assertThat(said.readLine()).isEqualTo("adopted []");
      assertThat(first.adoptOrphans()).isEmpty();

      other.destroyForcibly().waitFor();
      assertThat(first.adoptOrphans()).map(Files::readString).containsExactly("edits");
      assertThat(second.adoptOrphans()).isEmpty();
    } finally {
      other.destroyForcibly();
    }
  }
}
