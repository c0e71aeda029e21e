package batchscope.scenes.edit.transform;

import static java.util.Objects.requireNonNull;

import batchscope.renderer.geometry.Bounds;
import batchscope.scenes.edit.Edit;
import batchscope.scenes.tree.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector2d;

/** Lines nodes up by their boxes on screen. */
public enum Alignment {
  LEFT(0, 0),
  CENTRE(0, 0.5),
  RIGHT(0, 1),
  TOP(1, 1),
  MIDDLE(1, 0.5),
  BOTTOM(1, 0);

  private record Placed(Node node, Bounds bounds) {
    Placed(Node node) {
      this(node, OrientedBox.of(node).bounds());
    }

    Edit move(int axis, double distance) {
      return TransformEdits.move(node, new Vector2d().setComponent(axis, distance));
    }
  }

  private final int axis;
  private final double share;

  Alignment(int axis, double share) {
    this.axis = axis;
    this.share = share;
  }

  /** Aligns several nodes with each other, and one with its parent or else with the frame. */
  public Edit of(List<Node> nodes) {
    double line =
        (nodes.size() > 1 ? OrientedBox.around(nodes).extent() : roomOf(nodes.get(0)))
            .along(axis, share);
    return Edit.all(
        nodes.stream()
            .map(Placed::new)
            .map(placed -> placed.move(axis, line - placed.bounds.along(axis, share)))
            .toList());
  }

  private static Bounds roomOf(Node node) {
    Node parent = requireNonNull(node.parent());
    return OrientedBox.hasSize(parent)
        ? OrientedBox.of(parent).bounds()
        : OrientedBox.frameOf(requireNonNull(node.scene()));
  }

  /** Makes the gaps along an axis equal. The first and the last node stay. */
  public static Edit distribute(List<Node> nodes, int axis) {
    List<Placed> row =
        nodes.stream()
            .map(Placed::new)
            .sorted(Comparator.comparingDouble(placed -> placed.bounds.along(axis, 0.5)))
            .toList();
    double reached = row.get(0).bounds.along(axis, 0);
    double room = row.get(row.size() - 1).bounds.along(axis, 1) - reached;
    double filled = row.stream().mapToDouble(placed -> placed.bounds.length(axis)).sum();
    double gap = (room - filled) / Math.max(1, row.size() - 1);
    List<Edit> edits = new ArrayList<>();
    for (Placed placed : row) {
      edits.add(placed.move(axis, reached - placed.bounds.along(axis, 0)));
      reached += placed.bounds.length(axis) + gap;
    }
    return Edit.all(edits);
  }
}
