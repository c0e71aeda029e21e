package batchscope.app.document;

import batchscope.renderer.text.Formatting;
import batchscope.scenes.edit.History;
import java.util.function.Function;
import java.util.function.IntSupplier;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleLongProperty;
import javafx.beans.value.ObservableValue;

/** A document's history as controls see it, and what its last edit cost. */
public final class HistoryModel {
  private final History history;
  private final SimpleLongProperty changes = new SimpleLongProperty();
  private final ReadOnlyStringWrapper cost = new ReadOnlyStringWrapper("");
  private boolean previewing;
  private int drawsBefore;

  /** Runs {@code record} after each edit; {@code draws} counts those of the frame on show. */
  HistoryModel(History history, Runnable record, IntSupplier draws) {
    this.history = history;
    history.listen(
        change -> {
          if (change != History.Change.MARK) {
            drawsBefore = previewing ? drawsBefore : draws.getAsInt();
            record.run();
            cost.set(describe(drawsBefore, draws.getAsInt()));
          }
          previewing = history.isInGesture();
          changes.set(changes.get() + 1);
        });
  }

  public static String describe(int before, int after) {
    return (before == after ? "Still " : before + " → ") + Formatting.count(after, "draw");
  }

  /** Follows something that the history knows, such as {@code History::isSaved}. */
  public <T> ObservableValue<T> observe(Function<History, T> question) {
    return changes.map(unused -> question.apply(history));
  }

  /** What the last edit did, as in "12 → 14 draws". Empty before the first. */
  public ReadOnlyStringProperty cost() {
    return cost.getReadOnlyProperty();
  }
}
