package batchscope.scenes.edit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The edits of one document, as named steps that can be undone and redone without limit. */
public final class History {
  /** What listeners are told. */
  public enum Change {
    /** A gesture has changed the scene, and is not over. */
    PREVIEW,
    /** A step was made, undone or redone, or a gesture has ended. */
    STEP,
    /** The scene is as it was; only the saved mark or the list of steps has changed. */
    MARK
  }

  /**
   * A step, done or undone.
   *
   * @param opposite takes the scene to the step's other side
   * @param state identifies the scene as it is with the step done
   */
  private record Step(String name, Edit opposite, long state) {
    Step turn() {
      return new Step(name, opposite.apply(), state);
    }
  }

  private static final long NEVER_SAVED = -1;

  private final Deque<Step> done = new ArrayDeque<>();
  private final Deque<Step> undone = new ArrayDeque<>();
  private final List<Consumer<Change>> listeners = new CopyOnWriteArrayList<>();
  private long lastState;
  private long savedState;
  private @Nullable Object repeating;
  private @Nullable Gesture gesture;

  /** Makes the edit as one step, or none if it changes nothing. One that throws leaves no trace. */
  public void perform(String name, Edit edit) {
    endGesture();
    repeating = null;
    push(name, edit.apply());
  }

  /** Like {@link #perform}, but joins the step before if that has an equal name and subject. */
  public void repeat(String name, Object subject, Edit edit) {
    endGesture();
    Object key = List.of(name, subject);
    Edit opposite = edit.apply();
    if (key.equals(repeating)) {
      opposite = Edit.all(List.of(opposite, done.pop().opposite()));
    }
    repeating = opposite.changesNothing() ? null : key;
    push(name, opposite);
  }

  /** Begins a drag or the like, which shows as it goes and ends as one step. */
  public Gesture begin(String name) {
    endGesture();
    repeating = null;
    gesture = new Gesture(name);
    return gesture;
  }

  private void endGesture() {
    if (gesture != null) {
      gesture.commit();
    }
  }

  private void push(String name, Edit opposite) {
    if (!opposite.changesNothing()) {
      undone.clear();
      done.push(new Step(name, opposite, ++lastState));
    }
    tell(Change.STEP);
  }

  /** Takes back the last step or, while there is one, the gesture. */
  public void undo() {
    if (gesture != null) {
      gesture.cancel();
    } else {
      turn(done, undone);
    }
  }

  public void redo() {
    if (gesture == null) {
      turn(undone, done);
    }
  }

  private void turn(Deque<Step> from, Deque<Step> to) {
    if (!from.isEmpty()) {
      repeating = null;
      to.push(from.element().turn());
      from.pop();
      tell(Change.STEP);
    }
  }

  public Optional<String> undoName() {
    return Optional.ofNullable(done.peek()).map(Step::name);
  }

  public Optional<String> redoName() {
    return Optional.ofNullable(undone.peek()).map(Step::name);
  }

  /** Whether a gesture is under way, so that the scene may hold values that no step has. */
  public boolean isInGesture() {
    return gesture != null;
  }

  /** Whether the scene is as it was when it was read, or at the last {@link #markSaved}. */
  public boolean isSaved() {
    return state() == savedState;
  }

  /** A gesture that is under way becomes a step first: the file holds what it has done. */
  public void markSaved() {
    mark(beginSave());
  }

  /**
   * Ends the step under way, and returns what {@link #markSaved(long)} takes once it is written.
   */
  public long beginSave() {
    endGesture();
    repeating = null;
    return state();
  }

  /** Marks an earlier state as the saved one, since the user may go on editing during a save. */
  public void markSaved(long state) {
    mark(state);
  }

  /**
   * Marks as saved a scene that takes the place of the one that the steps were made in. Undo and
   * redo then begin with {@code back}, which returns to that one.
   */
  public void markReplaced(Edit back) {
    endGesture();
    beginWith(back, done);
    beginWith(back, undone);
    mark(state());
  }

  /** The same where the two scenes differ, so that going back is a step of its own. */
  public void markReplaced(String name, Edit back) {
    endGesture();
    done.push(new Step(name, back, ++lastState));
    beginWith(back, undone);
    mark(state());
  }

  private static void beginWith(Edit first, Deque<Step> steps) {
    Step next = steps.poll();
    if (next != null) {
      steps.push(new Step(next.name, Edit.all(List.of(first, next.opposite)), next.state));
    }
  }

  /** For a scene that no file holds, whatever is undone. */
  public void markUnsaved() {
    mark(NEVER_SAVED);
  }

  /** Forgets every step, for a scene that has been read anew. */
  public void clear() {
    gesture = null;
    done.clear();
    undone.clear();
    mark(state());
  }

  private void mark(long state) {
    savedState = state;
    repeating = null;
    tell(Change.MARK);
  }

  private long state() {
    return done.isEmpty() ? 0 : done.element().state();
  }

  /** Returns what removes the listener. */
  public Runnable listen(Consumer<Change> listener) {
    listeners.add(listener);
    return () -> listeners.remove(listener);
  }

  private void tell(Change change) {
    listeners.forEach(listener -> listener.accept(change));
  }

  /** A step in the making. Any other step ends it, and once it has ended it ignores every call. */
  public final class Gesture {
    private final String name;
    private Edit opposite = Edit.NONE;

    private Gesture(String name) {
      this.name = name;
    }

    /** Shows {@code edit}, made on the scene as the gesture found it, in place of the last. */
    public void update(Edit edit) {
      if (isActive()) {
        replaceWith(edit);
        tell(Change.PREVIEW);
      }
    }

    private void replaceWith(Edit edit) {
      Edit previous = opposite.apply();
      try {
        opposite = edit.apply();
      } catch (RuntimeException e) {
        opposite = previous.apply();
        throw e;
      }
    }

    /** Ends with {@code last} in place of what was shown, without a preview of it. */
    public void commitWith(Edit last) {
      if (isActive()) {
        replaceWith(last);
        commit();
      }
    }

    public void commit() {
      if (isActive()) {
        gesture = null;
        push(name, opposite);
      }
    }

    public void cancel() {
      if (isActive()) {
        gesture = null;
        opposite.apply();
        tell(Change.STEP);
      }
    }

    public boolean isActive() {
      return Objects.equals(gesture, this);
    }
  }
}
