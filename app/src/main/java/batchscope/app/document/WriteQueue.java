package batchscope.app.document;

import batchscope.inspector.control.TaskRunner;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyObjectProperty;
import org.jspecify.annotations.Nullable;

/** Does the steps of saves and exports off the JavaFX thread, one at a time. None is cancelled. */
public final class WriteQueue {
  private final TaskRunner worker = new TaskRunner("Saving");
  private final Deque<Runnable> waiting = new ArrayDeque<>();
  private int failures;

  /** What is being saved, or null. */
  public ReadOnlyObjectProperty<@Nullable String> progress() {
    return worker.progress();
  }

  public boolean isBusy() {
    return progress().get() != null;
  }

  /** Runs {@code action} on the JavaFX thread, at once or when the steps under way have ended. */
  public void whenIdle(Runnable action) {
    if (isBusy()) {
      waiting.add(action);
    } else {
      action.run();
    }
  }

  /** Like {@link #whenIdle}, but drops {@code action} if a step under way fails. */
  public void whenWritten(Runnable action) {
    int before = failures;
    whenIdle(
        () -> {
          if (failures == before) {
            action.run();
          }
        });
  }

  /** A step that {@code then} starts comes before any that is waiting. */
  public <T> void run(
      String name, TaskRunner.Work<T> work, Consumer<T> then, Consumer<String> otherwise) {
    whenIdle(
        () ->
            worker.start(
                name,
                work,
                result -> finish(then, result),
                why -> {
                  failures++;
                  finish(otherwise, why);
                }));
  }

  private <T> void finish(Consumer<T> handler, T outcome) {
    try {
      handler.accept(outcome);
    } finally {
      while (!isBusy() && !waiting.isEmpty()) {
        waiting.remove().run();
      }
    }
  }
}
