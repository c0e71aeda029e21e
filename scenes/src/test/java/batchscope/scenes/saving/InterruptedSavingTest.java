package batchscope.scenes.saving;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.tree.Node;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Saves in a process of its own, which is killed or meets a real failure of the file system. */
@Timeout(60)
class InterruptedSavingTest {
  private static final String EDIT = "x".repeat(1 << 20);

  @TempDir Path folder;
  private Path menu;

  /** Saves a large edit again and again, and says how each save went. */
  public static void main(String[] arguments) throws IOException {
    Path path = Path.of(arguments[0]);
    SceneFile file = SceneFile.open(path);
    MenuProject.named(file, "hero").set(Node.USER_DATA, EDIT);
    Draft draft = file.draft(path);
    try {
      while (true) {
        file.save(draft);
        System.out.println("saved");
      }
    } catch (BadFileException e) {
      System.out.println(e.getMessage());
    }
  }

  @BeforeEach
  void writeProject() throws IOException {
    menu = MenuProject.writeIn(folder);
  }

  /** Returns the first line that it prints, and then kills it. */
  private String saveUnder(String... wrapper) throws Exception {
    List<String> command = new ArrayList<>(List.of(wrapper));
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of("-XX:TieredStopAtLevel=1", "-cp", System.getProperty("java.class.path")));
    command.addAll(List.of(getClass().getName(), menu.toString()));
    Process saver =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    try (BufferedReader said = saver.inputReader(UTF_8)) {
      String line = said.readLine();
      while (saver.isAlive() && !hasDraft() && !Thread.currentThread().isInterrupted()) {
        Thread.onSpinWait();
      }
      return line;
    } finally {
      saver.destroyForcibly().waitFor();
    }
  }

  private boolean hasDraft() throws IOException {
    try (Stream<Path> files = Files.list(menu.getParent())) {
      return files.anyMatch(file -> !file.toString().endsWith(".csd"));
    }
  }

  @Test
  void aKillDuringASaveLeavesAWholeFile() throws Exception {
    assertThat(saveUnder()).isEqualTo("saved");
    assertThat(MenuProject.named(SceneFile.open(menu), "hero").get(Node.USER_DATA)).isEqualTo(EDIT);
    assertThat(hasDraft()).as("what the kill left, once the scene is opened").isFalse();
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aWriteThatFailsHalfWayLeavesTheOldFile() throws Exception {
    assertThat(saveUnder("sh", "-c", "ulimit -f 256 && exec \"$@\"", "sh"))
        .contains("menu.csd: File too large");
    assertThat(menu).hasContent(MenuProject.MENU);
    assertThat(hasDraft()).isFalse();
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aReadOnlyFolderLeavesTheOldFile() throws Exception {
    Files.setPosixFilePermissions(menu.getParent(), PosixFilePermissions.fromString("r-xr-xr-x"));
    // Permissions bind root only once it has given up its capabilities.
    String[] wrapper =
        Files.isWritable(menu.getParent())
            ? new String[] {"setpriv", "--bounding-set=-all", "--inh-caps=-all"}
            : new String[0];
    assertThat(saveUnder(wrapper)).contains("menu.csd: permission denied");
    assertThat(menu).hasContent(MenuProject.MENU);
  }
}
