package batchscope.app.timeline;

import batchscope.inspector.control.Controls;
import batchscope.scenes.tree.playback.DrawCallCurve;
import batchscope.scenes.tree.timeline.AnimationClip;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.AccessibleRole;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Polyline;

/** The draw calls over a clip, with its worst moment marked. Dragging on it scrubs. */
final class DrawCallGraph extends Pane {
  private static final double EDGE = 6;
  private static final double HEADROOM = 8;
  private static final double MARK = 5;

  private final PlaybackController playback;
  private final Playhead player;
  private final Polygon area = Controls.styled(new Polygon(), "area");
  private final Polyline line = Controls.styled(new Polyline(), "line");
  private final Line playhead = Controls.styled(new Line(), "playhead");
  private final Polygon worst = new Polygon(-MARK, 1, MARK, 1, 0, HEADROOM - 1);

  DrawCallGraph(PlaybackController playback) {
    this.playback = playback;
    player = playback.player;
    setId("draw-graph");
    setAccessibleRole(AccessibleRole.SLIDER);
    setAccessibleText("Draw calls over time");
    worst.setId("worst-mark");
    getChildren().addAll(area, line, playhead, worst);
    getChildren().forEach(shape -> shape.setManaged(false));
    Controls.tip(this, "Draw calls over time. Drag to scrub.");
    setOnMousePressed(event -> player.scrub(frameUnder(event)));
    setOnMouseDragged(event -> player.scrub(frameUnder(event)));
    setOnMouseReleased(event -> player.seek(frameUnder(event)));
    layoutBoundsProperty().subscribe(bounds -> plot());
    playback.curve.subscribe(this::plot);
    player.clip.subscribe(this::plot);
    player.frame.subscribe(this::placePlayhead);
  }

  private int frameUnder(MouseEvent event) {
    boolean onMark =
        event.isStillSincePress() && Math.abs(event.getX() - worst.getLayoutX()) <= MARK;
    return onMark && worst.isVisible() ? playback.worst().orElseThrow() : frameAt(event.getX());
  }

  private int frameAt(double x) {
    AnimationClip clip = player.clip.get();
    double share = Math.max(0, Math.min(1, (x - EDGE) / (getWidth() - 2 * EDGE)));
    return clip.start() + (int) Math.round(share * (clip.end() - clip.start()));
  }

  private double xOf(int frame) {
    AnimationClip clip = player.clip.get();
    double share = (double) (frame - clip.start()) / Math.max(1, clip.end() - clip.start());
    return Math.rint(EDGE + Math.min(1, share) * (getWidth() - 2 * EDGE)) + 0.5;
  }

  private void plot() {
    DrawCallCurve curve = playback.curve.get();
    List<Double> points = new ArrayList<>();
    worst.setVisible(curve != null);
    if (curve != null) {
      int worstFrame = playback.worst().orElseThrow();
      double unit = (getHeight() - HEADROOM - 1) / Math.max(1, curve.drawsAt(worstFrame));
      worst.setLayoutX(xOf(worstFrame));
      // Each column shows the most of its frames, so that no spike is lost.
      for (double x = EDGE; x < getWidth() - EDGE; x++) {
        int draws = curve.drawsAt(curve.worst(frameAt(x), frameAt(x + 1)));
        double y = Math.rint(getHeight() - draws * unit) - 0.5;
        points.addAll(List.of(x + 0.5, y, x + 1.5, y));
      }
    }
    line.getPoints().setAll(points);
    points.addAll(List.of(getWidth() - EDGE + 0.5, getHeight(), EDGE + 0.5, getHeight()));
    area.getPoints().setAll(points);
    placePlayhead();
  }

  private void placePlayhead() {
    playhead.setVisible(player.frame.get() != Playhead.STORED_POSE);
    playhead.setLayoutX(xOf(player.frame.get()));
    playhead.setEndY(getHeight());
  }
}
