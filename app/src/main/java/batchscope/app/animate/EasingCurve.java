package batchscope.app.animate;

import batchscope.inspector.control.Controls;
import batchscope.scenes.tree.timeline.Easing;
import batchscope.scenes.value.Vec2;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Group;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.Rectangle;

/**
 * An easing with two handles. They move only up and down, because the engine pays no heed to where
 * a custom curve's points lie in time.
 */
final class EasingCurve extends Pane {
  private static final int SAMPLES = 60;
  private static final double WIDTH = 130;
  private static final double HEIGHT = 84;
  private static final double LEFT = 14;

  /** The room above and below, for curves that overshoot. */
  private static final double OVERSHOOT = 64;

  private final Group plot = new Group();
  private final List<Circle> handles = List.of(new Circle(5), new Circle(5));

  EasingCurve(Consumer<Easing> onShape, Runnable onRelease) {
    setId("easing-curve");
    setMinSize(WIDTH + 2 * LEFT, HEIGHT + 2 * OVERSHOOT);
    setPrefSize(getMinWidth(), getMinHeight());
    plot.setManaged(false);
    plot.setTranslateX(LEFT);
    plot.setTranslateY(OVERSHOOT);
    getChildren()
        .addAll(Controls.styled(new Rectangle(LEFT, OVERSHOOT, WIDTH, HEIGHT), "unit"), plot);
    for (int i = 0; i < handles.size(); i++) {
      Circle handle = Controls.styled(handles.get(i), "handle");
      handle.setId("easing-handle-" + (i + 1));
      handle.setCenterX(LEFT + WIDTH * (i + 1) / 3);
      Line arm = Controls.styled(new Line(LEFT + i * WIDTH, yOf(i), handle.getCenterX(), 0), "arm");
      arm.endYProperty().bind(handle.centerYProperty());
      handle.setOnMouseDragged(
          event -> {
            handle.setCenterY(withinReach(event.getY()));
            onShape.accept(Easing.custom(shareAt(handles.get(0)), shareAt(handles.get(1))));
          });
      handle.setOnMouseReleased(event -> onRelease.run());
      getChildren().addAll(arm, handle);
    }
  }

  private static double yOf(double share) {
    return OVERSHOOT + HEIGHT * (1 - share);
  }

  private static double withinReach(double y) {
    return Math.max(6, Math.min(HEIGHT + 2 * OVERSHOOT - 6, y));
  }

  private static float shareAt(Circle handle) {
    return Math.round(100 * (1 - (handle.getCenterY() - OVERSHOOT) / HEIGHT)) / 100f;
  }

  void show(boolean tween, Easing easing) {
    plot.getChildren().setAll(plot(tween, easing, WIDTH, HEIGHT));
    List<Vec2> points = easing.asCustom().points();
    for (int i = 0; i < handles.size(); i++) {
      handles.get(i).setCenterY(withinReach(yOf(points.get(i + 1).y())));
    }
  }

  /** The way covered over time, from the bottom left to the top right. */
  static Polyline plot(boolean tween, Easing easing, double width, double height) {
    Polyline line = Controls.styled(new Polyline(), "easing-plot");
    for (int i = 0; i <= SAMPLES; i++) {
      float time = (float) i / SAMPLES;
      double share = tween ? easing.at(time) : Math.floor(time);
      line.getPoints().addAll(time * width, (1 - share) * height);
    }
    return line;
  }
}
