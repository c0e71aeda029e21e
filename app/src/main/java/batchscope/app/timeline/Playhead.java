package batchscope.app.timeline;

import batchscope.scenes.tree.playback.PlayableClips;
import batchscope.scenes.tree.timeline.AnimationClip;
import java.util.Comparator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import org.jspecify.annotations.Nullable;

/**
 * The current frame of the animation, and whether it plays. It is told the time, so it needs no
 * clock.
 */
final class Playhead {
  /** Shows the moments that the player comes to. */
  interface Screen {
    /**
     * Shows a time, or the stored pose for null. {@code passing} says that another follows soon.
     */
    void show(@Nullable Float seconds, boolean passing);
  }

  static final int STORED_POSE = -1;
  private static final AnimationClip NO_CLIP = new AnimationClip("", 0, 0);

  final ReadOnlyObjectWrapper<PlayableClips> playable =
      new ReadOnlyObjectWrapper<>(PlayableClips.EMPTY);
  final ReadOnlyObjectWrapper<AnimationClip> clip = new ReadOnlyObjectWrapper<>(NO_CLIP);
  final ReadOnlyIntegerWrapper frame = new ReadOnlyIntegerWrapper(STORED_POSE);
  final ReadOnlyBooleanWrapper playing = new ReadOnlyBooleanWrapper();
  final BooleanProperty loops = new SimpleBooleanProperty(true);

  /** While keys are edited, the playhead may be put outside the clip, and beyond the end. */
  final BooleanProperty roams = new SimpleBooleanProperty();

  private final Screen screen;

  /** Seconds played that have not made a whole frame yet. */
  private double carried;

  Playhead(Screen screen) {
    this.screen = screen;
  }

  /** Loads the clips and goes to {@code time}. The chosen clip stays if one still has its name. */
  void load(PlayableClips next, @Nullable Float time) {
    int at = time == null ? STORED_POSE : (int) Math.min(next.framesIn(time), Integer.MAX_VALUE);
    playable.set(next);
    clip.set(
        next.clips().stream()
            .filter(
                each ->
                    roams.get() || at == STORED_POSE || (at >= each.start() && at <= each.end()))
            .max(Comparator.comparing(each -> each.name().equals(clip.get().name())))
            .orElse(next.clips().isEmpty() ? NO_CLIP : next.clips().get(0)));
    frame.set(at);
    if (next.clips().isEmpty()) {
      playing.set(false);
    }
  }

  void choose(AnimationClip chosen) {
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
    double aFrame = playable.get().secondsAt(1);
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

  /** Moves by whole frames. From the stored pose, either direction leads to the first frame. */
  void step(int frames) {
    long wanted = frame.get() == STORED_POSE ? clip.get().start() : (long) frame.get() + frames;
    seek(loops.get() && !roams.get() ? wrapped(wanted) : clamped(wanted));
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
    screen.show(playable.get().secondsAt(at), passing);
  }

  private int wrapped(long at) {
    AnimationClip range = clip.get();
    return (int)
        (range.start() + Math.floorMod(at - range.start(), range.end() - range.start() + 1L));
  }

  private int clamped(long at) {
    if (roams.get()) {
      return (int) Math.max(0, Math.min(Integer.MAX_VALUE, at));
    }
    return (int) Math.max(clip.get().start(), Math.min(clip.get().end(), at));
  }
}
