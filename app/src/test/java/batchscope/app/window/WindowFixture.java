package batchscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import batchscope.app.document.Document;
import batchscope.app.document.Workspace;
import batchscope.app.game.ReachableGame;
import batchscope.app.game.RunningGame;
import batchscope.app.game.StandInGame;
import batchscope.app.viewport.RenderThread;
import batchscope.app.viewport.Viewport;
import batchscope.renderer.context.GlContext;
import batchscope.renderer.material.Pixels;
import batchscope.scenes.asset.image.ImageFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListView;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.paint.Color;
import javafx.scene.robot.Robot;
import javafx.stage.Stage;
import javafx.util.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxRobotInterface;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** The real window over real OpenGL, with pixels read from the screen. */
public abstract class WindowFixture extends FxRobot {
  private static final long PATIENCE_SECONDS = 30;

  @TempDir protected Path folder;
  @TempDir protected Path userFolder;
  protected final ScriptedDialogs dialogs = new ScriptedDialogs();
  protected Stage stage;
  protected Workspace workspace;
  protected RenderThread renderer;
  protected Viewport viewport;

  @BeforeEach
  final void showWindow() throws Exception {
    assumeFalse(
        OS.MAC.isCurrentOs(),
        "skipped: on macOS the menus are outside the window, and a robot needs the user's leave");
    GlContext.loadLibraries();
    FxToolkit.registerPrimaryStage();
    interact(
        () -> {
          stage = new Stage();
          renderer = RenderThread.start();
          workspace = new MainWindow(stage, renderer, dialogs, userFolder, empty -> {}).workspace();
          stage.setX(0);
          stage.setY(0);
          stage.setWidth(1100);
          stage.setHeight(720);
          stage.show();
          stage.requestFocus();
        });
    targetWindow(stage);
    viewport = lookup("#viewport").query();
  }

  @AfterEach
  final void closeWindow() throws Throwable {
    if (stage == null) {
      // JavaFX did not start, as without a display, and would be waited for for ever.
      return;
    }
    // With no window manager a hidden window keeps the focus, and a caret in it would blink on.
    interact(() -> stage.getScene().getRoot().requestFocus());
    interact(stage::hide);
    renderer.stop();
    WaitForAsyncUtils.checkException();
  }

  /** Lets go at once: a key that stays down while a slow machine catches up would repeat. */
  @Override
  public FxRobot push(KeyCode... keys) {
    List<KeyCode> real =
        Stream.of(keys).map(key -> key == KeyCode.SHORTCUT ? KeyCode.CONTROL : key).toList();
    interact(
        () -> {
          Robot robot = new Robot();
          real.forEach(robot::keyPress);
          for (int i = real.size() - 1; i >= 0; i--) {
            robot.keyRelease(real.get(i));
          }
        });
    WaitForAsyncUtils.waitForFxEvents();
    return this;
  }

  /**
   * Waits for a layout first: on a slow machine, a menu that has just opened is not in place yet.
   */
  @Override
  public FxRobotInterface clickOn(String query, MouseButton... buttons) {
    CompletableFuture<Void> laidOut = new CompletableFuture<>();
    Runnable listener = () -> laidOut.complete(null);
    interact(
        () -> {
          stage.getScene().addPostLayoutPulseListener(listener);
          Platform.requestNextPulse();
        });
    laidOut.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
    interact(() -> stage.getScene().removePostLayoutPulseListener(listener));
    return super.clickOn(query, buttons);
  }

  protected Path writeImage(String name, Pixels pixels) throws IOException {
    return Files.write(folder.resolve(name), ImageFiles.png(pixels));
  }

  /** Takes single quotes for double ones. */
  protected Path writeScene(String name, String json) throws IOException {
    return Files.writeString(folder.resolve(name), json.replace('\'', '"'));
  }

  /** Attaches from the File menu. */
  protected Document attach(StandInGame game) throws Exception {
    RunningGame announced = game.announced();
    clickOn("_File").clickOn("#attach-item");
    await(() -> lookup("#games").tryQuery().isPresent(), true);
    ListView<ReachableGame> games = lookup("#games").query();
    await(() -> games.getItems().contains(announced), true);
    interact(() -> games.getSelectionModel().select(announced));
    clickOn("#attach-chosen");
    await(() -> workspace.document().get() != null, true);
    interact(stage::requestFocus);
    return workspace.document().get();
  }

  protected Document open(Path file) throws Exception {
    interact(() -> workspace.open(file));
    await(workspace.progress()::get, null);
    await(workspace.failure()::get, null);
    await(viewport::isUpToDate, true);
    return workspace.document().get();
  }

  /** Where a pixel of the frame is on the screen. */
  protected Point2D onScreen(int x, int y) throws Exception {
    return WaitForAsyncUtils.asyncFx(() -> screenPoint(x, y)).get();
  }

  private Point2D screenPoint(int x, int y) {
    return viewport.localToScreen(viewport.view().toViewport(x + 0.5, y + 0.5));
  }

  protected void awaitPixel(int x, int y, Color expected) throws Exception {
    await(viewport::isUpToDate, true);
    await(() -> new Robot().getPixelColor(screenPoint(x, y)), expected);
  }

  protected String text(String query) {
    Object node = lookup(query).query();
    return node instanceof Labeled label ? label.getText() : ((TextInputControl) node).getText();
  }

  /** Waits until every JavaFX timer of up to this length that is running now has fired. */
  protected void awaitTimersOf(Duration length) {
    CompletableFuture<Void> fired = new CompletableFuture<>();
    interact(
        () -> {
          PauseTransition timer = new PauseTransition(length);
          timer.setOnFinished(event -> Platform.runLater(() -> fired.complete(null)));
          timer.play();
        });
    fired.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
  }

  /** Asks on the JavaFX thread until the answer is the one expected, or fails with the last. */
  protected <T> void await(Callable<T> actual, T expected) throws Exception {
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
    T last = WaitForAsyncUtils.asyncFx(actual).get();
    while (!Objects.equals(last, expected) && System.nanoTime() < deadline) {
      Thread.sleep(20);
      last = WaitForAsyncUtils.asyncFx(actual).get();
    }
    assertThat(last).isEqualTo(expected);
  }
}
