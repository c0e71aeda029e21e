package batchscope.app.timeline;

import batchscope.scenes.timeline.Animation;
import java.util.Comparator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import org.jspecify.annotations.Nullable;

/** Where a reel stands, and whether it runs. It is told the time, and so needs no clock. */
final class Player {
  /** Shows the moments that the player comes to. */
  interface Screen {
    /** With {@code passing}, another moment follows soon. Null is the stored pose. */
    void show(@Nullable Float seconds, boolean passing);
  }

  static final int STORED_POSE = -1;
  private static final Animation NO_CLIP = new Animation("", 0, 0);

  final ReadOnlyObjectWrapper<Reel> reel = new ReadOnlyObjectWrapper<>(Reel.EMPTY);
  final ReadOnlyObjectWrapper<Animation> clip = new ReadOnlyObjectWrapper<>(NO_CLIP);
  final ReadOnlyIntegerWrapper frame = new ReadOnlyIntegerWrapper(STORED_POSE);
  final ReadOnlyBooleanWrapper playing = new ReadOnlyBooleanWrapper();
  final BooleanProperty loops = new SimpleBooleanProperty(true);

  private final Screen screen;

  /** Seconds played that have not made a whole frame yet. */
  private double carried;

  Player(Screen screen) {
    this.screen = screen;
  }

  /** Takes a reel that stands at {@code time}. The clip stays if there is still one of its name. */
  void load(Reel next, @Nullable Float time) {
    int at = time == null ? STORED_POSE : (int) Math.min(next.framesIn(time), Integer.MAX_VALUE);
    reel.set(next);
    clip.set(
        next.clips().stream()
            .filter(each -> at == STORED_POSE || (at >= each.start() && at <= each.end()))
            .max(Comparator.comparing(each -> each.name().equals(clip.get().name())))
            .orElse(next.clips().isEmpty() ? NO_CLIP : next.clips().get(0)));
    frame.set(at);
    if (next.clips().isEmpty()) {
      playing.set(false);
    }
  }

  void choose(Animation chosen) {
    clip.set(chosen);
    show(chosen.start(), playing.get());
  }

  void playOrPause() {
    if (playing.get()) {
      pause();
    } else {
      carried = 0;
      playing.set(true);
      if (frame.get() < clip.get().start() || frame.get() >= clip.get().end()) {
        show(clip.get().start(), true);
      }
    }
  }

  void pause() {
    if (playing.get()) {
      seek(frame.get());
    }
  }

  /** Plays on, leaving out the frames that there was no time to show. */
  void advance(double seconds) {
    double aFrame = reel.get().secondsAt(1);
    carried += seconds;
    long passed = (long) (carried / aFrame + 1e-4);
    carried -= passed * aFrame;
    if (!playing.get() || passed == 0) {
      return;
    }
    if (loops.get() || frame.get() + passed < clip.get().end()) {
      show(wrapped(frame.get() + passed), true);
    } else {
      seek(clip.get().end());
    }
  }

  /** From the stored pose, either way leads to the first frame. */
  void step(int frames) {
    long wanted = frame.get() == STORED_POSE ? clip.get().start() : (long) frame.get() + frames;
    seek(loops.get() ? wrapped(wanted) : clamped(wanted));
  }

  /** Pauses at a frame. */
  void seek(int wanted) {
    playing.set(false);
    show(clamped(wanted), false);
  }

  /** Like {@link #seek}, in the middle of a drag. */
  void scrub(int wanted) {
    playing.set(false);
    if (clamped(wanted) != frame.get()) {
      show(clamped(wanted), true);
    }
  }

  void showStoredPose() {
    playing.set(false);
    frame.set(STORED_POSE);
    screen.show(null, false);
  }

  private void show(int at, boolean passing) {
    frame.set(at);
    screen.show(reel.get().secondsAt(at), passing);
  }

  private int wrapped(long at) {
    Animation range = clip.get();
    return (int)
        (range.start() + Math.floorMod(at - range.start(), range.end() - range.start() + 1L));
  }

  private int clamped(long at) {
    return (int) Math.max(clip.get().start(), Math.min(clip.get().end(), at));
  }
}
