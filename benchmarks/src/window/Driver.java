import batchscope.app.dialog.WindowDialogs;
import batchscope.app.document.Document;
import batchscope.app.document.Workspace;
import batchscope.app.viewport.RenderThread;
import batchscope.app.viewport.Viewport;
import batchscope.app.window.MainWindow;
import batchscope.renderer.context.GlContext;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TabPane;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.PickResult;
import javafx.stage.Stage;

/** The real window, worked from another thread. */
final class Driver {
  final Path folder;
  final RenderThread renderer;
  final Stage stage;
  final Workspace workspace;
  final Viewport viewport;

  Driver(Path scratch) throws IOException {
    folder = Files.createTempDirectory(scratch, "scenes");
    Path user = Files.createTempDirectory(scratch, "user");
    GlContext.loadLibraries();
    Platform.startup(() -> Platform.setImplicitExit(false));
    renderer = ask(RenderThread::start);
    stage = ask(Stage::new);
    workspace =
        ask(
            () ->
                new MainWindow(stage, renderer, new WindowDialogs(stage), user, empty -> {})
                    .workspace());
    run(stage::show);
    viewport = (Viewport) ask(() -> find("#viewport"));
  }

  static <T> T ask(Supplier<T> question) {
    return CompletableFuture.supplyAsync(question, Platform::runLater).join();
  }

  static void run(Runnable action) {
    CompletableFuture.runAsync(action, Platform::runLater).join();
  }

  static void await(Supplier<Boolean> condition) throws InterruptedException {
    while (!ask(condition)) {
      Thread.sleep(20);
    }
  }

  /** Runs an action, and waits for the styling and layout that follow from it. */
  void runToPulse(Runnable action) {
    CompletableFuture<Void> laidOut = new CompletableFuture<>();
    Runnable listener = () -> laidOut.complete(null);
    run(
        () -> {
          action.run();
          stage.getScene().addPostLayoutPulseListener(listener);
          Platform.requestNextPulse();
        });
    laidOut.join();
    run(() -> stage.getScene().removePostLayoutPulseListener(listener));
  }

  /** Opens a file, and waits for its picture. */
  Document open(Path file) throws InterruptedException {
    run(() -> workspace.open(file));
    await(() -> workspace.progress().get() == null);
    String failure = ask(workspace.failure()::get);
    if (failure != null) {
      throw new IllegalStateException(failure);
    }
    await(viewport::isUpToDate);
    return ask(workspace.document()::get);
  }

  /** Waits for the delayed work that follows a change, on both threads. */
  void settle() throws InterruptedException {
    Thread.sleep(1500);
    ask(() -> renderer.submit("settle", backend -> true)).join();
    await(viewport::isUpToDate);
  }

  Node find(String selector) {
    return stage.getScene().lookup(selector);
  }

  boolean isBusy() {
    return workspace.progress().get() != null || workspace.writes().isBusy();
  }

  /** Chooses from the menus. */
  void choose(String action) {
    ((MenuBar) find(".menu-bar"))
        .getMenus().stream()
            .flatMap(Driver::itemsOf)
            .filter(item -> (action + "-item").equals(item.getId()) && !item.isDisable())
            .findFirst()
            .orElseThrow(() -> new IllegalStateException("cannot choose " + action))
            .fire();
  }

  private static Stream<MenuItem> itemsOf(MenuItem item) {
    return item instanceof Menu menu
        ? menu.getItems().stream().flatMap(Driver::itemsOf)
        : Stream.of(item);
  }

  void showTab(String id) {
    stage.getScene().getRoot().lookupAll(".tab-pane").stream()
        .flatMap(pane -> ((TabPane) pane).getTabs().stream())
        .filter(tab -> id.equals(tab.getId()))
        .forEach(tab -> tab.getTabPane().getSelectionModel().select(tab));
  }

  void press(String button) {
    ((ButtonBase) find(button)).fire();
  }

  /** Sends an event of the primary button, at a point in the node. */
  static void mouse(Node node, EventType<MouseEvent> type, Point2D at) {
    Point2D inScene = node.localToScene(at);
    node.fireEvent(
        new MouseEvent(
            type,
            inScene.getX(),
            inScene.getY(),
            0,
            0,
            MouseButton.PRIMARY,
            1,
            false,
            false,
            false,
            false,
            type != MouseEvent.MOUSE_RELEASED,
            false,
            false,
            false,
            false,
            false,
            new PickResult(node, inScene.getX(), inScene.getY())));
  }

  /** Megabytes of heap that a full collection leaves. */
  static double liveHeap() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1e6;
  }

  void stop() throws InterruptedException {
    run(workspace::closeAll);
    run(stage::hide);
    renderer.stop();
  }
}
