package batchscope.app.timeline;

import static java.util.Objects.requireNonNull;

import batchscope.app.action.ActionControls;
import batchscope.inspector.control.Controls;
import batchscope.renderer.text.Formatting;
import batchscope.scenes.tree.playback.DrawCallCurve;
import batchscope.scenes.tree.playback.PlayableClips;
import batchscope.scenes.tree.timeline.AnimationClip;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The playback buttons, the clips and the draw graph. It takes no room while nothing moves. */
public final class TimelineBar extends HBox {
  private final PlaybackController playback;
  private final Playhead player;
  private final MenuButton clips = new MenuButton();
  private final Label moment = new Label();
  private final Hyperlink worst;

  public TimelineBar(PlaybackController playback) {
    this.playback = playback;
    player = playback.player;
    setId("timeline");
    getStylesheets()
        .add(requireNonNull(TimelineBar.class.getResource("timeline.css")).toExternalForm());
    clips.setId("clips");
    clips.setMnemonicParsing(false);
    clips.setFocusTraversable(false);
    clips.setTooltip(new Tooltip("The animation to play"));
    clips.textProperty().bind(player.clip.map(AnimationClip::name));
    moment.setId("moment");
    worst = Controls.link("", playback::goToWorst);
    worst.setId("worst-frame");
    worst.setFocusTraversable(false);
    worst.setTooltip(new Tooltip("Go to the moment with the most draw calls"));
    DrawCallGraph graph = new DrawCallGraph(playback);
    setHgrow(graph, Priority.ALWAYS);
    getChildren().addAll(buttons(), clips, graph, moment, worst);

    player.playable.subscribe(this::showReel);
    player.frame.subscribe(this::describeMoment);
    player.clip.subscribe(this::describeMoment);
    player.clip.subscribe(this::describeWorst);
    playback.curve.subscribe(this::describeWorst);
    playback.pending.subscribe(unused -> describeWorst());
  }

  private HBox buttons() {
    HBox buttons = Controls.styled(new HBox(), "buttons");
    playback.actions.stream()
        .map(ActionControls::button)
        .filter(button -> button.getGraphic() != null)
        .forEach(buttons.getChildren()::add);
    FontIcon play = (FontIcon) ((ButtonBase) buttons.lookup("#play")).getGraphic();
    player.playing.subscribe(
        on -> play.setIconCode(on ? MaterialDesignP.PAUSE : MaterialDesignP.PLAY));
    return buttons;
  }

  private void showReel(PlayableClips playable) {
    Controls.show(this, !playable.clips().isEmpty());
    clips.getItems().clear();
    for (AnimationClip clip : playable.clips()) {
      MenuItem item = new MenuItem(clip.name() + "   " + clip.start() + "–" + clip.end());
      item.setMnemonicParsing(false);
      item.setOnAction(event -> player.choose(clip));
      clips.getItems().add(item);
    }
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
