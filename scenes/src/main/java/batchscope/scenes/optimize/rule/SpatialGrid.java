package batchscope.scenes.optimize.rule;

import batchscope.renderer.geometry.Bounds;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Boxes in numbered layers, on a grid, so that a search looks only at those nearby. */
final class SpatialGrid {
  /** A box that spans more cells than this is kept apart, and always looked at. */
  private static final int MOST_CELLS = 64;

  private record Cell(int column, int row) {}

  private final double side;
  private final Map<Cell, NavigableMap<Integer, List<Bounds>>> cells = new HashMap<>();
  private final NavigableMap<Integer, List<Bounds>> large = new TreeMap<>();
  private final NavigableMap<Integer, List<Bounds>> all = new TreeMap<>();

  /** Makes a grid whose cells have the median size of {@code expected}. */
  SpatialGrid(List<Bounds> expected) {
    double[] sides =
        expected.stream()
            .mapToDouble(box -> Math.max(box.width(), box.height()))
            .filter(length -> length > 0 && Double.isFinite(length))
            .sorted()
            .toArray();
    side = sides.length == 0 ? 1 : sides[sides.length / 2];
  }

  void add(Bounds box, int layer) {
    List<NavigableMap<Integer, List<Bounds>>> homes = isLarge(box) ? List.of(large) : cellsOf(box);
    homes.forEach(home -> home.computeIfAbsent(layer, none -> new ArrayList<>()).add(box));
    all.computeIfAbsent(layer, none -> new ArrayList<>()).add(box);
  }

  /** Whether a box in a layer above {@code layer} overlaps {@code box}. */
  boolean covers(Bounds box, int layer) {
    if (isLarge(box)) {
      return covers(all, box, layer);
    }
    return covers(large, box, layer)
        || cellsOf(box).stream().anyMatch(cell -> covers(cell, box, layer));
  }

  private static boolean covers(NavigableMap<Integer, List<Bounds>> boxes, Bounds box, int layer) {
    for (List<Bounds> above : boxes.tailMap(layer, false).values()) {
      if (above.stream().anyMatch(box::overlaps)) {
        return true;
      }
    }
    return false;
  }

  private boolean isLarge(Bounds box) {
    double columns = (double) index(box.right()) - index(box.left()) + 1;
    double rows = (double) index(box.top()) - index(box.bottom()) + 1;
    // A box that a huge scale has made infinite or not a number could be anywhere.
    return !box.isEmpty()
        && (columns * rows > MOST_CELLS || !Double.isFinite(box.width() + box.height()));
  }

  private List<NavigableMap<Integer, List<Bounds>>> cellsOf(Bounds box) {
    List<NavigableMap<Integer, List<Bounds>>> found = new ArrayList<>();
    for (long column = index(box.left()); column <= index(box.right()); column++) {
      for (long row = index(box.bottom()); row <= index(box.top()); row++) {
        Cell cell = new Cell((int) column, (int) row);
        found.add(cells.computeIfAbsent(cell, none -> new TreeMap<>()));
      }
    }
    return found;
  }

  private int index(double coordinate) {
    return (int) Math.floor(coordinate / side);
  }
}
