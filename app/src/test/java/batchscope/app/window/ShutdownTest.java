package batchscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.app.Main;
import batchscope.scenes.sample.Sample;
import batchscope.scenes.saving.AutosaveSnapshot;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.collections.ListChangeListener;
import javafx.scene.control.Alert;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The real program in a process of its own, ended from outside. */
@EnabledOnOs(OS.LINUX)
class ShutdownTest {
  private final List<Process> started = new ArrayList<>();

  @TempDir Path folder;

  /** Opens the sample, runs the menu items that the arguments name, and prints a line. */
  static final class User {
    public static void main(String[] items) {
      retry(items);
      Main.main(new String[0]);
    }

    private static void retry(String[] items) {
      CompletableFuture.delayedExecutor(100, TimeUnit.MILLISECONDS)
          .execute(
              () -> {
                try {
                  Platform.runLater(() -> choose(items));
                } catch (IllegalStateException notStartedYet) {
                  retry(items);
                }
              });
    }

    private static void choose(String[] items) {
      List<Window> windows = Window.getWindows();
      if (windows.isEmpty()
          || !((Stage) windows.get(0)).getTitle().contains(Sample.DEFAULT.title())) {
        retry(items);
        return;
      }
      MenuBar bar = (MenuBar) windows.get(0).getScene().lookup(".menu-bar");
      for (String id : items) {
        bar.getMenus().stream()
            .flatMap(menu -> menu.getItems().stream())
            .filter(item -> (id + "-item").equals(item.getId()))
            .forEach(MenuItem::fire);
      }
      System.out.println("ready");
    }
  }

  /** Makes a trial run fail while a question is open, as the one about recovery may be. */
  static final class Asked {
    public static void main(String[] none) {
      Window.getWindows()
          .addListener(
              (ListChangeListener<Window>)
                  change -> {
                    if (change.getList().size() == 1) {
                      ask((Stage) change.getList().get(0));
                    }
                  });
      Main.main(new String[] {"--trial"});
    }

    private static void ask(Stage stage) {
      Platform.runLater(
          () -> {
            Alert question = new Alert(Alert.AlertType.CONFIRMATION);
            question.initOwner(stage);
            Platform.runLater(
                () -> {
                  throw new UncheckedIOException(new IOException("unreadable"));
                });
            question.showAndWait();
          });
    }
  }

  private Process start(String... items) throws IOException {
    Process process = launch(User.class, items);
    assertThat(process.inputReader().readLine()).isEqualTo("ready");
    return process;
  }

  private Process launch(Class<?> main, String... arguments) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    command.add("-XX:ErrorFile=" + folder.resolve("crash"));
    command.add("-Djava.io.tmpdir=" + Files.createDirectories(folder.resolve("my tmp")));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    command.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().put("XDG_DATA_HOME", folder.resolve("data").toString());
    // The C library then spoils freed memory, so that a use of it crashes every time.
    builder.environment().put("MALLOC_PERTURB_", "165");
    Process process = builder.redirectError(folder.resolve("errors").toFile()).start();
    started.add(process);
    return process;
  }

  @AfterEach
  void endProcesses() {
    started.forEach(Process::destroyForcibly);
  }

  /** LWJGL's folder is a cache, which every run shares. */
  private List<Path> temporaryFiles() throws IOException {
    try (Stream<Path> all = Files.list(folder.resolve("my tmp"))) {
      return all.filter(path -> !path.getFileName().toString().startsWith("lwjgl")).toList();
    }
  }

  /** Those that a window keeps while it runs. The optimiser's come and go. */
  private List<Path> samplesAndFonts() throws IOException {
    return temporaryFiles().stream()
        .filter(path -> path.getFileName().toString().matches("batchscope-(sample|font)-.*"))
        .toList();
  }

  @Test
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aFailureUnderAnOpenQuestionEndsWithItsMessage() throws Exception {
    assertThat(launch(Asked.class).waitFor()).isEqualTo(2);
    assertThat(folder.resolve("errors")).content().contains("unreadable");
  }

  @Test
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aKilledRunIsClearedUpAfterAndATerminatedOneKeepsItsLastEdit() throws Exception {
    Process killed = start();
    List<Path> ofKilled = samplesAndFonts();
    Process terminated = start("select-all", "delete");
    assertThat(ofKilled)
        .as("the files of a running window")
        .hasSizeBetween(1, 10)
        .allMatch(Files::exists);

    terminated.toHandle().destroy();
    assertThat(terminated.waitFor()).isEqualTo(143);
    assertThat(folder.resolve("errors")).content().doesNotContain("Exception");
    assertThat(samplesAndFonts()).containsExactlyInAnyOrderElementsOf(ofKilled);
    try (Stream<Path> autosaves = Files.list(folder.resolve("data/batchscope/autosave"))) {
      Path autosave = autosaves.findFirst().orElseThrow();
      assertThat(AutosaveSnapshot.read(autosave).restore(autosave).scene().root().children())
          .isEmpty();
    }

    killed.destroyForcibly().waitFor();
    Process asking = start();
    asking.toHandle().destroy();
    assertThat(asking.waitFor()).isEqualTo(143);
    assertThat(temporaryFiles()).isEmpty();
  }
}
