package batchscope.app.viewport;

import batchscope.inspector.analysis.replay.FrameReplay;
import batchscope.inspector.analysis.shape.Picking;
import batchscope.inspector.control.PanZoom;
import batchscope.inspector.model.Inspection;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;

/**
 * Drag to pan, scroll or pinch to zoom, click to select. A tool in the viewport's overlay takes a
 * gesture over by consuming its events.
 */
final class ViewportGestures {

  private final Viewport viewport;

  private ViewportGestures(Viewport viewport) {
    this.viewport = viewport;
  }

  static void install(Viewport viewport) {
    ViewportGestures gestures = new ViewportGestures(viewport);
    viewport.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> viewport.requestFocus());
    PanZoom.install(viewport, viewport::panZoom);
    viewport.setOnMouseClicked(gestures::click);
    viewport.setOnKeyPressed(ViewportGestures::keepFocus);
  }

  /** JavaFX would take an arrow that nothing uses as a wish to go to the next control that way. */
  private static void keepFocus(KeyEvent event) {
    if ((event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN) && !event.isAltDown()) {
      event.consume();
    }
  }

  private void click(MouseEvent event) {
    if (event.getButton() != MouseButton.PRIMARY || !event.isStillSincePress()) {
      return;
    }
    Inspection inspection = viewport.inspection();
    Point2D pixel = viewport.pixelAt(event.getX(), event.getY());
    viewport.choosePixel(pixel);
    FrameReplay shown = viewport.replay();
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
}
