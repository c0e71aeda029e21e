package batchscope.app.properties;

import atlantafx.base.theme.Styles;
import batchscope.app.properties.model.PropertyField;
import batchscope.app.properties.model.ValueText;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.event.EventHandler;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/**
 * Ties a text control to a field. What is typed takes effect on Enter, and before anything else
 * that the user does could miss it. Escape takes it back.
 */
final class TextCommit {
  private static final PseudoClass REFUSED = Styles.STATE_DANGER;
  private static final Set<KeyCode> UNDO_KEYS = EnumSet.of(KeyCode.Z, KeyCode.Y);
  private static final Set<KeyCode> EDIT_KEYS =
      EnumSet.of(KeyCode.A, KeyCode.C, KeyCode.V, KeyCode.X, KeyCode.BACK_SPACE, KeyCode.DELETE);

  private final TextInputControl input;
  private final PropertyRow row;
  private final Consumer<String> store;
  private final Supplier<Optional<String>> value;
  private final EventHandler<MouseEvent> onPress = this::commitIfOutside;
  private Optional<String> shown = Optional.of("");
  private String untouched = "";
  private boolean refused;

  private TextCommit(
      TextInputControl input,
      PropertyRow row,
      Supplier<Optional<String>> value,
      Consumer<String> store) {
    this.input = input;
    this.row = row;
    this.value = value;
    this.store = store;
  }

  /** Binds a text control to a field. {@code value} is empty where the selected nodes differ. */
  static <T extends TextInputControl> T tie(
      T input, PropertyRow row, Supplier<Optional<String>> value, Consumer<String> store) {
    TextCommit typing = new TextCommit(input, row, value, store);
    input.addEventFilter(KeyEvent.KEY_PRESSED, typing::press);
    input.focusedProperty().subscribe((before, focused) -> typing.focus(focused));
    input
        .sceneProperty()
        .subscribe(
            (before, after) -> {
              if (before != null) {
                before.removeEventFilter(MouseEvent.MOUSE_PRESSED, typing.onPress);
              }
            });
    row.watch(typing::follow);
    return input;
  }

  static <T extends TextInputControl> T tie(
      T input, PropertyRow row, PropertyField field, Function<String, Object> parser) {
    return tie(
        input, row, () -> field.common().map(ValueText::of), text -> field.set(parser.apply(text)));
  }

  private void follow() {
    if (!value.get().equals(shown)) {
      revert();
    }
  }

  private void revert() {
    shown = value.get();
    input.setText(shown.orElse(""));
    // A control drops the characters that it cannot show, which is no edit.
    untouched = input.getText();
    if (shown.isEmpty() || PropertyRow.MIXED.equals(input.getPromptText())) {
      input.setPromptText(shown.isEmpty() ? PropertyRow.MIXED : "");
    }
    if (refused) {
      row.forgive();
    }
    mark(false);
  }

  private void mark(boolean isRefused) {
    refused = isRefused;
    input.pseudoClassStateChanged(REFUSED, refused);
  }

  private boolean isEdited() {
    return !input.getText().equals(untouched);
  }

  private void commit() {
    // A control that has left the window speaks of nodes that are no longer being edited.
    if (input.getScene() == null || (!isEdited() && !refused)) {
      return;
    }
    if (!isEdited() || row.attempt(() -> store.accept(input.getText()))) {
      revert();
    } else {
      mark(true);
    }
  }

  private void focus(boolean focused) {
    if (input.getScene() != null && focused) {
      input.getScene().addEventFilter(MouseEvent.MOUSE_PRESSED, onPress);
    } else if (input.getScene() != null) {
      input.getScene().removeEventFilter(MouseEvent.MOUSE_PRESSED, onPress);
      commit();
    }
  }

  /** Menus and tool buttons leave the focus where it is. */
  private void commitIfOutside(MouseEvent event) {
    if (!input.contains(input.sceneToLocal(event.getSceneX(), event.getSceneY()))) {
      commit();
    }
  }

  private void press(KeyEvent event) {
    KeyCode key = event.getCode();
    boolean lines = input instanceof TextArea;
    if (key == KeyCode.ENTER && lines && event.isShiftDown()) {
      input.replaceSelection("\n");
    } else if (key == KeyCode.ENTER) {
      commit();
      input.selectAll();
    } else if (key == KeyCode.ESCAPE) {
      revert();
      row.requestFocus();
    } else if (event.isShortcutDown() && UNDO_KEYS.contains(key) && !isEdited()) {
      row.fireEvent(event.copyFor(row, row));
    } else if (key == KeyCode.TAB && lines && !event.isControlDown()) {
      // A text area moves the focus on with Ctrl+Tab only.
      input.fireEvent(
          new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, event.isShiftDown(), true, false, false));
    } else {
      if (leadsElsewhere(event)) {
        commit();
      }
      return;
    }
    event.consume();
  }

  /** Ctrl with Alt is how Windows reports AltGr, which types. */
  private boolean leadsElsewhere(KeyEvent event) {
    KeyCode key = event.getCode();
    boolean shortcut =
        event.isShortcutDown()
            && !event.isAltDown()
            && key.isLetterKey()
            && !EDIT_KEYS.contains(key)
            && !UNDO_KEYS.contains(key);
    boolean steps = input instanceof NumberBox && (key == KeyCode.UP || key == KeyCode.DOWN);
    return shortcut || steps || key.isFunctionKey();
  }
}
