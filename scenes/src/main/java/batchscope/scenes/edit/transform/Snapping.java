package batchscope.scenes.edit.transform;

import static java.util.Objects.requireNonNull;

import batchscope.renderer.geometry.Bounds;
import batchscope.scenes.tree.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.DoubleStream;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** Snaps what is dragged to the edges and middles of its neighbours, or else to a grid. */
public final class Snapping {
  /** A line that something has snapped to, at a coordinate of an axis. */
  public record Guide(int axis, double at) {}

  /** A distance after snapping, and the lines that it meets. */
  record Snapped(Vector2d distance, List<Guide> guides) {}

  private static final double[] EDGES_AND_MIDDLE = {0, 0.5, 1};

  /** The most siblings to snap to. With more, there would be a guide everywhere. */
  private static final int MOST_SIBLINGS = 1000;

  private final double[][] lines = new double[2][];
  private final double grid;
  private final double reach;

  /**
   * @param grid the side of a cell, or 0 to move by whole pixels
   * @param reach how near a neighbour's line must be, in the scene's units
   */
  public Snapping(List<Bounds> neighbours, double grid, double reach) {
    this.grid = grid;
    this.reach = reach;
    Arrays.setAll(lines, axis -> linesOf(neighbours, axis));
  }

  /** The frame, and the parents and visible siblings of the nodes. */
  public static List<Bounds> neighboursOf(List<Node> nodes) {
    Set<Node> moving = Set.copyOf(nodes);
    List<Bounds> found = new ArrayList<>();
    found.add(OrientedBox.frameOf(requireNonNull(nodes.get(0).scene())));
    for (Node parent :
        nodes.stream().map(node -> requireNonNull(node.parent())).distinct().toList()) {
      if (OrientedBox.hasSize(parent)) {
        found.add(OrientedBox.of(parent).bounds());
      }
      if (parent.children().size() <= MOST_SIBLINGS) {
        parent.children().stream()
            .filter(child -> !moving.contains(child) && child.get(Node.VISIBLE))
            .forEach(child -> found.add(OrientedBox.of(child).bounds()));
      }
    }
    return found;
  }

  private static double[] linesOf(List<Bounds> boxes, int axis) {
    return boxes.stream()
        .flatMapToDouble(box -> DoubleStream.of(EDGES_AND_MIDDLE).map(at -> box.along(axis, at)))
        .sorted()
        .toArray();
  }

  double reach() {
    return reach;
  }

  /** Snaps a distance that {@code box} is moved by. It is {@code point} that goes on the grid. */
  Snapped snap(Bounds box, Vector2dc point, Vector2dc distance) {
    Vector2d snapped = new Vector2d();
    List<Guide> guides = new ArrayList<>();
    for (int axis = 0; axis < 2; axis++) {
      double wanted = distance.get(axis);
      double start = point.get(axis);
      double best =
          grid > 0 ? Math.rint((start + wanted) / grid) * grid - start : Math.rint(wanted);
      double least = reach;
      Guide guide = null;
      for (double share : EDGES_AND_MIDDLE) {
        double own = box.along(axis, share);
        double line = nearest(lines[axis], own + wanted);
        if (Math.abs(line - own - wanted) < least) {
          least = Math.abs(line - own - wanted);
          best = line - own;
          guide = new Guide(axis, line);
        }
      }
      snapped.setComponent(axis, best);
      if (guide != null) {
        guides.add(guide);
      }
    }
    return new Snapped(snapped, guides);
  }

  private static double nearest(double[] sorted, double value) {
    int found = Arrays.binarySearch(sorted, value);
    int next = found >= 0 ? found : -found - 1;
    double above = next < sorted.length ? sorted[next] : Double.POSITIVE_INFINITY;
    double below = next > 0 ? sorted[next - 1] : Double.NEGATIVE_INFINITY;
    return above - value <= value - below ? above : below;
  }
}
