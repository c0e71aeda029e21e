package batchscope.app.animate;

import batchscope.app.animate.DopeSheetPalette.Role;
import batchscope.scenes.edit.timeline.KeyRef;
import batchscope.scenes.tree.timeline.Channel;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.canvas.GraphicsContext;

/** The two handles beside selected keys, by which their range is stretched. */
record RangeHandles(double left, double right, double top, double bottom) {
  private static final double GAP = 11;
  private static final double REACH = 4;

  /** Empty unless the selection spans frames, in rows that are listed. */
  static Optional<RangeHandles> around(DopeSheetModel model, DopeSheetGeometry sheet) {
    int first = Integer.MAX_VALUE;
    int last = Integer.MIN_VALUE;
    Map<Long, Set<Channel<?>>> tracks = new HashMap<>();
    for (KeyRef key : model.keys.get()) {
      first = Math.min(first, key.frame());
      last = Math.max(last, key.frame());
      tracks.computeIfAbsent(key.node(), node -> new HashSet<>()).add(key.channel());
    }
    List<DopeSheetRow> rows = model.rows.get();
    IntSummaryStatistics held =
        IntStream.range(0, first < last ? rows.size() : 0)
            .filter(i -> holds(rows.get(i), tracks.getOrDefault(rows.get(i).node().id(), Set.of())))
            .summaryStatistics();
    return held.getCount() == 0
        ? Optional.empty()
        : Optional.of(
            new RangeHandles(
                Math.floor(sheet.xOf(first)) - GAP,
                Math.floor(sheet.xOf(last)) + GAP,
                sheet.yOf(held.getMin()),
                sheet.yOf(held.getMax() + 1)));
  }

  private static boolean holds(DopeSheetRow row, Set<Channel<?>> selected) {
    return row.channel() == null ? !selected.isEmpty() : selected.contains(row.channel());
  }

  boolean isOnLeft(Point2D at) {
    return isOn(left, at);
  }

  boolean isOnEither(Point2D at) {
    return isOn(left, at) || isOn(right, at);
  }

  private boolean isOn(double x, Point2D at) {
    return Math.abs(at.getX() - x) <= REACH && at.getY() >= top && at.getY() <= bottom;
  }

  void paint(GraphicsContext pen, DopeSheetPalette palette) {
    pen.setFill(palette.of(Role.SELECTED, 0.07));
    pen.fillRect(left, top, right - left, bottom - top);
    pen.setFill(palette.of(Role.SELECTED, 0.8));
    pen.fillRect(left - 1, top + 2, 3, bottom - top - 4);
    pen.fillRect(right - 1, top + 2, 3, bottom - top - 4);
  }
}
