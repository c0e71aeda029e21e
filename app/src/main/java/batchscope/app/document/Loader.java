package batchscope.app.document;

import java.io.IOException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** Does work on files off the JavaFX thread: a new load cancels the one under way. */
public final class Loader {

  private final ReadOnlyObjectWrapper<@Nullable String> progress = new ReadOnlyObjectWrapper<>();
  private final String verb;
  private Runnable cancellation = () -> {};

  /** A loader whose progress begins with {@code verb}, such as "Reading". */
  public Loader(String verb) {
    this.verb = verb;
  }

  /** What is being done, or null. */
  public ReadOnlyObjectProperty<@Nullable String> progress() {
    return progress.getReadOnlyProperty();
  }

  /** The result completes on the JavaFX thread: with the value, an IOException or as cancelled. */
  public <T> CompletableFuture<T> start(String name, Work<T> work) {
    cancel();
    CompletableFuture<T> result = new CompletableFuture<>();
    Thread thread = new Thread(() -> run(name, work, result), "Batchscope loader");
    thread.setDaemon(true);
    cancellation =
        () -> {
          result.cancel(false);
          thread.interrupt();
        };
    progress.set(verb + " " + name + "…");
    thread.start();
    return result;
  }

  public void cancel() {
    cancellation.run();
    cancellation = () -> {};
    progress.set(null);
  }

  private <T> void run(String name, Work<T> work, CompletableFuture<T> result) {
    try {
      T value = work.run(stage -> report(stage, result));
      finish(result, () -> result.complete(value));
    } catch (IOException e) {
      finish(result, () -> result.completeExceptionally(e));
    } catch (OutOfMemoryError e) {
      IOException worded = new IOException(name + " does not fit in memory", e);
      finish(result, () -> result.completeExceptionally(worded));
    } catch (RuntimeException | StackOverflowError e) {
      IOException worded = new IOException(name + ": internal error, please report it: " + e, e);
      finish(result, () -> result.completeExceptionally(worded));
    }
  }

  private void report(String stage, CompletableFuture<?> result) {
    if (result.isCancelled()) {
      throw new CancellationException();
    }
    unlessCancelled(result, () -> progress.set(stage));
  }

  private void finish(CompletableFuture<?> result, Runnable completion) {
    unlessCancelled(
        result,
        () -> {
          progress.set(null);
          completion.run();
        });
  }

  private static void unlessCancelled(CompletableFuture<?> result, Runnable action) {
    Platform.runLater(
        () -> {
          if (!result.isCancelled()) {
            action.run();
          }
        });
  }
}
