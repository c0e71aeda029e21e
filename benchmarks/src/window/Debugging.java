import batchscope.app.document.Document;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;

/**
 * The longest time for which opening a file, and each first look at it, holds the JavaFX thread.
 */
final class Debugging {
  private final Driver driver;
  private final EventTimer timer;

  Debugging(Driver driver) {
    this.driver = driver;
    timer = new EventTimer(driver);
  }

  void measure(Path file) throws InterruptedException {
    System.out.printf(
        "%n%s: the longest hold, in ms of the JavaFX thread's CPU%n", file.getFileName());
    // What is run for the first time is slow for any input.
    driver.open(Path.of("app/launch/warm-up.scene.json"));
    driver.settle();
    time("open", () -> driver.workspace.open(file));
    Document document = Driver.ask(driver.workspace.document()::get);
    time("select the first command", document.inspection()::firstCommand);
    time("select the last command", document.inspection()::lastCommand);
    for (String tab : Driver.ask(this::tabs)) {
      time("show " + tab, () -> driver.showTab(tab));
    }
    time("close", () -> driver.workspace.close(document));
  }

  private List<String> tabs() {
    return driver.stage.getScene().getRoot().lookupAll(".tab-pane").stream()
        .flatMap(pane -> ((TabPane) pane).getTabs().stream())
        .filter(tab -> tab.getId() != null && tab.getId().endsWith("-tab") && !tab.isSelected())
        .map(Tab::getId)
        .toList();
  }

  private void time(String name, Runnable action) throws InterruptedException {
    System.out.printf("%-32s %8.0f%n", name, timer.longestHold(action));
  }
}
