package batchscope.app.properties;

import batchscope.app.assets.AssetList;
import batchscope.app.properties.model.PropertyField;
import batchscope.app.properties.model.PropertyLabels;
import batchscope.inspector.control.Controls;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.text.Formatting;
import batchscope.scenes.node.armature.Armature;
import batchscope.scenes.property.ValueTypes;
import batchscope.scenes.tree.ProgramFiles;
import batchscope.scenes.tree.Scene;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Controls that choose from a few names. */
final class ChoiceEditors {
  private ChoiceEditors() {}

  /** A menu whose items are made when it opens. */
  static MenuButton menu(
      PropertyRow row, Supplier<Optional<String>> shown, Supplier<List<MenuItem>> items) {
    MenuButton button = new MenuButton();
    button.setMnemonicParsing(false);
    button.setMaxWidth(Double.MAX_VALUE);
    button.addEventHandler(MenuButton.ON_SHOWING, event -> button.getItems().setAll(items.get()));
    row.watch(() -> button.setText(shown.get().orElse(PropertyRow.MIXED)));
    return button;
  }

  static MenuItem item(String text, PropertyRow row, Runnable edit) {
    MenuItem item = new MenuItem(text);
    item.setMnemonicParsing(false);
    item.setOnAction(event -> row.attempt(edit));
    return item;
  }

  private static List<MenuItem> items(
      Collection<String> names,
      UnaryOperator<String> wording,
      PropertyField field,
      PropertyRow row) {
    return names.stream()
        .map(name -> item(wording.apply(name), row, () -> field.set(name)))
        .toList();
  }

  static MenuButton choice(PropertyField field, PropertyRow row) {
    return choice(field, row, PropertyLabels::choice);
  }

  private static MenuButton choice(
      PropertyField field, PropertyRow row, UnaryOperator<String> wording) {
    return menu(
        row,
        () -> field.common().map(String::valueOf).map(wording),
        () -> items(field.type().choices(), wording, field, row));
  }

  static Region blend(PropertyField field, PropertyRow row) {
    MenuButton preset =
        menu(
            row,
            () -> field.common().map(data -> data instanceof String name ? preset(name) : "Custom"),
            () -> items(BlendFunc.PRESETS.keySet(), ChoiceEditors::preset, field, row));
    VBox all = Controls.styled(new VBox(Controls.styled(preset, "preset")), "stack");
    List<String> sides = List.of("src", "dst");
    for (String side : sides) {
      MenuButton factor = choice(field.factor(sides.indexOf(side)), row, name -> name);
      factor.setGraphic(Controls.label(side, "axis"));
      all.getChildren().add(Controls.styled(factor, "factor", side));
    }
    return all;
  }

  private static String preset(String name) {
    return PropertyLabels.choice(Formatting.blend(ValueTypes.BLEND.parse(name)));
  }

  /** The animations that all of the selected armatures have. */
  static Region animation(PropertyField field, PropertyRow row) {
    UnaryOperator<String> wording = name -> name.isEmpty() ? Formatting.NONE : name;
    return menu(
        row,
        () -> field.common().map(String::valueOf).map(wording),
        () -> {
          List<String> names = new ArrayList<>(List.of(""));
          field.subject().owners().stream()
              .map(
                  owner ->
                      Armature.animationsOf(
                          owner.stored(Armature.FILE), field.subject().scene().assets()))
              .reduce((some, others) -> some.stream().filter(others::contains).toList())
              .ifPresent(names::addAll);
          return items(names, wording, field, row);
        });
  }

  static Region program(PropertyField field, PropertyRow row) {
    UnaryOperator<String> wording = name -> name.isEmpty() ? "Default" : name;
    MenuButton programs =
        menu(
            row,
            () -> field.common().map(String::valueOf).map(wording),
            () -> {
              List<String> names = new ArrayList<>(List.of(""));
              names.addAll(field.subject().scene().get(Scene.PROGRAMS).keySet());
              return items(names, wording, field, row);
            });
    Button add =
        Controls.iconic(
            new Button(),
            "new-program",
            MaterialDesignP.PLUS,
            "New program from a fragment shader");
    add.setOnAction(
        event ->
            AssetList.pick(
                programs,
                row.library,
                asset -> asset.suits(ProgramFiles.FRAGMENT.type()),
                asset -> field.subject().useShader(asset.path())));
    return PropertyRow.across(PropertyRow.stretched(programs), add);
  }

  /** The kinds of callback that the engine's loader knows. A file may hold any other text. */
  static Region callbackType(PropertyField field, PropertyRow row) {
    UnaryOperator<String> wording = name -> name.isEmpty() ? "None" : name;
    return menu(
        row,
        () -> field.common().map(String::valueOf).map(wording),
        () -> items(List.of("", "Click", "Touch", "Event"), wording, field, row));
  }
}
