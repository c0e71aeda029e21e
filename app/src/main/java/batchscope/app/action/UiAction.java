package batchscope.app.action;

import java.util.ArrayList;
import java.util.List;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyCombination;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;

/** One thing that the user can do. Its menu item, button and keys all come from here. */
public final class UiAction implements MenuEntry {
  private final String id;
  private final Runnable effect;
  private final @Nullable BooleanProperty state;
  private final List<KeyCombination> shortcuts = new ArrayList<>();
  private ObservableValue<String> text;
  private ObservableValue<Boolean> enabled = new SimpleBooleanProperty(true);
  private @Nullable Ikon icon;

  private UiAction(String id, String text, Runnable effect, @Nullable BooleanProperty state) {
    this.id = id;
    this.text = new SimpleStringProperty(text);
    this.effect = effect;
    this.state = state;
  }

  public static UiAction of(String id, String text, Runnable effect) {
    return new UiAction(id, text, effect, null);
  }

  /** An action that switches {@code state} on and off, and shows which it is. */
  public static UiAction toggle(String id, String text, BooleanProperty state) {
    return new UiAction(id, text, () -> state.set(!state.get()), state);
  }

  /** One of several actions that each give {@code chosen} a value, and show whether it has that. */
  public static <T> UiAction choice(String id, String text, ObjectProperty<T> chosen, T value) {
    return choice(id, text, chosen.map(value::equals).orElse(false), () -> chosen.set(value));
  }

  /** One of several actions, which shows whether it is the one {@code chosen}. */
  public static UiAction choice(
      String id, String text, ObservableValue<Boolean> chosen, Runnable choose) {
    BooleanProperty on = new SimpleBooleanProperty();
    chosen.subscribe(on::set);
    on.subscribe(
        (before, after) -> {
          if (after && !chosen.getValue()) {
            choose.run();
          } else if (!after) {
            // Later, since the control that switched it off would not hear of a change now.
            Platform.runLater(() -> on.set(chosen.getValue()));
          }
        });
    return new UiAction(id, text, choose, on);
  }

  /** Keys as {@link KeyCombination#valueOf} reads them. Menus and tooltips show the first. */
  public UiAction keys(String... combinations) {
    for (String combination : combinations) {
      shortcuts.add(KeyCombination.valueOf(combination));
    }
    return this;
  }

  public UiAction icon(Ikon shown) {
    icon = shown;
    return this;
  }

  public UiAction enabledWhen(ObservableValue<Boolean> condition) {
    enabled = condition;
    return this;
  }

  /** For a name that changes, as Undo's does. */
  public UiAction named(ObservableValue<String> changingText) {
    text = changingText;
    return this;
  }

  /** Does nothing while the action is disabled. */
  public void run() {
    if (enabled.getValue()) {
      effect.run();
    }
  }

  public String id() {
    return id;
  }

  public ObservableValue<String> text() {
    return text;
  }

  public List<KeyCombination> shortcuts() {
    return List.copyOf(shortcuts);
  }

  ObservableValue<Boolean> disabled() {
    return enabled.map(on -> !on);
  }

  @Nullable Ikon icon() {
    return icon;
  }

  @Nullable BooleanProperty state() {
    return state;
  }
}
