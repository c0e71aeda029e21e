package batchscope.app.timeline;

import static java.util.Objects.requireNonNull;

import batchscope.inspector.control.Controls;
import batchscope.renderer.text.Formatting;
import batchscope.scenes.tree.playback.DrawCallCurve;
import batchscope.scenes.tree.playback.PlayableClips;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** The playback buttons, the clips and the draw graph. It takes no room while nothing moves. */
public final class TimelineBar extends HBox {
  private final PlaybackController playback;
  private final Playhead player;
  private final Label moment = new Label();
  private final Hyperlink worst;

  public TimelineBar(PlaybackController playback) {
    this.playback = playback;
    player = playback.player;
    setId("timeline");
    getStylesheets()
        .add(requireNonNull(TimelineBar.class.getResource("timeline.css")).toExternalForm());
    moment.setId("moment");
    worst = Controls.link("", playback::goToWorst);
    worst.setId("worst-frame");
    worst.setFocusTraversable(false);
    Controls.tip(worst, "Go to the moment with the most draw calls");
    DrawCallGraph graph = new DrawCallGraph(playback);
    setHgrow(graph, Priority.ALWAYS);
    getChildren().addAll(new PlaybackButtons(playback), graph, moment, worst);

    player.playable.subscribe(this::showPlayable);
    player.frame.subscribe(this::describeMoment);
    player.clip.subscribe(this::describeMoment);
    player.clip.subscribe(this::describeWorst);
    playback.curve.subscribe(this::describeWorst);
    playback.pending.subscribe(unused -> describeWorst());
  }

  private void showPlayable(PlayableClips playable) {
    Controls.show(this, !playable.clips().isEmpty());
    describeMoment();
  }

  private void describeMoment() {
    int frame = player.frame.get();
    String seconds = Formatting.fixed(player.playable.get().secondsAt(frame), 2);
    moment.setText(
        frame == Playhead.STORED_POSE
            ? "stored pose"
            : "frame " + frame + " of " + player.clip.get().end() + " · " + seconds + " s");
  }

  private void describeWorst() {
    DrawCallCurve curve = playback.curve.get();
    worst.setDisable(curve == null || !playback.pending.get().isEmpty());
    if (curve == null || worst.isDisable()) {
      worst.setText(playback.pending.get());
    } else {
      int frame = playback.worst().orElseThrow();
      worst.setText("▼ " + Formatting.count(curve.drawsAt(frame), "draw") + " at frame " + frame);
    }
  }
}
