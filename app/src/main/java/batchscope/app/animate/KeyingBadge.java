package batchscope.app.animate;

import batchscope.app.timeline.PlaybackController;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;

/** Says over the canvas what an edit will change, and frames the canvas while edits set keys. */
final class KeyingBadge extends StackPane {
  private static final PseudoClass KEYING = PseudoClass.getPseudoClass("keying");

  private final PlaybackController playback;
  private final Label label = new Label();

  KeyingBadge(PlaybackController playback) {
    this.playback = playback;
    setId("keying-frame");
    setMouseTransparent(true);
    // Notes appear along the top.
    setAlignment(Pos.BOTTOM_RIGHT);
    label.setId("keying");
    getChildren().add(label);
    visibleProperty().bind(playback.editing());
    playback.frame().subscribe(frame -> describe());
    playback.autoKey().subscribe(on -> describe());
  }

  private void describe() {
    int frame = playback.frame().get();
    boolean keying = frame >= 0 && playback.autoKey().get();
    pseudoClassStateChanged(KEYING, keying);
    label.setText(keying ? "Edits set keys at frame " + frame : "Edits change the stored pose");
  }
}
