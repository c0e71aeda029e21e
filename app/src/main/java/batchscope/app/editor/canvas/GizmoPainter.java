package batchscope.app.editor.canvas;

import batchscope.renderer.geometry.Bounds;
import batchscope.renderer.text.Formatting;
import batchscope.scenes.edit.transform.BoxHandle;
import batchscope.scenes.edit.transform.Gizmo;
import batchscope.scenes.edit.transform.OrientedBox;
import batchscope.scenes.edit.transform.Snapping;
import java.util.List;
import java.util.function.DoubleConsumer;
import javafx.geometry.Point2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import org.joml.Vector2d;

/** Draws the editor's marks over the picture. A dark edge keeps them visible on any colour. */
final class GizmoPainter {
  private static final Color SELECTED = Color.web("#ffb454");
  private static final Color LOCKED = Color.web("#9198a1");
  private static final Color EDGE = Color.web("#000000a0");
  private static final Color GUIDE = Color.web("#ff4fa3");
  private static final Color MARQUEE = Color.web("#58a6ff");
  private static final Color GRID = Color.web("#8c96a5", 0.3);
  private static final Color GHOST = Color.web("#8c96a5", 0.7);
  private static final Font RULER_FONT = Font.font(9);
  private static final double RULER = 15;
  private static final double LEAST_GRID_GAP = 6;
  private static final double LEAST_LABEL_GAP = 56;

  private final GraphicsContext pen;
  private final SceneViewTransform viewTransform;
  private final double width;
  private final double height;

  GizmoPainter(Canvas canvas, SceneViewTransform viewTransform) {
    this.viewTransform = viewTransform;
    pen = canvas.getGraphicsContext2D();
    width = canvas.getWidth();
    height = canvas.getHeight();
    pen.clearRect(0, 0, width, height);
  }

  /** Where lines would crowd, every second one is left out. */
  void grid(double cell) {
    double step = cell;
    while (step < viewTransform.length(LEAST_GRID_GAP)) {
      step *= 2;
    }
    eachMultiple(0, step, x -> line(0, x, GRID));
    eachMultiple(1, step, y -> line(1, y, GRID));
  }

  void guide(Snapping.Guide guide) {
    line(guide.axis(), guide.at(), GUIDE);
  }

  private void line(int axis, double at, Color color) {
    pen.setFill(color);
    if (axis == 0) {
      pen.fillRect(onScreen(0, at), 0, 1, height);
    } else {
      pen.fillRect(0, onScreen(1, at), width, 1);
    }
  }

  private double onScreen(int axis, double coordinate) {
    Point2D point = viewTransform.toViewport(new Vector2d(coordinate));
    return Math.floor(axis == 0 ? point.getX() : point.getY());
  }

  private void eachMultiple(int axis, double step, DoubleConsumer action) {
    double last = viewTransform.toScene(width, 0).get(axis);
    for (long i = (long) Math.floor(viewTransform.toScene(0, height).get(axis) / step);
        i * step <= last;
        i++) {
      action.accept(i * step);
    }
  }

  /** Along the top and the left, in the scene's coordinates. */
  void rulers(Color backdrop) {
    boolean dark = backdrop.getBrightness() < 0.5;
    pen.setFill(dark ? backdrop.darker() : backdrop.brighter());
    pen.fillRect(0, 0, width, RULER);
    pen.fillRect(0, 0, RULER, height);
    pen.setFill(dark ? LOCKED : LOCKED.darker());
    pen.setFont(RULER_FONT);
    double step = roundStep(viewTransform.length(LEAST_LABEL_GAP));
    for (int axis : List.of(0, 1)) {
      pen.save();
      if (axis == 1) {
        pen.transform(0, -1, 1, 0, 0, height);
      }
      DoubleConsumer tick = at -> pen.fillRect(alongRuler(axis, at), RULER - 3, 1, 3);
      eachMultiple(axis, step / 5, tick);
      eachMultiple(
          axis,
          step,
          at -> {
            double place = alongRuler(axis, at);
            if (axis == 0 ? place > RULER : place < height - 3 * RULER) {
              pen.fillRect(place, 2, 1, RULER - 2);
              pen.fillText(Formatting.decimal(at), place + 3, 9);
            }
          });
      pen.restore();
    }
  }

  private double alongRuler(int axis, double coordinate) {
    return axis == 0 ? onScreen(0, coordinate) : height - 1 - onScreen(1, coordinate);
  }

  /** The least of 1, 2, 5, 10, 20 and so on that is at least so much. */
  private static double roundStep(double least) {
    double power = Math.pow(10, Math.floor(Math.log10(Math.max(1, least))));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
  }

  void box(OrientedBox box, boolean movable) {
    edged(movable ? SELECTED : LOCKED, () -> trace(box));
  }

  /** Faintly, for a node that the frame does not show. */
  void ghost(OrientedBox box) {
    pen.setStroke(GHOST);
    trace(box);
  }

  private void trace(OrientedBox box) {
    List<Point2D> corners = box.corners().stream().map(this::crisp).toList();
    double[] xs = corners.stream().mapToDouble(Point2D::getX).toArray();
    double[] ys = corners.stream().mapToDouble(Point2D::getY).toArray();
    pen.strokePolygon(xs, ys, xs.length);
  }

  void gizmo(Gizmo gizmo, List<DragHandle> grips) {
    box(gizmo.box(), true);
    Point2D pivot = crisp(gizmo.pivot());
    edged(
        Color.WHITE,
        () -> {
          pen.strokeLine(pivot.getX() - 5, pivot.getY(), pivot.getX() + 5, pivot.getY());
          pen.strokeLine(pivot.getX(), pivot.getY() - 5, pivot.getX(), pivot.getY() + 5);
        });
    for (DragHandle grip : grips) {
      Point2D at = crisp(grip.at());
      double x = at.getX();
      double y = at.getY();
      pen.setFill(grip.kind() == DragHandle.Kind.RESIZE ? Color.WHITE : SELECTED);
      switch (grip.kind()) {
        case ANCHOR -> edged(Color.WHITE, () -> pen.strokeOval(x - 6, y - 6, 12, 12));
        case ROTATE -> {
          Point2D foot = crisp(gizmo.at(BoxHandle.TOP));
          edged(SELECTED, () -> pen.strokeLine(foot.getX(), foot.getY(), x, y));
          edged(SELECTED, () -> pen.strokeOval(x - 4, y - 4, 8, 8));
          pen.fillOval(x - 4, y - 4, 8, 8);
        }
        default -> {
          edged(SELECTED, () -> pen.strokeRect(x - 3, y - 3, 6, 6));
          pen.fillRect(x - 2.5, y - 2.5, 5, 5);
        }
      }
    }
  }

  void marquee(Bounds area) {
    Point2D from = crisp(area.at(0, 1));
    Point2D size = crisp(area.at(1, 0)).subtract(from);
    pen.setFill(MARQUEE.deriveColor(0, 1, 1, 0.15));
    pen.fillRect(from.getX(), from.getY(), size.getX(), size.getY());
    edged(MARQUEE, () -> pen.strokeRect(from.getX(), from.getY(), size.getX(), size.getY()));
  }

  private void edged(Color color, Runnable stroke) {
    pen.setStroke(EDGE);
    pen.setLineWidth(3);
    stroke.run();
    pen.setStroke(color);
    pen.setLineWidth(1);
    stroke.run();
  }

  /** The middle of the viewport's pixel, where a thin line is sharp. */
  private Point2D crisp(Vector2d point) {
    return new Point2D(onScreen(0, point.x) + 0.5, onScreen(1, point.y) + 0.5);
  }
}
