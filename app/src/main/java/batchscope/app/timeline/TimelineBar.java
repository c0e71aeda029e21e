package batchscope.app.timeline;

import static java.util.Objects.requireNonNull;

import batchscope.app.action.ActionControls;
import batchscope.inspector.analysis.Words;
import batchscope.inspector.pane.control.Controls;
import batchscope.scenes.timeline.Animation;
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

/** The transport's buttons, its clips and the draw graph. It takes no room while nothing moves. */
public final class TimelineBar extends HBox {
  private final Transport transport;
  private final Player player;
  private final MenuButton clips = new MenuButton();
  private final Label moment = new Label();
  private final Hyperlink worst;

  public TimelineBar(Transport transport) {
    this.transport = transport;
    player = transport.player;
    setId("timeline");
    getStylesheets()
        .add(requireNonNull(TimelineBar.class.getResource("timeline.css")).toExternalForm());
    clips.setId("clips");
    clips.setMnemonicParsing(false);
    clips.setFocusTraversable(false);
    clips.setTooltip(new Tooltip("The animation to play"));
    clips.textProperty().bind(player.clip.map(Animation::name));
    moment.setId("moment");
    worst = Controls.link("", transport::goToWorst);
    worst.setId("worst-frame");
    worst.setFocusTraversable(false);
    worst.setTooltip(new Tooltip("Go to the moment with the most draw calls"));
    DrawGraph graph = new DrawGraph(transport);
    setHgrow(graph, Priority.ALWAYS);
    getChildren().addAll(buttons(), clips, graph, moment, worst);

    player.reel.subscribe(this::showReel);
    player.frame.subscribe(this::describeMoment);
    player.clip.subscribe(this::describeMoment);
    player.clip.subscribe(this::describeWorst);
    transport.curve.subscribe(this::describeWorst);
    transport.pending.subscribe(unused -> describeWorst());
  }

  private HBox buttons() {
    HBox buttons = Controls.styled(new HBox(), "buttons");
    transport.actions.stream()
        .map(ActionControls::button)
        .filter(button -> button.getGraphic() != null)
        .forEach(buttons.getChildren()::add);
    FontIcon play = (FontIcon) ((ButtonBase) buttons.lookup("#play")).getGraphic();
    player.playing.subscribe(
        on -> play.setIconCode(on ? MaterialDesignP.PAUSE : MaterialDesignP.PLAY));
    return buttons;
  }

  private void showReel(Reel reel) {
    Controls.show(this, !reel.clips().isEmpty());
    clips.getItems().clear();
    for (Animation clip : reel.clips()) {
      MenuItem item = new MenuItem(clip.name() + "   " + clip.start() + "–" + clip.end());
      item.setMnemonicParsing(false);
      item.setOnAction(event -> player.choose(clip));
      clips.getItems().add(item);
    }
    describeMoment();
  }

  private void describeMoment() {
    int frame = player.frame.get();
    String seconds = Words.fixed(player.reel.get().secondsAt(frame), 2);
    moment.setText(
        frame == Player.STORED_POSE
            ? "stored pose"
            : "frame " + frame + " of " + player.clip.get().end() + " · " + seconds + " s");
  }

  private void describeWorst() {
    DrawCurve curve = transport.curve.get();
    worst.setDisable(curve == null || !transport.pending.get().isEmpty());
    if (curve == null || worst.isDisable()) {
      worst.setText(transport.pending.get());
    } else {
      int frame = transport.worst().orElseThrow();
      worst.setText("▼ " + Words.count(curve.drawsAt(frame), "draw") + " at frame " + frame);
    }
  }
}
