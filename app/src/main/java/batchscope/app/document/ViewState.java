package batchscope.app.document;

import batchscope.scenes.edit.timeline.Keying;
import batchscope.scenes.node.device.DeviceLayout;
import batchscope.scenes.node.device.Screen;
import batchscope.scenes.node.widget.WidgetState;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.View;
import batchscope.scenes.tree.timeline.Timeline;
import batchscope.scenes.value.Color;
import batchscope.scenes.value.Vec2;
import java.util.Objects;
import java.util.function.IntConsumer;
import javafx.beans.property.ReadOnlyLongProperty;
import javafx.beans.property.ReadOnlyLongWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/**
 * The moment and the screen that a document's scene is seen at. Both lie over the stored values, so
 * neither is ever saved.
 */
public final class ViewState {
  private final ReadOnlyObjectWrapper<@Nullable Float> time = new ReadOnlyObjectWrapper<>();
  private final ReadOnlyObjectWrapper<@Nullable Screen> screen = new ReadOnlyObjectWrapper<>();
  private final ReadOnlyLongWrapper edition = new ReadOnlyLongWrapper();
  private final Keying keying = new Keying();

  /** While keys are edited, the playhead may stand beyond the end, where the last frame holds. */
  private float lastMoment = Float.MAX_VALUE;

  private final ReadOnlyObjectWrapper<WidgetState> widgets =
      new ReadOnlyObjectWrapper<>(WidgetState.STORED);
  private @Nullable Integer playsFrom;
  private @Nullable Color backdrop;

  /** How many callers need the scene's own background for now. */
  private int backdropLifts;

  private View still = View.DEFAULT;
  private boolean fitted;
  private boolean laidOut;
  private @Nullable View reach;

  /** The first fitted frame. Edits may grow the frame beyond it, but never shrink it. */
  private @Nullable View room;

  /** Begins with the view that the scene was last recorded in. */
  void start(Scene scene) {
    still = scene.currentView();
    fitted = scene.isFittedBy(still);
    room = fitted ? still : null;
    time.set(still.time());
  }

  /** Seconds played, or null for the stored pose. */
  public ReadOnlyObjectProperty<@Nullable Float> time() {
    return time.getReadOnlyProperty();
  }

  /** Whether edits change the stored pose or set keys. */
  public Keying keying() {
    return keying;
  }

  /** The screen that the scene is previewed on, if any. */
  public ReadOnlyObjectProperty<@Nullable Screen> screen() {
    return screen.getReadOnlyProperty();
  }

  /** The look that the widgets are previewed in. */
  public ReadOnlyObjectProperty<WidgetState> widgets() {
    return widgets.getReadOnlyProperty();
  }

  void setWidgets(WidgetState look) {
    widgets.set(look);
  }

  /** Returns whether that is a change. */
  boolean setBackdrop(@Nullable Color color) {
    boolean changed = !Objects.equals(color, backdrop);
    backdrop = color;
    return changed;
  }

  /** Leaves the backdrop out until the subscription ends, and says when the picture is stale. */
  public Subscription liftBackdrop(Runnable redraw) {
    IntConsumer count =
        more -> {
          backdropLifts += more;
          if (backdrop != null) {
            redraw.run();
          }
        };
    count.accept(1);
    return () -> count.accept(-1);
  }

  /** The size that the scene is laid out for, or null for its own. */
  public @Nullable Vec2 layoutSize(Scene scene) {
    Screen on = screen.get();
    return on == null || !scene.hasFrame() ? null : on.visibleSize(scene.get(Scene.SIZE));
  }

  /** Grows with every change of the scene, its assets or the screen, but not with the time. */
  public ReadOnlyLongProperty edition() {
    return edition.getReadOnlyProperty();
  }

  /** The view of the frame on show. */
  public View view() {
    return framed().playingFrom(time.get() == null ? null : playsFrom);
  }

  /** Takes effect at the next seek. See {@link View#playsFrom}. */
  public void playFrom(@Nullable Integer frame) {
    playsFrom = frame;
  }

  private View framed() {
    Float played = time.get();
    Float shown = played == null ? null : Math.min(played, lastMoment);
    View view = still.at(shown);
    if (!fitted || shown == null) {
      return view;
    }
    // A frame that was fitted around each moment would never stand still.
    return (reach == null ? view : reach.at(shown)).withoutCulling();
  }

  /** Whether anything but the time lies over the stored values. */
  boolean isPreviewing() {
    return screen.get() != null || backdrop != null || widgets.get() != WidgetState.STORED;
  }

  /** Whether the scene has no size, so that its frame is fitted around the content. */
  public boolean isFitted() {
    return fitted;
  }

  void setTime(@Nullable Float seconds) {
    time.set(seconds);
  }

  void setScreen(@Nullable Screen on) {
    screen.set(on);
  }

  void setReach(View allMoments) {
    reach = allMoments;
  }

  /** Takes the view that frames a scene which may have changed. */
  void reframe(Scene scene, View framed) {
    if (!scene.hasFrame()) {
      screen.set(null);
    }
    Vec2 size = layoutSize(scene);
    still = size == null ? framed : new View(Math.round(size.x()), Math.round(size.y()));
    fitted = size == null && scene.isFittedBy(framed);
    if (fitted) {
      room = room == null ? framed : room;
      still = framed.including(room);
    }
    edition.set(edition.get() + 1);
  }

  /** For a scene that has been read anew. */
  void forgetRoom() {
    room = null;
  }

  /** Poses the scene for the screen and the time, and returns the view to record it in. */
  View pose(Scene scene) {
    Timeline timeline = scene.get(Scene.TIMELINE);
    boolean holds = keying.playhead().isPresent() && !timeline.tracks().isEmpty();
    lastMoment = holds ? timeline.secondsAt(timeline.duration()) : Float.MAX_VALUE;
    if (backdrop == null || backdropLifts > 0) {
      scene.rest();
    } else {
      scene.animate(Scene.BACKGROUND, backdrop);
    }
    Vec2 size = layoutSize(scene);
    scene.pose(
        view(),
        () -> {
          if (size != null) {
            DeviceLayout.apply(scene, size);
          } else if (laidOut) {
            DeviceLayout.clear(scene);
          }
          widgets.get().apply(scene);
        });
    laidOut = size != null || widgets.get() != WidgetState.STORED;
    return view();
  }
}
