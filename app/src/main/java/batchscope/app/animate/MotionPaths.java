package batchscope.app.animate;

import batchscope.app.document.Document;
import batchscope.app.editor.canvas.SceneViewTransform;
import batchscope.app.viewport.Viewport;
import batchscope.inspector.control.Controls;
import batchscope.scenes.edit.transform.SceneCoordinates;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.timeline.AnimationClip;
import batchscope.scenes.tree.timeline.Channel;
import batchscope.scenes.tree.timeline.Timeline;
import batchscope.scenes.tree.timeline.Track;
import batchscope.scenes.value.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.shape.ClosePath;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.Polyline;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;

/** The ways that the selected nodes travel in the chosen clip. Dots close together mean slow. */
final class MotionPaths extends Group {
  private static final int MOST_PATHS = 8;
  private static final int MOST_DOTS = 240;

  final BooleanProperty wanted = new SimpleBooleanProperty(true);
  private final DopeSheetModel model;
  private final Viewport viewport;

  MotionPaths(DopeSheetModel model, Viewport viewport) {
    this.model = model;
    this.viewport = viewport;
    setId("motion-path");
    setManaged(false);
    setMouseTransparent(true);
    wanted.subscribe(on -> trace());
    model.nodes.subscribe(nodes -> trace());
    model.playback.clip().subscribe(clip -> trace());
    model.document.flatMap(open -> open.inspection().frameProperty()).subscribe(frame -> trace());
    model.document.flatMap(open -> open.panZoom().view()).subscribe(view -> trace());
  }

  private void trace() {
    getChildren().clear();
    Document open = model.document.getValue();
    Scene scene = model.scene().orElse(null);
    if (open == null || scene == null || !wanted.get() || model.nodes.get().size() > MOST_PATHS) {
      return;
    }
    SceneViewTransform view =
        new SceneViewTransform(viewport.view(), open.viewState().view().origin());
    Timeline timeline = scene.stored(Scene.TIMELINE);
    for (Node node : open.selection()) {
      Node parent = node.parent();
      if (parent != null) {
        Matrix3x2d toScene =
            SceneCoordinates.of(parent).translate(node.placement().x(), node.placement().y());
        timeline
            .track(node.id(), Channel.POSITION)
            .ifPresent(
                track ->
                    trace(
                        track,
                        at ->
                            view.toViewport(
                                toScene.transformPosition(new Vector2d(at.x(), at.y())))));
      }
    }
  }

  private void trace(Track<Vec2> track, Function<Vec2, Point2D> onScreen) {
    AnimationClip clip = model.playback.clip().get();
    boolean named = model.timeline.get().animation(clip.name()).isPresent();
    int first = Math.max(named ? clip.start() : 0, track.keys().get(0).frame());
    int last =
        Math.min(
            named ? clip.end() : Integer.MAX_VALUE,
            track.keys().get(track.keys().size() - 1).frame());
    int dots = Math.min(MOST_DOTS, last - first);
    Polyline way = Controls.styled(new Polyline(), "way");
    Path marks = Controls.styled(new Path(), "frames");
    List<Double> points = new ArrayList<>();
    for (int i = 0; i <= dots; i++) {
      Point2D at =
          onScreen.apply(
              track.valueAt(first + (int) ((long) i * (last - first) / Math.max(1, dots))));
      points.addAll(List.of(at.getX(), at.getY()));
      diamond(marks, at, 1.5);
    }
    way.getPoints().setAll(points);
    Path keys = Controls.styled(new Path(), "keys");
    track.keys().stream()
        .filter(key -> key.frame() >= first && key.frame() <= last)
        .limit(MOST_DOTS)
        .forEach(key -> diamond(keys, onScreen.apply(key.value()), 5));
    getChildren().addAll(way, marks, keys);
  }

  private static void diamond(Path path, Point2D at, double radius) {
    path.getElements()
        .addAll(
            new MoveTo(at.getX() - radius, at.getY()),
            new LineTo(at.getX(), at.getY() - radius),
            new LineTo(at.getX() + radius, at.getY()),
            new LineTo(at.getX(), at.getY() + radius),
            new ClosePath());
  }
}
