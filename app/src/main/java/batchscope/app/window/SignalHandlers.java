package batchscope.app.window;

import batchscope.app.viewport.RenderThread;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.Window;

/**
 * Takes the window down in good order when the system asks the process to end. A shutdown hook
 * would be too late: JavaFX's own runs beside it, and stops the toolkit under the open window.
 */
final class SignalHandlers {
  /** The POSIX number of each signal, by name. */
  private static final Map<String, Integer> SIGNALS = Map.of("HUP", 1, "INT", 2, "TERM", 15);

  private static final int SIGNAL_STATUS = 128;

  /** A window that hangs must not keep the process from ending. */
  private static final long PATIENCE_SECONDS = 20;

  private SignalHandlers() {}

  /** Unsaved edits are not asked about, but stay as autosaves. */
  static void closeOnSignal(Stage stage, RenderThread renderer) {
    SIGNALS.forEach(
        (name, number) -> handle(name, () -> end(stage, renderer, SIGNAL_STATUS + number)));
  }

  private static void end(Stage stage, RenderThread renderer, int status) {
    try {
      CompletableFuture.runAsync(() -> close(stage), Platform::runLater)
          .completeOnTimeout(null, PATIENCE_SECONDS, TimeUnit.SECONDS)
          .join();
      renderer.stop();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      System.exit(status);
    }
  }

  private static void close(Stage stage) {
    FileMenu.commitTyping(stage);
    // Otherwise the process would end as if the user had closed the window, with status 0.
    stage.setOnHidden(null);
    stage.hide();
    List.copyOf(Window.getWindows()).forEach(Window::hide);
  }

  /**
   * Installs a handler by reflection, since javac's warning for {@code sun.misc} cannot be
   * suppressed.
   */
  private static void handle(String name, Runnable action) {
    try {
      Class<?> signal = Class.forName("sun.misc.Signal");
      Class<?> handler = Class.forName("sun.misc.SignalHandler");
      Object proxy =
          Proxy.newProxyInstance(
              SignalHandlers.class.getClassLoader(),
              new Class<?>[] {handler},
              (self, method, arguments) -> {
                if (method.getDeclaringClass() == Object.class) {
                  return method.invoke(action, arguments);
                }
                action.run();
                return null;
              });
      signal
          .getMethod("handle", signal, handler)
          .invoke(null, signal.getConstructor(String.class).newInstance(name), proxy);
    } catch (ReflectiveOperationException notOnThisSystem) {
      // Windows has no HUP, and -Xrs allows none. The process then ends with its last autosave.
    }
  }
}
