package batchscope.app.background;

import static java.util.Objects.requireNonNullElse;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javafx.application.Platform;

/** Does one piece of work at a time on a thread of its own. A new one cancels the one before. */
public final class Background {
  private static final long IDLE_SECONDS = 30;

  private final ExecutorService worker;
  private Runnable interruption = () -> {};
  private long request;

  public Background(String threadName) {
    worker =
        new ThreadPoolExecutor(
            0,
            1,
            IDLE_SECONDS,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            work -> {
              Thread thread = new Thread(work, threadName);
              thread.setDaemon(true);
              return thread;
            });
  }

  /** Tells the result, or why there is none, on the JavaFX thread, unless it is cancelled. */
  public <T> void start(Callable<T> work, Consumer<T> then, Consumer<String> failed) {
    cancel();
    long mine = request;
    Future<?> running =
        worker.submit(
            () -> {
              try {
                T result = work.call();
                tell(mine, () -> then.accept(result));
              } catch (Exception | OutOfMemoryError | StackOverflowError e) {
                tell(mine, () -> failed.accept(requireNonNullElse(e.getMessage(), e.toString())));
              }
            });
    interruption = () -> running.cancel(true);
  }

  private void tell(long asked, Runnable outcome) {
    Platform.runLater(
        () -> {
          if (asked == request) {
            outcome.run();
          }
        });
  }

  public void cancel() {
    request++;
    interruption.run();
  }
}
