package batchscope.app.animate;

import batchscope.scenes.tree.timeline.AnimationClip;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.geometry.Rectangle2D;

/** Where frames, rows and clips lie in the dope sheet, at its present zoom and scroll. */
final class DopeSheetGeometry {
  static final double NAMES = 190;
  static final double RULER = 22;
  static final double LANE = 18;
  static final double DRAWS = 24;
  static final double ROW = 20;

  /** The room before frame 0, for half a key and the handle of a range. */
  private static final double MARGIN = 18;

  private static final int MOST_LANES = 3;
  private static final double WIDEST_FRAME = 48;
  private static final double NARROWEST_FRAME = 1e-4;
  private static final int LEAST_FRAMES_FITTED = 60;

  final DoubleProperty frameWidth = new SimpleDoubleProperty(10);

  /** In pixels. */
  final DoubleProperty scrollX = new SimpleDoubleProperty();

  final DoubleProperty scrollY = new SimpleDoubleProperty();
  double width;
  double height;
  private int[] lanes = {};
  private int laneCount = 1;

  double xOf(double frame) {
    return NAMES + MARGIN + frame * frameWidth.get() - scrollX.get();
  }

  double frameAt(double x) {
    return (x - xOf(0)) / frameWidth.get();
  }

  int nearestFrame(double x) {
    return (int) Math.max(0, Math.rint(frameAt(x)));
  }

  double drawsTop() {
    return RULER + laneCount * LANE;
  }

  double rowsTop() {
    return drawsTop() + DRAWS;
  }

  double yOf(int row) {
    return rowsTop() + row * ROW - Math.rint(scrollY.get());
  }

  int rowAt(double y) {
    return (int) Math.floor((y - yOf(0)) / ROW);
  }

  /** Gives clips that overlap lanes of their own. One may begin on the frame where another ends. */
  void arrange(List<AnimationClip> clips) {
    lanes = new int[clips.size()];
    int[] ends = new int[MOST_LANES];
    Arrays.fill(ends, Integer.MIN_VALUE);
    laneCount = 1;
    Comparator<Integer> byStart = Comparator.comparingInt(index -> clips.get(index).start());
    for (int index : IntStream.range(0, clips.size()).boxed().sorted(byStart).toList()) {
      int lane = 0;
      while (lane < MOST_LANES - 1 && ends[lane] > clips.get(index).start()) {
        lane++;
      }
      lanes[index] = lane;
      ends[lane] = Math.max(ends[lane], clips.get(index).end());
      laneCount = Math.max(laneCount, lane + 1);
    }
  }

  /** A clip of one frame is wide enough to be taken hold of. */
  Rectangle2D boxOf(int index, AnimationClip clip) {
    double left = xOf(clip.start());
    return new Rectangle2D(
        left, RULER + lanes[index] * LANE, Math.max(8, xOf(clip.end()) - left), LANE);
  }

  /** Keeps the frame under {@code x} where it is. */
  void zoom(double factor, double x) {
    double frame = frameAt(x);
    setFrameWidth(frameWidth.get() * factor);
    scrollX.set(Math.max(0, scrollX.get() + xOf(frame) - x));
  }

  /** Shows all frames, with some room to add more. */
  void fit(int lastFrame) {
    setFrameWidth((width - NAMES - MARGIN) / (1.08 * Math.max(LEAST_FRAMES_FITTED, lastFrame)));
    scrollX.set(0);
  }

  private void setFrameWidth(double wanted) {
    frameWidth.set(Math.max(NARROWEST_FRAME, Math.min(WIDEST_FRAME, wanted)));
  }

  void revealFrame(int frame) {
    if (xOf(frame) < NAMES || xOf(frame) > width) {
      scrollX.set(Math.max(0, frame * frameWidth.get() - (width - NAMES) / 8));
    }
  }

  void revealRow(int row) {
    if (yOf(row) + ROW <= rowsTop() || yOf(row) >= height) {
      scrollY.set(row * ROW);
    }
  }

  /** The least of 1, 2, 5, 10, 20 and so on frames that span so many pixels. */
  long stepOf(double pixels) {
    long power = 1;
    while (5 * power * frameWidth.get() < pixels) {
      power *= 10;
    }
    double span = power * frameWidth.get();
    return power * (span >= pixels ? 1 : 2 * span >= pixels ? 2 : 5);
  }
}
