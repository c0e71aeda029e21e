package batchscope.app.properties;

import batchscope.app.assets.AssetLibrary;
import batchscope.app.properties.model.PropertyField;
import batchscope.app.properties.model.PropertyLabels;
import batchscope.app.properties.model.Relevance;
import batchscope.inspector.control.Controls;
import batchscope.scenes.edit.RefusedEditException;
import batchscope.scenes.edit.timeline.Keying;
import batchscope.scenes.property.BadValueException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** A label, the control for a field, and beneath them the reason for a refusal and any parts. */
final class PropertyRow extends VBox {
  static final String MIXED = "mixed";
  private static final PseudoClass CHANGED = PseudoClass.getPseudoClass("changed");
  private static final PseudoClass OVERRIDDEN = PseudoClass.getPseudoClass("overridden");
  private static final String OVERRIDE =
      "\nThe timeline or the device preview shows another value than this stored one.";

  final AssetLibrary library;
  final VBox below = Controls.styled(new VBox(), "below");
  private final List<Runnable> watchers = new ArrayList<>();
  private final Label reason = Controls.paragraph("", "reason");
  private final Label label;
  private final HBox line;
  private @Nullable KeyButton key;
  private @Nullable Button reset;

  PropertyRow(PropertyField field, AssetLibrary library) {
    this(PropertyLabels.of(field.property()), field, library);
    setId("property-" + field.property().key());
    Optional<String> disabled = field.isWhole() ? field.whyDisabled() : Optional.empty();
    String help = disabled.orElse(field.property().description());
    Controls.tip(
        disabled.isPresent() ? line : label, () -> field.isOverridden() ? help + OVERRIDE : help);
    watch(
        () -> {
          Controls.show(this, Relevance.hasEffect(field));
          label.pseudoClassStateChanged(OVERRIDDEN, field.isOverridden());
        });
    disabled.ifPresentOrElse(this::lock, () -> offerReset(field));
    offerKey(field);
  }

  /** Makes a row that has no button at its end. */
  PropertyRow(String name, PropertyField field, AssetLibrary library) {
    this.library = library;
    getStyleClass().add("row");
    label = Controls.label(name, "name");
    line = Controls.styled(new HBox(label), "line");
    reason.managedProperty().bind(reason.visibleProperty());
    reason.visibleProperty().bind(reason.textProperty().isNotEmpty());
    getChildren().addAll(line, below);
    reason
        .textProperty()
        .subscribe(
            (before, after) -> {
              if (reason.getParent() == null) {
                getChildren().add(1, reason);
              }
            });
    Region editor = Controls.styled(ValueEditors.of(field, this), "editor");
    editor.setAccessibleText(name);
    label.setLabelFor(editor);
    line.getChildren().addAll(stretched(editor), Controls.styled(new Region(), "end"));
  }

  /** Has a control take an equal share of the room in its line. */
  static <T extends Region> T stretched(T control) {
    HBox.setHgrow(control, Priority.ALWAYS);
    control.setMinWidth(0);
    control.setPrefWidth(1);
    control.setMaxWidth(Double.MAX_VALUE);
    return control;
  }

  static HBox across(Node... controls) {
    return Controls.styled(new HBox(controls), "across");
  }

  Button endWith(String styleClass, Ikon icon, String tip, Runnable action) {
    Button button = Controls.styled(Controls.button("", icon, tip, action), "end", styleClass);
    button.setFocusTraversable(false);
    line.getChildren().set(line.getChildren().size() - 1, button);
    return button;
  }

  /**
   * Most rows never show a key button, a reset or a reason, and styling them all would slow a
   * selection.
   */
  private void offerKey(PropertyField field) {
    watch(
        () -> {
          if (key == null && field.keyMark() != Keying.Mark.NONE) {
            key = new KeyButton(field);
            line.getChildren().add(line.getChildren().size() - 1, key);
          }
          if (key != null) {
            key.refresh();
          }
        });
  }

  private void offerReset(PropertyField field) {

    watch(
        () -> {
          boolean changed = !field.isDefault();
          if (reset == null && changed) {
            reset =
                endWith(
                    "reset",
                    MaterialDesignR.RESTORE,
                    "Reset to default",
                    () -> attempt(field::reset));
          }
          if (reset != null) {
            reset.setVisible(changed);
          }
          label.pseudoClassStateChanged(CHANGED, changed);
        });
  }

  private void lock(String why) {
    line.getChildren().get(1).setDisable(true);
    below.setDisable(true);
    reason.getStyleClass().add("limit");
    endWith(
        "lock",
        MaterialDesignL.LOCK_OUTLINE,
        why,
        () -> reason.setText(reason.isVisible() ? "" : why));
  }

  /** Runs {@code watcher} now, and whenever the values may have changed. */
  void watch(Runnable watcher) {
    watchers.add(watcher);
    watcher.run();
  }

  void refresh() {
    watchers.forEach(Runnable::run);
  }

  /** Makes an edit, or says in place why it is refused. */
  boolean attempt(Runnable edit) {
    try {
      edit.run();
      forgive();
      return true;
    } catch (BadValueException | RefusedEditException e) {
      String why = String.valueOf(e.getMessage());
      reason.setText(label.getText() + ": " + why.replaceFirst("\\.?$", "."));
      return false;
    }
  }

  void forgive() {
    reason.setText("");
  }
}
