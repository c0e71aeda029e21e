package batchscope.app.viewport;

import batchscope.inspector.analysis.pixel.Pixel;
import batchscope.inspector.analysis.pixel.PixelOwner;
import batchscope.inspector.analysis.replay.FrameReplay;
import batchscope.inspector.analysis.shape.Picking;
import batchscope.inspector.control.PanZoom;
import batchscope.inspector.model.Inspection;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.frame.GameRecord;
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
  private final RenderThread renderer;

  private ViewportGestures(Viewport viewport, RenderThread renderer) {
    this.renderer = renderer;
    this.viewport = viewport;
  }

  static void install(Viewport viewport, RenderThread renderer) {
    ViewportGestures gestures = new ViewportGestures(viewport, renderer);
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
    boolean adds = event.isShortcutDown() || event.isShiftDown();
    Frame frame = shown.frame();
    // A game's shaders are not known, so OpenGL has the last word.
    if (pixel != null && frame.game().filter(GameRecord::replayable).isPresent()) {
      Pixel clicked = new Pixel(viewport.target(), (int) pixel.getX(), (int) pixel.getY());
      var unused =
          renderer
              .submit("pick", backend -> PixelOwner.of(backend, shown, clicked, hits))
              .thenAccept(
                  owner -> {
                    if (inspection.frame() == frame) {
                      select(inspection, owner.orElse(Inspection.NONE), adds);
                    }
                  });
    } else {
      select(inspection, hits.isEmpty() ? Inspection.NONE : hits.get(0), adds);
    }
  }

  private static void select(Inspection inspection, int command, boolean adds) {
    if (!adds) {
      inspection.selectCommand(command);
    } else if (command != Inspection.NONE) {
      inspection.addCommand(command);
    }
  }
}
