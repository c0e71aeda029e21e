package batchscope.app.window;

import batchscope.app.dialog.Dialogs;
import batchscope.app.dialog.WindowDialogs;
import batchscope.app.document.DocumentSource;
import batchscope.app.document.Workspace;
import batchscope.app.game.ReachableGame;
import batchscope.app.surface.Surface;
import batchscope.app.viewport.RenderThread;
import batchscope.app.viewport.ViewportRequest;
import batchscope.inspector.analysis.overlay.Overlay;
import batchscope.inspector.analysis.replay.FrameReplay;
import batchscope.inspector.control.ViewTransform;
import batchscope.renderer.context.GlContext;
import batchscope.renderer.frame.Frame;
import batchscope.scenes.file.DataFolder;
import batchscope.scenes.sample.Sample;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Starts JavaFX for the command line, which waits here. A process can do so once. */
public final class WindowLauncher {
  /** JavaFX cannot start, most often for want of a display. */
  public static final class UnavailableException extends IOException {
    UnavailableException(Throwable cause) {
      super(
          "the window cannot open ("
              + cause.getMessage()
              + "). It needs a display and, on Linux, GTK 3; 'inspect' and 'render' need neither.",
          cause);
    }
  }

  private WindowLauncher() {}

  /**
   * Shows the window until it is closed. Without an origin it opens a sample.
   *
   * @param trial whether to close it as soon as it has shown the frame
   * @throws IOException if {@code origin} cannot be opened, or a trial shows nothing
   */
  public static void showWindow(@Nullable DocumentSource origin, boolean trial)
      throws IOException, InterruptedException {
    showWindow(origin, null, trial);
  }

  /** Shows the window, attached to a game, until it is closed. */
  public static void showWindowOn(ReachableGame game) throws IOException, InterruptedException {
    showWindow(null, game, false);
  }

  private static void showWindow(
      @Nullable DocumentSource origin, @Nullable ReachableGame game, boolean trial)
      throws IOException, InterruptedException {
    WindowLauncher.<@Nullable Void>run(
        (renderer, closed) -> {
          Stage stage = new Stage();
          Dialogs dialogs = new WindowDialogs(stage);
          Path userFolder = DataFolder.ofThisUser();
          Thread.setDefaultUncaughtExceptionHandler(
              trial
                  ? (thread, error) -> closed.completeExceptionally(error)
                  : new UnexpectedErrors(dialogs, userFolder));
          IconFonts.install();
          Consumer<String> fail = message -> closed.completeExceptionally(new IOException(message));
          Consumer<Workspace> opening =
              game == null ? empty -> open(origin, empty, fail) : empty -> {};
          MainWindow window = new MainWindow(stage, renderer, dialogs, userFolder, opening);
          Workspace workspace = window.workspace();
          if (game != null) {
            window.attach(game);
          }
          stage.setOnHidden(event -> closed.complete(null));
          if (trial) {
            SmokeRun.run(stage, workspace, renderer, fail);
          }
          NativeApplication.connect(
              new OpenRequests(workspace, origin == null ? null : origin.file())::add);
          stage.getIcons().setAll(icon(32), icon(128));
          stage.show();
          SignalHandlers.closeOnSignal(stage, renderer);
        });
  }

  private static void open(
      @Nullable DocumentSource origin, Workspace workspace, Consumer<String> fail) {
    if (origin == null) {
      workspace.open(Sample.DEFAULT);
    } else {
      workspace.open(origin, startedByDoubleClick() ? workspace::showFailure : fail);
    }
  }

  private static Image icon(int size) {
    return new Image(WindowLauncher.class.getResourceAsStream("icon-" + size + ".png"));
  }

  /** Whether there is no terminal, so that nobody would see a message on standard error. */
  private static boolean startedByDoubleClick() {
    // jpackage's launchers set the property, and the Linux menu entry the variable.
    return System.getProperty("jpackage.app-path") != null
        || System.getenv("BATCHSCOPE_NO_TERMINAL") != null;
  }

  /** Sends a trial picture through the surface that a window would use, and reports on it. */
  public static List<SystemInfo.Line> diagnose() throws IOException, InterruptedException {
    return run(
        (renderer, report) -> {
          Runnable finish = () -> report.complete(SystemInfo.of(renderer));
          renderer.shown().subscribe(finish);
          renderer.failure().subscribe(finish);
          renderer.show(
              new ViewportRequest(
                  FrameReplay.whole(new Frame()),
                  Overlay.NONE,
                  new ViewTransform(1, 0, 1),
                  new Surface.Size(16, 16, 1),
                  Color.BLACK));
        });
  }

  private static <T extends @Nullable Object> T run(
      BiConsumer<RenderThread, CompletableFuture<T>> start)
      throws IOException, InterruptedException {
    GlContext.loadLibraries();
    try {
      Platform.startup(() -> Platform.setImplicitExit(false));
    } catch (RuntimeException | LinkageError e) {
      throw new UnavailableException(e);
    }
    CompletableFuture<T> result = new CompletableFuture<>();
    RenderThread renderer =
        CompletableFuture.supplyAsync(RenderThread::start, Platform::runLater).join();
    try {
      CompletableFuture.runAsync(() -> start.accept(renderer, result), Platform::runLater).get();
      return result.get();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof IOException worded) {
        throw worded;
      }
      throw new IllegalStateException(e.getCause());
    } finally {
      renderer.stop();
      CompletableFuture.runAsync(WindowLauncher::endEventLoop, Platform::runLater)
          .completeOnTimeout(null, 1, TimeUnit.SECONDS)
          .join();
    }
  }

  /**
   * Spares the JVM a wait of a third of a second as it exits. After a failure the window is still
   * there, and ending JavaFX under one that has a dialog open crashes on GTK.
   */
  private static void endEventLoop() {
    if (Window.getWindows().isEmpty()) {
      Platform.exit();
    }
  }
}
