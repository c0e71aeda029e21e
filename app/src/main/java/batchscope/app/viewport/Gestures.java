package batchscope.app.viewport;

import batchscope.inspector.analysis.replay.Replay;
import batchscope.inspector.analysis.shape.Picking;
import batchscope.inspector.pane.model.Inspection;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;

/**
 * Drag to pan, scroll or pinch to zoom, click to select. A tool in the viewport's overlay takes a
 * gesture over by consuming its events.
 */
final class Gestures {
  /** The scrolling that doubles the zoom: three notches of a wheel. */
  private static final double SCROLL_PER_DOUBLING = 120;

  private final Viewport viewport;
  private Point2D dragged = Point2D.ZERO;

  private Gestures(Viewport viewport) {
    this.viewport = viewport;
  }

  static void install(Viewport viewport) {
    Gestures gestures = new Gestures(viewport);
    viewport.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> viewport.requestFocus());
    viewport.setOnMousePressed(event -> gestures.dragged = pointOf(event));
    viewport.setOnMouseDragged(gestures::drag);
    viewport.setOnMouseReleased(event -> viewport.setCursor(null));
    viewport.setOnMouseClicked(gestures::click);
    viewport.setOnScroll(gestures::scroll);
    viewport.setOnZoom(event -> gestures.zoom(event.getZoomFactor(), event.getX(), event.getY()));
    viewport.setOnKeyPressed(Gestures::keepFocus);
  }

  /** JavaFX would take an arrow that nothing uses as a wish to go to the next control that way. */
  private static void keepFocus(KeyEvent event) {
    if ((event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN) && !event.isAltDown()) {
      event.consume();
    }
  }

  private void drag(MouseEvent event) {
    if (!event.isStillSincePress()) {
      viewport.setCursor(Cursor.CLOSED_HAND);
      viewport.navigation().pan(event.getX() - dragged.getX(), event.getY() - dragged.getY());
      dragged = pointOf(event);
    }
  }

  private void scroll(ScrollEvent event) {
    if (Math.abs(event.getDeltaX()) > Math.abs(event.getDeltaY())) {
      viewport.navigation().pan(event.getDeltaX(), 0);
    } else if (event.getDeltaY() != 0) {
      zoom(Math.pow(2, event.getDeltaY() / SCROLL_PER_DOUBLING), event.getX(), event.getY());
    }
  }

  private void zoom(double factor, double x, double y) {
    Navigation navigation = viewport.navigation();
    navigation.zoomTo(navigation.view().get().zoom() * factor, x, y);
  }

  private void click(MouseEvent event) {
    if (event.getButton() != MouseButton.PRIMARY || !event.isStillSincePress()) {
      return;
    }
    Inspection inspection = viewport.inspection();
    Point2D pixel = viewport.pixelAt(event.getX(), event.getY());
    viewport.choosePixel(pixel);
    Replay shown = viewport.replay();
    List<Integer> hits =
        pixel == null
            ? List.of()
            : Picking.at(
                inspection.frame(),
                viewport.target(),
                (float) pixel.getX() + 0.5f,
                (float) pixel.getY() + 0.5f,
                command -> command < shown.end() && !shown.skips(command));
    if (!event.isShortcutDown() && !event.isShiftDown()) {
      inspection.selectCommand(hits.isEmpty() ? Inspection.NONE : hits.get(0));
    } else if (!hits.isEmpty()) {
      inspection.addCommand(hits.get(0));
    }
  }

  private static Point2D pointOf(MouseEvent event) {
    return new Point2D(event.getX(), event.getY());
  }
}
