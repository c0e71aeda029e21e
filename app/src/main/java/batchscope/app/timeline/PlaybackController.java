package batchscope.app.timeline;

import batchscope.app.action.MenuEntry.Submenu;
import batchscope.app.action.UiAction;
import batchscope.app.document.Document;
import batchscope.app.document.ViewState;
import batchscope.inspector.control.TaskRunner;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.edit.timeline.Keying;
import batchscope.scenes.node.device.DeviceLayout;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.StoredScene;
import batchscope.scenes.tree.View;
import batchscope.scenes.tree.playback.DrawCallCurve;
import batchscope.scenes.tree.playback.PeakDraws;
import batchscope.scenes.tree.playback.PlayableClips;
import batchscope.scenes.tree.timeline.AnimationClip;
import batchscope.scenes.value.Vec2;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import javafx.animation.AnimationTimer;
import javafx.animation.PauseTransition;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Duration;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Plays whichever document is in front, and keeps its draw curve current. */
public final class PlaybackController {
  private static final Duration SETTLING = Duration.millis(250);
  private static final double NANOS_A_SECOND = 1e9;

  final Playhead player = new Playhead(this::show);

  /** Null until the first count is done. After an edit, the old one stays while it is redone. */
  final ObjectProperty<@Nullable DrawCallCurve> curve = new SimpleObjectProperty<>();

  /** Why the curve is not current, or empty. */
  final StringProperty pending = new SimpleStringProperty("");

  final List<UiAction> actions = actions();
  private final BooleanProperty autoKey = new SimpleBooleanProperty(true);
  private final TaskRunner counter = new TaskRunner("Reading");
  private final PauseTransition settled = new PauseTransition(SETTLING);
  private Subscription edits = Subscription.EMPTY;
  private @Nullable Document document;

  public PlaybackController(ObservableValue<@Nullable Document> inFront) {
    AnimationTimer timer = new Ticker();
    // A running timer keeps JavaFX awake, so there is one only while playing.
    player.playing.addListener(
        (unused, before, playing) -> {
          if (playing) {
            timer.start();
          } else {
            timer.stop();
          }
        });
    settled.setOnFinished(event -> count());
    inFront.subscribe(this::follow);
    player.roams.subscribe((before, after) -> switchEditing());
    autoKey.subscribe((before, after) -> showAgain());
  }

  public Submenu menu() {
    return new Submenu("Timeline", actions);
  }

  private List<UiAction> actions() {
    List<UiAction> all =
        List.of(
            UiAction.of("stored-pose", "Stored Pose", player::showStoredPose)
                .icon(MaterialDesignS.STOP)
                .keys("Shift+P"),
            UiAction.of("previous-frame", "Previous Frame", () -> player.step(-1))
                .icon(MaterialDesignS.STEP_BACKWARD)
                .keys("J"),
            UiAction.of("play", "Play", player::playOrPause)
                .named(player.playing.map(on -> on ? "Pause" : "Play"))
                .icon(MaterialDesignP.PLAY)
                .keys("P"),
            UiAction.of("next-frame", "Next Frame", () -> player.step(1))
                .icon(MaterialDesignS.STEP_FORWARD)
                .keys("K"),
            UiAction.toggle("loop", "Loop", player.loops).icon(MaterialDesignR.REPEAT),
            UiAction.of("worst-frame", "Go to Most Draws", this::goToWorst));
    all.forEach(
        action ->
            action.enabledWhen(
                Bindings.createBooleanBinding(
                    () -> !player.playable.get().clips().isEmpty() || player.roams.get(),
                    player.playable,
                    player.roams)));
    return all;
  }

  /** The frame of the clip with the most draws, once that is known. */
  OptionalInt worst() {
    DrawCallCurve known = curve.get();
    AnimationClip clip = player.clip.get();
    return known == null
        ? OptionalInt.empty()
        : OptionalInt.of(known.worst(clip.start(), clip.end()));
  }

  /** Whether the timeline is being edited, so that the playhead is where keys are set. */
  public BooleanProperty editing() {
    return player.roams;
  }

  /** Whether, while the timeline is being edited, an edit of the pose sets keys. */
  public BooleanProperty autoKey() {
    return autoKey;
  }

  /** The playhead's frame, or a negative number for the stored pose. */
  public ReadOnlyIntegerProperty frame() {
    return player.frame.getReadOnlyProperty();
  }

  public ReadOnlyObjectProperty<AnimationClip> clip() {
    return player.clip.getReadOnlyProperty();
  }

  /** Null until the first count is done. */
  public ObservableValue<@Nullable DrawCallCurve> curve() {
    return curve;
  }

  /** Pauses at a frame. */
  public void seek(int frame) {
    player.seek(frame);
  }

  /** Like {@link #seek}, in the middle of a drag. */
  public void scrub(int frame) {
    player.scrub(frame);
  }

  /** Goes to the start of the clip of that name or, if there is none, of the whole timeline. */
  public void choose(String name) {
    player.playable.get().clips().stream()
        .max(Comparator.comparing(clip -> clip.name().equals(name)))
        .ifPresent(player::choose);
  }

  private void switchEditing() {
    loadClips();
    if (!player.roams.get() && player.playable.get().clips().isEmpty()) {
      player.showStoredPose();
    } else if (player.roams.get() || player.frame.get() != Playhead.STORED_POSE) {
      player.seek(player.frame.get());
    }
  }

  private void showAgain() {
    if (player.frame.get() != Playhead.STORED_POSE) {
      player.seek(player.frame.get());
    }
  }

  public void showStoredPose() {
    if (player.frame.get() != Playhead.STORED_POSE) {
      player.showStoredPose();
    }
  }

  void goToWorst() {
    worst().ifPresent(player::seek);
  }

  /** The most draws of any moment, or null while that is not known or nothing moves. */
  public ObservableValue<@Nullable PeakDraws> peak() {
    return curve.map(DrawCallCurve::peak);
  }

  /** Whether the peak is higher than so many draws, or than those of the first frame. */
  public ObservableValue<Boolean> risesAbove(int draws) {
    return curve.map(known -> known.peak().drawCalls() > Math.min(draws, known.drawsAt(0)));
  }

  /** Pauses at the moment with the most draws, whichever clip it lies in. */
  public void goToPeak() {
    DrawCallCurve known = curve.get();
    if (known != null) {
      player.load(player.playable.get(), known.peak().view().time());
      player.seek(player.frame.get());
    }
  }

  private void follow(@Nullable Document next) {
    player.pause();
    edits.unsubscribe();
    if (document != null) {
      document.viewState().keying().set(OptionalInt.empty(), false);
    }
    document = next;
    curve.set(null);
    player.load(PlayableClips.EMPTY, null);
    edits =
        next == null
            ? Subscription.EMPTY
            : next.viewState().edition().subscribe((before, after) -> followEdit());
    // The controls come at once, but counting would hold up the scene's first picture.
    loadClips();
    if (player.roams.get()) {
      player.seek(player.frame.get());
    }
    countSoon();
  }

  private void followEdit() {
    if (player.roams.get() && document != null && !document.history().isInGesture()) {
      loadClips();
    }
    countSoon();
  }

  private void countSoon() {
    counter.cancel();
    pending.set("Counting…");
    settled.playFromStart();
  }

  private PlayableClips loadClips() {
    Scene scene = document == null ? null : document.scene().get();
    if (document == null || scene == null) {
      return PlayableClips.EMPTY;
    }
    PlayableClips playable = PlayableClips.of(scene, document.inspection().frame());
    Float time = document.viewState().time().get();
    if (!player.roams.get()) {
      player.load(playable, time);
      return playable;
    }
    // The playhead stays on its frame when the frame rate changes.
    int frame = player.frame.get();
    Float wanted = frame == Playhead.STORED_POSE ? time : Float.valueOf(playable.secondsAt(frame));
    player.load(playable.withinTimeline(), wanted);
    Integer start = document.viewState().view().playsFrom();
    boolean startMoved = start != null && start != player.clip.get().start();
    if (!Objects.equals(wanted, time) || startMoved) {
      showAgain();
    }
    return playable;
  }

  private void count() {
    PlayableClips playable = loadClips();
    Document open = document;
    Scene scene = open == null ? null : open.scene().get();
    if (open == null || scene == null || playable.clips().isEmpty()) {
      curve.set(null);
      return;
    }
    counter.start(
        "the timeline",
        counting(scene, open.viewState(), playable),
        counted -> {
          curve.set(counted);
          pending.set("");
          open.frameAllMoments(counted.reach());
        },
        reason -> pending.set("Not counted: " + reason));
  }

  /** Copies the scene now, and returns work for another thread that plays the copy through. */
  private static TaskRunner.Work<DrawCallCurve> counting(
      Scene scene, ViewState viewState, PlayableClips playable) {
    StoredScene stored = StoredScene.of(scene);
    Assets assets = scene.assets().fresh();
    View view = viewState.view();
    Vec2 screen = viewState.layoutSize(scene);
    boolean fitted = viewState.isFitted();
    return progress -> {
      Scene copy = stored.instantiate(assets);
      if (screen != null) {
        DeviceLayout.apply(copy, screen);
      }
      return DrawCallCurve.of(copy, playable, view, fitted, progress);
    };
  }

  private void show(@Nullable Float seconds, boolean passing) {
    if (document != null) {
      Keying keying = document.viewState().keying();
      boolean edited = player.roams.get() && seconds != null;
      boolean switches = edited != keying.playhead().isPresent();
      keying.set(edited ? OptionalInt.of(player.frame.get()) : OptionalInt.empty(), autoKey.get());
      Integer before = document.viewState().view().playsFrom();
      AnimationClip clip = player.clip.get();
      boolean named = player.playable.get().clock().animation(clip.name()).isPresent();
      document.viewState().playFrom(named || edited ? Integer.valueOf(clip.start()) : null);
      document.seek(seconds, passing && !switches);
      if (!Objects.equals(before, document.viewState().view().playsFrom())) {
        countSoon();
      }
    }
  }

  private final class Ticker extends AnimationTimer {
    private long last;

    @Override
    public void start() {
      last = System.nanoTime();
      super.start();
    }

    @Override
    public void handle(long unused) {
      long before = last;
      last = System.nanoTime();
      player.advance((last - before) / NANOS_A_SECOND);
    }
  }
}
