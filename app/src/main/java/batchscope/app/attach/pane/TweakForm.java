package batchscope.app.attach.pane;

import batchscope.app.game.tweak.NodeHandle;
import batchscope.app.game.tweak.Tweak;
import batchscope.app.game.tweak.TweakKind;
import batchscope.inspector.control.Controls;
import batchscope.renderer.material.BlendFactor;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.text.Formatting;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.UnaryOperator;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.Control;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** A field for each property of a game's node. Changing one tweaks the node. */
final class TweakForm extends GridPane {
  private final Consumer<Tweak> tweak;
  private final Map<TweakKind, Tweak> values = new EnumMap<>(TweakKind.class);
  private final List<Runnable> fillers = new ArrayList<>();
  private boolean filling;

  TweakForm(Consumer<Tweak> tweak) {
    this.tweak = tweak;
    getStyleClass().add("tweak-form");
    ColumnConstraints titles = new ColumnConstraints();
    titles.setMinWidth(USE_PREF_SIZE);
    ColumnConstraints fields = new ColumnConstraints();
    fields.setHgrow(Priority.ALWAYS);
    getColumnConstraints().addAll(titles, fields);
    row(TweakKind.VISIBLE, visibility());
    row(TweakKind.POSITION, number(TweakKind.POSITION, 0, 1), number(TweakKind.POSITION, 1, 1));
    row(TweakKind.SCALE, number(TweakKind.SCALE, 0, 0.1), number(TweakKind.SCALE, 1, 0.1));
    row(TweakKind.ROTATION, number(TweakKind.ROTATION, 0, 1));
    row(TweakKind.COLOR, colour(), number(TweakKind.OPACITY, 0, 5));
    addRow(
        getRowCount(),
        Controls.label("Local, global Z", Controls.MUTED),
        new HBox(4, number(TweakKind.LOCAL_Z, 0, 1), number(TweakKind.GLOBAL_Z, 0, 1)));
    row(TweakKind.BLEND, blend());
  }

  void show(List<Tweak> now) {
    values.clear();
    now.forEach(value -> values.put(value.kind(), value));
    filling = true;
    fillers.forEach(Runnable::run);
    filling = false;
  }

  private void row(TweakKind kind, Node... editors) {
    String title = kind == TweakKind.COLOR ? "Colour, opacity" : kind.title();
    addRow(getRowCount(), Controls.label(title, Controls.MUTED), new HBox(4, editors));
  }

  private <T extends Control> T editor(T control, TweakKind kind, int part, Consumer<Tweak> fill) {
    control.setId(
        "tweak-"
            + kind.name().toLowerCase(Locale.ROOT).replace('_', '-')
            + (part == 0 ? "" : "-y"));
    control.setAccessibleText(kind.title() + (part == 0 ? "" : " Y"));
    control.setMaxWidth(Double.MAX_VALUE);
    control.setMinWidth(0);
    control.setPrefWidth(60);
    HBox.setHgrow(control, Priority.ALWAYS);
    fillers.add(
        () -> {
          control.setDisable(!values.containsKey(kind));
          Optional.ofNullable(values.get(kind)).ifPresent(fill);
        });
    return control;
  }

  private void change(TweakKind kind, UnaryOperator<Tweak> change) {
    Tweak now = values.get(kind);
    if (!filling && now != null && !change.apply(now).hasValueOf(now)) {
      values.put(kind, change.apply(now));
      tweak.accept(change.apply(now));
    }
  }

  private Node visibility() {
    CheckBox box = new CheckBox();
    box.setOnAction(
        event -> change(TweakKind.VISIBLE, now -> Tweak.visible(now.node(), box.isSelected())));
    return editor(box, TweakKind.VISIBLE, 0, now -> box.setSelected(now.first() != 0));
  }

  /** The game's own changes show in a field until the user types in it. Up and Down step it. */
  private Node number(TweakKind kind, int part, double step) {
    TextField field = new TextField();
    AtomicReference<@Nullable NodeHandle> typedFor = new AtomicReference<>();
    Consumer<Tweak> fill =
        now -> {
          String text = Formatting.exact((float) now.part(part));
          if (!now.node().equals(typedFor.get())) {
            if (!text.equals(field.getText())) {
              field.setText(text);
              if (field.isFocused()) {
                field.selectAll();
              }
            }
            typedFor.set(null);
          }
        };
    DoubleConsumer commit =
        steps -> {
          boolean typed = typedFor.getAndSet(null) != null;
          OptionalDouble number = parse(field.getText());
          if (number.isPresent() && (typed || steps != 0)) {
            change(kind, now -> now.withPart(part, number.getAsDouble() + steps * step));
          }
          Optional.ofNullable(values.get(kind)).ifPresent(fill);
        };
    field
        .textProperty()
        .subscribe(
            (before, after) ->
                typedFor.set(Optional.ofNullable(values.get(kind)).map(Tweak::node).orElse(null)));
    // With the focus gone from the field, Undo takes back the tweak and not the typing.
    field.setOnAction(
        event -> {
          commit.accept(0);
          requestFocus();
        });
    field.focusedProperty().subscribe((before, focused) -> commit.accept(0));
    Controls.onKeys(field, new KeyCodeCombination(KeyCode.UP), () -> commit.accept(1));
    Controls.onKeys(field, new KeyCodeCombination(KeyCode.DOWN), () -> commit.accept(-1));
    return editor(field, kind, part, fill);
  }

  /** Half the world writes a decimal comma. */
  private static OptionalDouble parse(String text) {
    try {
      float number = Float.parseFloat(text.replace(',', '.'));
      return Float.isFinite(number)
          ? OptionalDouble.of(Double.parseDouble(text.replace(',', '.')))
          : OptionalDouble.empty();
    } catch (NumberFormatException notANumber) {
      return OptionalDouble.empty();
    }
  }

  private Node colour() {
    ColorPicker picker = new ColorPicker();
    picker.setOnAction(
        event -> {
          Color chosen = picker.getValue();
          change(
              TweakKind.COLOR,
              now ->
                  now.withPart(0, 255 * chosen.getRed())
                      .withPart(1, 255 * chosen.getGreen())
                      .withPart(2, 255 * chosen.getBlue()));
        });
    return editor(
        picker,
        TweakKind.COLOR,
        0,
        now -> {
          if (!picker.isShowing()) {
            picker.setValue(
                Color.rgb(
                    (int) now.first() & 255, (int) now.second() & 255, (int) now.third() & 255));
          }
        });
  }

  private Node blend() {
    MenuButton menu = new MenuButton();
    List<BlendFunc> choices = new ArrayList<>(BlendFunc.PRESETS.values());
    choices.add(new BlendFunc(BlendFactor.ONE, BlendFactor.ONE));
    choices.add(new BlendFunc(BlendFactor.DST_COLOR, BlendFactor.ONE_MINUS_SRC_ALPHA));
    choices.add(new BlendFunc(BlendFactor.ONE, BlendFactor.ONE_MINUS_SRC_COLOR));
    for (BlendFunc blend : choices) {
      MenuItem item = new MenuItem(Formatting.blend(blend));
      item.setMnemonicParsing(false);
      item.setOnAction(event -> change(TweakKind.BLEND, now -> Tweak.blend(now.node(), blend)));
      menu.getItems().add(item);
    }
    menu.setMnemonicParsing(false);
    fillers.add(() -> menu.setText(Formatting.NONE));
    return editor(menu, TweakKind.BLEND, 0, now -> menu.setText(now.inWords()));
  }
}
