package batchscope.app.device;

import batchscope.app.document.Document;
import batchscope.app.viewport.RenderThread;
import batchscope.app.viewport.Viewport;
import batchscope.inspector.control.Controls;
import batchscope.scenes.node.device.Screen;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.value.Rect;
import batchscope.scenes.value.Vec2;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.shape.ClosePath;
import javafx.scene.shape.FillRule;
import javafx.scene.shape.HLineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.VLineTo;
import org.jspecify.annotations.Nullable;

/** Over the viewport, shades what a device cuts off and what lies outside its safe area. */
public final class ScreenGuides extends Group {
  private final Viewport viewport;
  private final ObservableValue<@Nullable Document> document;
  private final Path cutOff = Controls.styled(new Path(), "cut-off");
  private final Path unsafe = Controls.styled(new Path(), "unsafe");
  private final Path glass = Controls.styled(new Path(), "glass");

  public ScreenGuides(
      ObservableValue<@Nullable Document> document, Viewport viewport, RenderThread renderer) {
    this.document = document;
    this.viewport = viewport;
    setId("screen-guides");
    setMouseTransparent(true);
    setManaged(false);
    List.of(cutOff, unsafe).forEach(ring -> ring.setFillRule(FillRule.EVEN_ODD));
    getChildren().addAll(cutOff, unsafe, glass);
    renderer.shown().subscribe(unused -> follow());
  }

  private void follow() {
    Document open = document.getValue();
    Scene scene = open == null ? null : open.scene().get();
    Screen screen = open == null ? null : open.viewState().screen().get();
    setVisible(scene != null && screen != null);
    if (scene != null && screen != null) {
      Vec2 design = scene.get(Scene.SIZE);
      Rect whole = screen.glass(design);
      trace(glass, whole);
      trace(unsafe, whole, screen.safeArea(design));
      trace(cutOff, new Rect(0, 0, design.x(), design.y()), whole);
      cutOff.setVisible(screen.scaling() == Screen.Scaling.NO_BORDER);
    }
  }

  private void trace(Path path, Rect... rectangles) {
    path.getElements().clear();
    for (Rect each : rectangles) {
      Point2D from = viewport.view().toViewport(each.x(), each.y());
      Point2D to = viewport.view().toViewport(each.x() + each.width(), each.y() + each.height());
      path.getElements()
          .addAll(
              new MoveTo(from.getX(), from.getY()),
              new HLineTo(to.getX()),
              new VLineTo(to.getY()),
              new HLineTo(from.getX()),
              new ClosePath());
    }
  }
}
