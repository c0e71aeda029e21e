package batchscope.app.dialog;

import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.control.DialogPane;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import javafx.util.Duration;
import javafx.util.Subscription;

/** Where the window opens, and how large. */
public final class WindowPlacement {
  private static final double MARGIN = 8;
  private static final Duration OPENING = Duration.seconds(5);

  private WindowPlacement() {}

  public static void centre(Stage stage) {
    Rectangle2D screen = Screen.getPrimary().getVisualBounds();
    double width = Math.min(1440, screen.getWidth() - 2 * MARGIN);
    double height = Math.min(900, screen.getHeight() - 2 * MARGIN);
    stage.setX(screen.getMinX() + (screen.getWidth() - width) / 2);
    stage.setY(screen.getMinY() + (screen.getHeight() - height) / 2);
    stage.setWidth(width);
    stage.setHeight(height);
    stage.setMinWidth(720);
    stage.setMinHeight(520);
    stage.addEventHandler(WindowEvent.WINDOW_SHOWING, event -> holdSizeWhileOpening(stage));
  }

  /** Keeps a dialog that has just been shown over its owner, and no smaller than its content. */
  public static void keepInPlace(DialogPane pane) {
    if (pane.getScene().getWindow() instanceof Stage stage) {
      double width = pane.prefWidth(-1);
      stage.setMinWidth(width);
      stage.setMinHeight(pane.prefHeight(width));
      followOwner(stage);
    }
  }

  /** JavaFX centres a dialog once, and a window that is still opening has yet to get its size. */
  private static void followOwner(Stage dialog) {
    Window owner = dialog.getOwner();
    Runnable centre =
        () -> {
          dialog.setX(owner.getX() + (owner.getWidth() - dialog.getWidth()) / 2);
          dialog.setY(owner.getY() + Math.max(0, owner.getHeight() - dialog.getHeight()) / 2);
        };
    Subscription following =
        Stream.of(
                owner.xProperty(), owner.yProperty(), owner.widthProperty(), owner.heightProperty())
            .map(bound -> bound.subscribe((before, after) -> centre.run()))
            .reduce(Subscription.EMPTY, Subscription::and);
    dialog.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> following.unsubscribe());
  }

  /** Under some X11 window managers, JavaFX 21 lets a new window fall to its least size. */
  private static void holdSizeWhileOpening(Stage stage) {
    double width = stage.getWidth();
    double height = stage.getHeight();
    Runnable restore =
        () -> {
          if (stage.getWidth() < stage.getMinWidth() + MARGIN) {
            stage.setWidth(width);
            stage.setHeight(height);
          }
        };
    Subscription holding =
        stage.widthProperty().subscribe((before, after) -> Platform.runLater(restore));
    PauseTransition opening = new PauseTransition(OPENING);
    opening.setOnFinished(event -> holding.unsubscribe());
    opening.play();
  }
}
