package batchscope.app.properties;

import batchscope.app.properties.model.PropertyField;
import batchscope.inspector.control.Controls;
import batchscope.scenes.edit.timeline.Keying.Mark;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** Shows whether a property has a key at the playhead, and sets or deletes one. */
final class KeyButton extends Button {
  private static final PseudoClass ANIMATED = PseudoClass.getPseudoClass("animated");

  private final PropertyField field;

  KeyButton(PropertyField field) {
    this.field = field;
    Controls.iconic(
        this,
        "key-" + field.property().key(),
        MaterialDesignR.RHOMBUS_OUTLINE,
        "Set or delete the key at the playhead");
    getStyleClass().add("key-button");
    setFocusTraversable(false);
    setOnAction(event -> field.toggleKey());
  }

  void refresh() {
    Mark mark = field.keyMark();
    Controls.show(this, mark != Mark.NONE);
    pseudoClassStateChanged(ANIMATED, mark != Mark.STILL);
    ((FontIcon) getGraphic())
        .setIconCode(
            mark == Mark.ON_KEY ? MaterialDesignR.RHOMBUS : MaterialDesignR.RHOMBUS_OUTLINE);
  }
}
