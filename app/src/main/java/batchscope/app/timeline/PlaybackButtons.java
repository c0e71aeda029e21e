package batchscope.app.timeline;

import static java.util.Objects.requireNonNull;

import batchscope.app.action.ActionControls;
import batchscope.inspector.control.Controls;
import batchscope.scenes.tree.playback.PlayableClips;
import batchscope.scenes.tree.timeline.AnimationClip;
import java.util.List;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The buttons that play and step, and the choice of clip. */
public final class PlaybackButtons extends HBox {
  private final Playhead player;
  private final MenuButton clips = new MenuButton();

  public PlaybackButtons(PlaybackController playback) {
    player = playback.player;
    setId("playback-buttons");
    setMinWidth(USE_PREF_SIZE);
    getStylesheets()
        .add(requireNonNull(PlaybackButtons.class.getResource("timeline.css")).toExternalForm());
    playback.actions.stream()
        .map(ActionControls::button)
        .filter(button -> button.getGraphic() != null)
        .forEach(getChildren()::add);
    FontIcon play = (FontIcon) ((ButtonBase) lookup("#play")).getGraphic();
    player.playing.subscribe(
        on -> play.setIconCode(on ? MaterialDesignP.PAUSE : MaterialDesignP.PLAY));
    clips.setId("clips");
    clips.setMnemonicParsing(false);
    clips.setFocusTraversable(false);
    Controls.tip(clips, "The clip to play");
    clips
        .textProperty()
        .bind(player.clip.map(clip -> clip.name().isEmpty() ? "No clips" : clip.name()));
    getChildren().add(clips);
    player.playable.map(PlayableClips::clips).subscribe(this::list);
  }

  private void list(List<AnimationClip> playable) {
    clips.setDisable(playable.isEmpty());
    clips.getItems().clear();
    for (AnimationClip clip : playable) {
      MenuItem item = new MenuItem(clip.name() + "   " + clip.start() + "–" + clip.end());
      item.setMnemonicParsing(false);
      item.setOnAction(event -> player.choose(clip));
      clips.getItems().add(item);
    }
  }
}
