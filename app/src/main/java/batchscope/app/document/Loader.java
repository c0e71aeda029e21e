package batchscope.app.document;

import java.io.IOException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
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

  /**
   * Unless the work is cancelled, one of the last two is called on the JavaFX thread.
   *
   * @param otherwise is told why the work failed
   */
  public <T> void start(String name, Work<T> work, Consumer<T> then, Consumer<String> otherwise) {
    cancel();
    AtomicBoolean cancelled = new AtomicBoolean();
    Thread thread =
        new Thread(() -> run(name, work, then, otherwise, cancelled), "Batchscope loader");
    thread.setDaemon(true);
    cancellation =
        () -> {
          cancelled.set(true);
          thread.interrupt();
        };
    progress.set(verb + " " + name + "…");
    thread.start();
  }

  public void cancel() {
    cancellation.run();
    cancellation = () -> {};
    progress.set(null);
  }

  private <T> void run(
      String name,
      Work<T> work,
      Consumer<T> then,
      Consumer<String> otherwise,
      AtomicBoolean cancelled) {
    try {
      T value = work.run(stage -> report(stage, cancelled));
      finish(cancelled, () -> then.accept(value));
    } catch (IOException e) {
      finish(cancelled, () -> otherwise.accept(String.valueOf(e.getMessage())));
    } catch (OutOfMemoryError e) {
      finish(cancelled, () -> otherwise.accept(name + " does not fit in memory"));
    } catch (RuntimeException | Error e) {
      finish(cancelled, () -> otherwise.accept(name + ": internal error, please report it: " + e));
      if (!cancelled.get()) {
        // On to the handler that logs unexpected errors.
        throw e;
      }
    }
  }

  private void report(String stage, AtomicBoolean cancelled) {
    if (cancelled.get()) {
      throw new CancellationException();
    }
    unlessCancelled(cancelled, () -> progress.set(stage));
  }

  private void finish(AtomicBoolean cancelled, Runnable completion) {
    unlessCancelled(
        cancelled,
        () -> {
          progress.set(null);
          completion.run();
        });
  }

  private static void unlessCancelled(AtomicBoolean cancelled, Runnable action) {
    Platform.runLater(
        () -> {
          if (!cancelled.get()) {
            action.run();
          }
        });
  }
}
