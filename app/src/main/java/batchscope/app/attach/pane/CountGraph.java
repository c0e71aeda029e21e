package batchscope.app.attach.pane;

import batchscope.app.attach.AttachedGame;
import batchscope.app.attach.CountHistory;
import batchscope.app.attach.CountSeries;
import batchscope.app.game.FrameCounts;
import batchscope.inspector.control.Controls;
import batchscope.renderer.text.Formatting;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.shape.ClosePath;
import javafx.scene.shape.Line;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Polyline;
import javafx.util.Subscription;

/** One measure over the game's last frames, with the newest at the right. The wheel zooms. */
final class CountGraph extends Pane {
  private static final int LEAST_SPAN = 120;
  private static final double HEADROOM = 20;
  private static final double MARK = 4;

  private final AttachedGame game;
  private final CountHistory counts;
  private final ObservableValue<CountSeries> series;
  private final Polygon area = Controls.styled(new Polygon(), "area");
  private final Polyline line = Controls.styled(new Polyline(), "line");
  private final Polyline engineLine = Controls.styled(new Polyline(), "engine-line");
  private final Path sceneMarks = Controls.styled(new Path(), "scene-marks");
  private final Path captureMarks = Controls.styled(new Path(), "capture-marks");
  private final Line limit = Controls.styled(new Line(), "limit");
  private final Line pointer = Controls.styled(new Line(), "pointer");
  private final Label caption = Controls.label("", Controls.MUTED, "note");
  private int span = 1_200;

  CountGraph(AttachedGame game, ObservableValue<CountSeries> series) {
    this.game = game;
    this.series = series;
    counts = game.counts();
    setId("game-graph");
    caption.setId("game-graph-caption");
    caption.relocate(6, 1);
    getChildren().addAll(area, engineLine, line, sceneMarks, captureMarks, limit, pointer);
    getChildren().forEach(shape -> shape.setManaged(false));
    getChildren().add(caption);
    caption.maxWidthProperty().bind(widthProperty().subtract(12));
    pointer.visibleProperty().bind(hoverProperty());
    hoverProperty().subscribe((before, after) -> describe());
    setOnMouseMoved(
        event -> {
          pointer.setLayoutX(Math.floor(event.getX()) + 0.5);
          describe();
        });
    setOnScroll(
        event -> {
          double zoomed = span * Math.exp(-event.getDeltaY() / 200);
          span = (int) Math.max(LEAST_SPAN, Math.min(CountHistory.CAPACITY, zoomed));
          plot();
        });
    layoutBoundsProperty().subscribe(bounds -> plot());
  }

  Subscription follow() {
    return Subscription.combine(
        counts
            .latest()
            .subscribe(
                (before, now) -> {
                  if (now == null || before == null || now.frame() != before.frame()) {
                    plot();
                  }
                }),
        series.subscribe(unused -> plot()),
        game.limit().subscribe(unused -> plot()),
        game.armed().subscribe(unused -> plot()),
        game.shelf().captures().subscribe(this::plot));
  }

  /** How many frames ago a column ends. */
  private int agoAt(double x) {
    return (int) Math.max(0, (getWidth() - x - 1) / getWidth() * span);
  }

  private double xOf(int ago) {
    return Math.floor((getWidth() - 1) * (1 - (double) ago / span)) + 0.5;
  }

  /** A column stands for the worst of its frames, so that no spike is lost. */
  private Optional<FrameCounts> worstAt(double x) {
    return counts.worst(series.getValue(), agoAt(x), Math.max(agoAt(x) + 1, agoAt(x - 1)));
  }

  private void plot() {
    CountSeries shown = series.getValue();
    Integer trigger = shown == CountSeries.DRAWS ? game.limit().get() : null;
    int most = counts.worst(shown, 0, span).map(shown::of).orElse(0);
    double unit =
        (getHeight() - HEADROOM) / Math.max(1, Math.max(most, trigger == null ? 0 : trigger));
    List<Double> points = outline(shown::of, unit);
    line.getPoints().setAll(points);
    if (!points.isEmpty()) {
      points.addAll(List.of(getWidth(), getHeight(), points.get(0), getHeight()));
    }
    area.getPoints().setAll(points);
    engineLine
        .getPoints()
        .setAll(
            shown == CountSeries.DRAWS
                ? outline(frame -> Math.min(most, frame.engineDraws()), unit)
                : List.of());
    limit.setVisible(trigger != null);
    limit.setOpacity(game.armed().get() ? 1 : 0.4);
    limit.setEndX(getWidth() - 1);
    limit.setLayoutY(yOf(trigger == null ? 0 : trigger, unit));
    pointer.setStartY(HEADROOM);
    pointer.setEndY(getHeight() - 1);
    mark();
    describe();
  }

  private double yOf(int value, double unit) {
    return Math.rint(getHeight() - value * unit) - 0.5;
  }

  private List<Double> outline(ToIntFunction<FrameCounts> measure, double unit) {
    List<Double> points = new ArrayList<>();
    for (int x = 0; x < getWidth(); x++) {
      Optional<FrameCounts> frame = worstAt(x);
      if (frame.isPresent()) {
        double y = yOf(measure.applyAsInt(frame.get()), unit);
        int size = points.size();
        if (size > 0 && points.get(size - 1) == y) {
          points.set(size - 2, x + 0.5);
        } else {
          points.addAll(List.of(Math.max(0, x - 0.5), y, x + 0.5, y));
        }
      }
    }
    return points;
  }

  private void mark() {
    Set<Integer> captured = game.shelf().capturedNumbers();
    List<PathElement> scenes = new ArrayList<>();
    List<PathElement> captures = new ArrayList<>();
    double bottom = getHeight();
    for (int ago = 0; ago < Math.min(span, counts.size()); ago++) {
      double x = xOf(ago);
      if (counts.ago(ago).beginsScene()) {
        scenes.addAll(List.of(new MoveTo(x, HEADROOM - MARK), new LineTo(x, bottom - 1)));
      }
      if (captured.contains(counts.ago(ago).frame())) {
        captures.addAll(
            List.of(
                new MoveTo(x, bottom - 2 * MARK),
                new LineTo(x + MARK, bottom),
                new LineTo(x - MARK, bottom),
                new ClosePath()));
      }
    }
    sceneMarks.getElements().setAll(scenes);
    captureMarks.getElements().setAll(captures);
  }

  private void describe() {
    CountSeries shown = series.getValue();
    double x = Math.floor(pointer.getLayoutX());
    Optional<FrameCounts> pointedAt = isHover() ? worstAt(x) : Optional.empty();
    if (pointedAt.isPresent()) {
      FrameCounts frame = pointedAt.get();
      boolean newScene =
          IntStream.range(agoAt(x + MARK), Math.min(counts.size(), agoAt(x - MARK) + 1))
              .anyMatch(ago -> counts.ago(ago).beginsScene());
      caption.setText(
          "Frame "
              + Formatting.whole(frame.frame())
              + ": "
              + shown.inWords(frame)
              + (shown == CountSeries.TIME && frame.wasRecorded() ? ", slowed by recording" : "")
              + (newScene ? ". The scene changed here" : ""));
    } else {
      String frames = Formatting.count(Math.min(span, counts.size()), "frame");
      caption.setText(
          counts
              .worst(shown, 0, span)
              .map(worst -> "Worst of the last " + frames + ": " + shown.inWords(worst))
              .orElse(""));
    }
  }
}
