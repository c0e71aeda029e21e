package batchscope.app.dialog;

import java.io.File;
import java.util.function.Function;
import javafx.event.Event;
import javafx.event.EventDispatcher;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.input.InputEvent;
import javafx.scene.paint.Color;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/**
 * On Linux, JavaFX fixes the size of a file chooser's owner, at which window managers un-maximise
 * it. So an unseen window owns the chooser instead. That has no owner, which would be fixed too.
 */
final class StandInOwner {
  private StandInOwner() {}

  static boolean isNeededFor(Window window) {
    return System.getProperty("os.name").equals("Linux")
        && window instanceof Stage stage
        && stage.isMaximized();
  }

  /** The window takes no input until the chooser is closed. */
  static @Nullable File show(Window window, Function<Window, @Nullable File> chooser) {
    Stage standIn = new Stage(StageStyle.TRANSPARENT);
    standIn.setScene(new Scene(new Group(), 1, 1, Color.TRANSPARENT));
    standIn.setX(window.getX() + window.getWidth() / 2);
    standIn.setY(window.getY() + window.getHeight() / 2);
    EventDispatcher usual = window.getEventDispatcher();
    window.setEventDispatcher(
        (event, tail) -> isFromUser(event) ? null : usual.dispatchEvent(event, tail));
    standIn.show();
    Subscription onTop = window.focusedProperty().subscribe((before, focused) -> standIn.toFront());
    try {
      return chooser.apply(standIn);
    } finally {
      onTop.unsubscribe();
      standIn.close();
      window.setEventDispatcher(usual);
      window.requestFocus();
    }
  }

  private static boolean isFromUser(Event event) {
    return event instanceof InputEvent || event.getEventType() == WindowEvent.WINDOW_CLOSE_REQUEST;
  }
}
