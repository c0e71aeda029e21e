package batchscope.app.properties;

import static java.util.Objects.requireNonNull;

import batchscope.app.properties.model.EffectiveDefaults;
import batchscope.app.properties.model.NineSliceSource;
import batchscope.app.properties.model.PlainData;
import batchscope.app.properties.model.PropertyField;
import batchscope.app.properties.model.PropertyLabels;
import batchscope.app.properties.model.ValueText;
import batchscope.inspector.control.Controls;
import batchscope.scenes.asset.particle.EmitterSetting;
import batchscope.scenes.node.armature.Armature;
import batchscope.scenes.node.widget.Widget;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.ValueType.Kind;
import batchscope.scenes.tree.Node;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.event.EventHandler;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;

/** The control that fits each kind of value. */
final class ValueEditors {
  private static final PseudoClass AUTOMATIC = PseudoClass.getPseudoClass("automatic");
  private static final List<Property<?>> MANY_LINES =
      List.of(batchscope.scenes.node.Label.TEXT, Node.USER_DATA, Node.STUDIO_MARKUP);

  private ValueEditors() {}

  /** What does not fit in the row's line goes below it. */
  static Region of(PropertyField field, PropertyRow row) {
    return switch (field.type().kind()) {
      case FLAG -> flag(field, row);
      case WHOLE_NUMBER, NUMBER -> NumberBox.of(field, row);
      case TEXT ->
          field.property() == Armature.ANIMATION
              ? ChoiceEditors.animation(field, row)
              : text(field, row);
      case CHOICE -> ChoiceEditors.choice(field, row);
      case VEC2 -> pair(field, row, 0, componentsOf(field));
      case RECT -> rectangle(field, row);
      case COLOR, COLOR_WITH_ALPHA -> color(field, row);
      case BLEND -> ChoiceEditors.blend(field, row);
      case FILE, FRAME -> AssetFields.path(field, row);
      case PROGRAM -> ChoiceEditors.program(field, row);
      case UNIFORM -> CompositeEditors.uniform(field, row);
      case OPTIONAL -> optional(field, row);
      case LIST -> list(field, row);
      case MAP -> CompositeEditors.map(field, row);
      case STRUCT ->
          PinEditor.suits(field) ? PinEditor.of(field, row) : CompositeEditors.struct(field, row);
    };
  }

  private static Region flag(PropertyField field, PropertyRow row) {
    return tick(row, () -> field.values().map(Boolean.class::cast), field::set);
  }

  static CheckBox tick(PropertyRow row, Supplier<Stream<Boolean>> values, Consumer<Boolean> store) {
    CheckBox box = new CheckBox();
    box.setOnAction(event -> row.attempt(() -> store.accept(box.isSelected())));
    row.watch(
        () -> {
          List<Boolean> states = values.get().distinct().toList();
          box.setSelected(states.equals(List.of(true)));
          box.setIndeterminate(states.size() > 1);
        });
    return box;
  }

  private static Region text(PropertyField field, PropertyRow row) {
    if (field.property().equals(Widget.CALLBACK_TYPE)) {
      return ChoiceEditors.callbackType(field, row);
    }
    if (!MANY_LINES.contains(field.property())) {
      return TextCommit.tie(new TextField(), row, field, text -> text);
    }
    TextArea area = new TextArea();
    area.setWrapText(true);
    area.setPrefRowCount(2);
    Controls.tip(area, "Shift+Enter begins a new line");
    return TextCommit.tie(area, row, field, text -> text);
  }

  private static String[] componentsOf(PropertyField field) {
    if (field.type().equals(EmitterSetting.SPREAD)) {
      return new String[] {"=", "±"};
    }
    boolean isSize = field.property().key().matches("size|.*Size|dimensions");
    return isSize ? new String[] {"w", "h"} : new String[] {"x", "y"};
  }

  private static HBox pair(PropertyField field, PropertyRow row, int from, String... names) {
    HBox line = PropertyRow.across();
    for (int i = 0; i < names.length; i++) {
      NumberBox box = Controls.styled(NumberBox.of(field.item(from + i), row), names[i]);
      box.setAccessibleText(PropertyLabels.of(field.property()) + " " + names[i]);
      Label name = Controls.label(names[i], "axis");
      name.setMouseTransparent(true);
      line.getChildren()
          .add(PropertyRow.stretched(Controls.styled(new StackPane(box, name), "component")));
    }
    return line;
  }

  private static Region rectangle(PropertyField field, PropertyRow row) {
    if (NineSliceSource.areCutBy(field.property()) && field.subject().owners().size() == 1) {
      row.below.getChildren().add(new SliceEditor(field, row));
    }
    return Controls.styled(
        new VBox(pair(field, row, 0, "x", "y"), pair(field, row, 2, "w", "h")), "stack");
  }

  private static Region color(PropertyField field, PropertyRow row) {
    ColorPicker picker = new ColorPicker();
    picker.getStyleClass().add(ColorPicker.STYLE_CLASS_BUTTON);
    row.watch(
        () ->
            picker.setValue(
                field.common().map(data -> Color.web((String) data)).orElse(Color.GRAY)));
    int length = field.type().kind() == Kind.COLOR ? "#rrggbb".length() : "#rrggbbaa".length();
    picker.setOnAction(
        event -> {
          String hex = picker.getValue().toString().replace("0x", "#").substring(0, length);
          row.attempt(() -> field.set(hex));
        });
    keepClosingKey(picker);
    TextField hex = Controls.styled(new TextField(), Controls.MONO);
    return PropertyRow.across(
        picker, PropertyRow.stretched(TextCommit.tie(hex, row, field, ValueText::color)));
  }

  /** The palette passes on the Escape that closes it, which would then clear the selection. */
  private static void keepClosingKey(ColorPicker picker) {
    EventHandler<KeyEvent> swallow = KeyEvent::consume;
    picker.setOnHidden(
        event -> {
          picker.addEventFilter(KeyEvent.KEY_PRESSED, swallow);
          Platform.runLater(() -> picker.removeEventFilter(KeyEvent.KEY_PRESSED, swallow));
        });
  }

  private static Region optional(PropertyField field, PropertyRow row) {
    Region content = PropertyRow.stretched(of(field.content(), row));
    Supplier<Stream<Boolean>> present =
        () -> field.values().map(data -> !data.equals(PlainData.ABSENT));
    if (EffectiveDefaults.isWorkedOut(field.property())) {
      Label mark = Controls.label("auto", "auto");
      Controls.tip(mark, "This is the value in effect. Change it to set your own.");
      HBox line = PropertyRow.across(content, mark);
      row.watch(
          () -> {
            boolean automatic = present.get().noneMatch(set -> set);
            Controls.show(mark, automatic);
            line.pseudoClassStateChanged(AUTOMATIC, automatic);
          });
      return line;
    }
    row.watch(
        () -> {
          boolean shown = present.get().anyMatch(set -> set);
          Controls.show(content, shown);
          Controls.show(row.below, shown);
        });
    return PropertyRow.across(tick(row, present, field::setPresent), content);
  }

  private static Region list(PropertyField field, PropertyRow row) {
    Kind element = requireNonNull(field.type().element()).kind();
    if (element != Kind.NUMBER && element != Kind.WHOLE_NUMBER) {
      return new ListEditor(field, row).bar();
    }
    boolean whole = element == Kind.WHOLE_NUMBER;
    return TextCommit.tie(new TextField(), row, field, text -> ValueText.numbers(text, whole));
  }
}
