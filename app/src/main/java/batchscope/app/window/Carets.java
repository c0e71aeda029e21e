package batchscope.app.window;

import java.util.Optional;
import javafx.application.Platform;
import javafx.collections.ListChangeListener;
import javafx.event.EventHandler;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.skin.TextInputControlSkin;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;

/**
 * Stops the caret of a text field that a key has left. JavaFX starts the blinking again after each
 * key, even if that key moved the focus away, and the window would then never rest.
 */
final class Carets {
  private static final EventHandler<KeyEvent> AFTER_KEY = Carets::stopIfLeft;

  private static final ListChangeListener<Window> ON_SHOWING =
      change -> {
        for (Window window : change.getList()) {
          // A scene holds an equal filter only once.
          Optional.ofNullable(window.getScene())
              .ifPresent(scene -> scene.addEventFilter(KeyEvent.KEY_PRESSED, AFTER_KEY));
        }
      };

  private Carets() {}

  /** For every window, dialog and popup that is shown from now on. */
  static void watch() {
    Window.getWindows().removeListener(ON_SHOWING);
    Window.getWindows().addListener(ON_SHOWING);
  }

  private static void stopIfLeft(KeyEvent key) {
    if (((Scene) key.getSource()).getFocusOwner() instanceof TextInputControl field
        && field.getSkin() instanceof TextInputControlSkin<?> skin) {
      Platform.runLater(
          () -> {
            if (!field.isFocused()) {
              skin.setCaretAnimating(false);
            }
          });
    }
  }
}
