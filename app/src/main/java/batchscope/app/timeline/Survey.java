package batchscope.app.timeline;

import static java.nio.charset.StandardCharsets.UTF_8;

import batchscope.app.document.Viewing;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.json.SceneJson;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.View;
import batchscope.scenes.value.Vec2;
import batchscope.scenes.widget.DeviceLayout;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.application.Platform;

/**
 * Counts a scene's draws over time on a thread of its own, from a copy. The newest request wins.
 */
final class Survey {
  private static final long IDLE_SECONDS = 30;

  private final ExecutorService worker =
      new ThreadPoolExecutor(
          0,
          1,
          IDLE_SECONDS,
          TimeUnit.SECONDS,
          new LinkedBlockingQueue<>(),
          work -> {
            Thread thread = new Thread(work, "Batchscope timeline");
            thread.setDaemon(true);
            return thread;
          });
  private Future<?> running = CompletableFuture.completedFuture("nothing yet");
  private long request;

  /** Tells the result, or why there is none, on the JavaFX thread. */
  void start(
      Scene scene, Viewing viewing, Reel reel, Consumer<DrawCurve> then, Consumer<String> failed) {
    cancel();
    long mine = request;
    byte[] json = SceneJson.write(scene, UnaryOperator.identity()).getBytes(UTF_8);
    Path root = scene.assets().root();
    View view = viewing.view();
    Vec2 screen = viewing.screen().get();
    boolean fitted = viewing.isFitted();
    running =
        worker.submit(
            () -> {
              try {
                Scene copy = SceneJson.parse(root, json, new Assets(root));
                if (screen != null) {
                  DeviceLayout.apply(copy, screen);
                }
                DrawCurve curve = DrawCurve.of(copy, reel, view, fitted);
                tell(mine, () -> then.accept(curve));
              } catch (BadFileException | RuntimeException | OutOfMemoryError e) {
                tell(mine, () -> failed.accept(String.valueOf(e.getMessage())));
              }
            });
  }

  private void tell(long asked, Runnable outcome) {
    Platform.runLater(
        () -> {
          if (asked == request) {
            outcome.run();
          }
        });
  }

  void cancel() {
    request++;
    running.cancel(true);
  }
}
