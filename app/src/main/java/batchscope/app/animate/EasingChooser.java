package batchscope.app.animate;

import batchscope.inspector.control.Controls;
import batchscope.scenes.edit.History;
import batchscope.scenes.edit.timeline.KeyEdits;
import batchscope.scenes.tree.timeline.Easing;
import batchscope.scenes.tree.timeline.Easing.Curve;
import batchscope.scenes.tree.timeline.Keyframe;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.HPos;
import javafx.geometry.Side;
import javafx.scene.Group;
import javafx.scene.control.Button;
import javafx.scene.control.CustomMenuItem;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** Chooses the easing of the selected keys from pictures, or by the handles of a curve. */
final class EasingChooser extends MenuButton {
  private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");
  private static final List<String> DIRECTIONS = List.of("In", "Out", "Both");
  private static final String STEP = "Set Easing";
  private static final String HOLD = "Hold";

  private final DopeSheetModel model;
  private final List<Button> pictures = new ArrayList<>();
  private final EasingCurve curve;
  private History.@Nullable Gesture shaping;
  private @Nullable Keyframe<?> shown;

  EasingChooser(DopeSheetModel model) {
    this.model = model;
    setId("easing");
    setPopupSide(Side.TOP);
    setFocusTraversable(false);
    setMinWidth(USE_PREF_SIZE);
    Controls.tip(this, "How the value travels to the next key");
    curve = new EasingCurve(this::shape, this::finishShaping);
    HBox content = new HBox(grid(), curve);
    content.setId("easings");
    MenuItem item = new CustomMenuItem(content, false);
    item.setId("easings-item");
    getItems().add(item);
  }

  private GridPane grid() {
    GridPane grid = Controls.styled(new GridPane(), "pictures");
    List<Curve> families = Stream.of(Curve.values()).filter(each -> each.studioType() > 0).toList();
    for (int i = 0; i < families.size(); i++) {
      Easing easing = new Easing(families.get(i), List.of());
      int column = 1 + i / DIRECTIONS.size();
      grid.add(picture(true, easing), column, 1 + i % DIRECTIONS.size());
      if (i % DIRECTIONS.size() == 0) {
        grid.add(heading(titleOf(true, easing).replaceFirst(" .*", "")), column, 0);
      }
    }
    DIRECTIONS.forEach(way -> grid.add(heading(way), 0, 1 + DIRECTIONS.indexOf(way)));
    grid.addRow(4, new Label(), heading("Linear"), heading(HOLD));
    grid.addRow(5, new Label(), picture(true, Easing.LINEAR), picture(false, Easing.LINEAR));
    return grid;
  }

  private static Label heading(String text) {
    Label label = new Label(text);
    GridPane.setHalignment(label, HPos.CENTER);
    return label;
  }

  private Button picture(boolean tween, Easing easing) {
    String title = titleOf(tween, easing);
    Button button = new Button("", new Group(EasingCurve.plot(tween, easing, 30, 20)));
    button.setId("easing-" + title.toLowerCase(Locale.ROOT).replace(' ', '-'));
    button.setAccessibleText(title);
    Controls.tip(button, title);
    button.setOnAction(
        event -> model.change(STEP, all -> KeyEdits.ease(all, model.keys.get(), tween, easing)));
    pictures.add(button);
    return button;
  }

  private static String titleOf(boolean tween, Easing easing) {
    String name = easing.curve().name();
    return tween
        ? name.charAt(0) + name.substring(1).toLowerCase(Locale.ROOT).replace('_', ' ')
        : HOLD;
  }

  void show(Keyframe<?> key) {
    if (shown != null && shown.tween() == key.tween() && shown.easing().equals(key.easing())) {
      return;
    }
    shown = key;
    String title = titleOf(key.tween(), key.easing());
    setText(title);
    setGraphic(new Group(EasingCurve.plot(key.tween(), key.easing(), 16, 10)));
    pictures.forEach(
        each -> each.pseudoClassStateChanged(CHOSEN, title.equals(each.getAccessibleText())));
    curve.show(key.tween(), key.easing());
  }

  private void shape(Easing easing) {
    if (shaping == null) {
      shaping = model.history().begin(STEP);
    }
    shaping.update(
        model.storing(KeyEdits.ease(model.timeline.get(), model.keys.get(), true, easing)));
  }

  private void finishShaping() {
    if (shaping != null) {
      shaping.commit();
      shaping = null;
    }
  }
}
