package batchscope.app.timeline;

import batchscope.app.action.Action;
import batchscope.app.action.MenuEntry.Submenu;
import batchscope.app.background.Background;
import batchscope.app.document.Document;
import batchscope.scenes.timeline.Animation;
import batchscope.scenes.tree.Scene;
import java.util.List;
import java.util.OptionalInt;
import javafx.animation.AnimationTimer;
import javafx.animation.PauseTransition;
import javafx.beans.property.ObjectProperty;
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
public final class Transport {
  private static final Duration SETTLING = Duration.millis(250);
  private static final double NANOS_A_SECOND = 1e9;

  final Player player = new Player(this::show);

  /** Null until the first count is done. After an edit, the old one stays while it is redone. */
  final ObjectProperty<@Nullable DrawCurve> curve = new SimpleObjectProperty<>();

  /** Why the curve is not current, or empty. */
  final StringProperty pending = new SimpleStringProperty("");

  final List<Action> actions = actions();
  private final Background survey = new Background("Batchscope timeline");
  private final PauseTransition settled = new PauseTransition(SETTLING);
  private Subscription edits = Subscription.EMPTY;
  private @Nullable Document document;

  public Transport(ObservableValue<@Nullable Document> inFront) {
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
  }

  public Submenu menu() {
    return new Submenu("Timeline", actions);
  }

  private List<Action> actions() {
    List<Action> all =
        List.of(
            Action.of("stored-pose", "Stored Pose", player::showStoredPose)
                .icon(MaterialDesignS.STOP)
                .keys("Shift+P"),
            Action.of("previous-frame", "Previous Frame", () -> player.step(-1))
                .icon(MaterialDesignS.STEP_BACKWARD)
                .keys("J"),
            Action.of("play", "Play", player::playOrPause)
                .named(player.playing.map(on -> on ? "Pause" : "Play"))
                .icon(MaterialDesignP.PLAY)
                .keys("P"),
            Action.of("next-frame", "Next Frame", () -> player.step(1))
                .icon(MaterialDesignS.STEP_FORWARD)
                .keys("K"),
            Action.toggle("loop", "Loop", player.loops).icon(MaterialDesignR.REPEAT),
            Action.of("worst-frame", "Go to Most Draws", this::goToWorst));
    all.forEach(action -> action.enabledWhen(player.reel.map(reel -> !reel.clips().isEmpty())));
    return all;
  }

  /** The frame of the clip with the most draws, once that is known. */
  OptionalInt worst() {
    DrawCurve known = curve.get();
    Animation clip = player.clip.get();
    return known == null
        ? OptionalInt.empty()
        : OptionalInt.of(known.worst(clip.start(), clip.end()));
  }

  void goToWorst() {
    worst().ifPresent(player::seek);
  }

  private void follow(@Nullable Document next) {
    player.pause();
    edits.unsubscribe();
    document = next;
    curve.set(null);
    player.load(Reel.EMPTY, null);
    edits = next == null ? Subscription.EMPTY : next.viewing().edition().subscribe(this::countSoon);
    // The controls come at once, but counting would hold up the scene's first picture.
    loadReel();
    countSoon();
  }

  private void countSoon() {
    survey.cancel();
    pending.set("Counting…");
    settled.playFromStart();
  }

  private Reel loadReel() {
    Scene scene = document == null ? null : document.scene().get();
    if (document == null || scene == null) {
      return Reel.EMPTY;
    }
    Reel reel = Reel.of(scene, document.inspection().frame());
    player.load(reel, document.viewing().time().get());
    return reel;
  }

  private void count() {
    Reel reel = loadReel();
    Document open = document;
    Scene scene = open == null ? null : open.scene().get();
    if (open == null || scene == null || reel.clips().isEmpty()) {
      curve.set(null);
      return;
    }
    survey.start(
        DrawCurve.survey(scene, open.viewing(), reel),
        counted -> {
          curve.set(counted);
          pending.set("");
          open.frameAllMoments(counted.reach());
        },
        reason -> pending.set("Not counted: " + reason));
  }

  private void show(@Nullable Float seconds, boolean passing) {
    if (document != null) {
      document.seek(seconds, passing);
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
