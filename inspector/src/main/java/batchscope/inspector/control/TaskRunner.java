package batchscope.inspector.control;

import static java.util.Objects.requireNonNullElse;

import batchscope.renderer.progress.Progress;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.concurrent.Task;
import org.jspecify.annotations.Nullable;

/** Runs one task at a time off the JavaFX thread. Starting another cancels the one under way. */
public final class TaskRunner {
  /** Slow work. Once it is cancelled its thread is interrupted, and {@code progress} throws. */
  public interface Work<T> {
    T run(Progress progress) throws Exception;
  }

  private final ReadOnlyObjectWrapper<@Nullable String> progress = new ReadOnlyObjectWrapper<>();
  private final String verb;
  private @Nullable Task<?> current;

  /** A runner whose progress begins with {@code verb}, such as "Reading". */
  public TaskRunner(String verb) {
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
    Task<T> task =
        new Task<>() {
          @Override
          protected T call() throws Exception {
            return work.run(
                (activity, done, total) -> {
                  if (isCancelled()) {
                    throw new CancellationException();
                  }
                  updateMessage(Progress.describe(activity, done, total) + "…");
                });
          }
        };
    task.messageProperty()
        .subscribe((before, message) -> ifCurrent(task, () -> progress.set(message)));
    task.setOnSucceeded(event -> finish(task, () -> then.accept(task.getValue())));
    task.setOnFailed(
        event -> finish(task, () -> otherwise.accept(explain(name, task.getException()))));
    current = task;
    progress.set(verb + " " + name + "…");
    Thread thread = new Thread(task, "Batchscope: " + verb);
    thread.setDaemon(true);
    thread.start();
  }

  public void cancel() {
    if (current != null) {
      current.cancel();
    }
    current = null;
    progress.set(null);
  }

  private void finish(Task<?> task, Runnable handler) {
    ifCurrent(
        task,
        () -> {
          cancel();
          handler.run();
        });
  }

  /** A task that is cancelled just as it ends still reports its result. */
  private void ifCurrent(Task<?> task, Runnable action) {
    if (task.equals(current)) {
      action.run();
    }
  }

  private static String explain(String name, Throwable failure) {
    if (failure instanceof OutOfMemoryError) {
      return name + " does not fit in memory";
    }
    if (failure instanceof RuntimeException || failure instanceof Error) {
      Thread.currentThread()
          .getUncaughtExceptionHandler()
          .uncaughtException(Thread.currentThread(), failure);
      return name + ": internal error, please report it: " + failure;
    }
    return String.valueOf(
        requireNonNullElse(
                failure instanceof ExecutionException ? failure.getCause() : null, failure)
            .getMessage());
  }
}
