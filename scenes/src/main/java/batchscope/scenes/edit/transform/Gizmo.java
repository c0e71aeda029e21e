package batchscope.scenes.edit.transform;

import batchscope.scenes.edit.Selections;
import batchscope.scenes.tree.Node;
import java.util.List;
import java.util.Optional;
import org.joml.Vector2d;

/**
 * What a drag takes hold of: one node with its own box and anchor, or several with an upright box
 * and its middle.
 */
public record Gizmo(List<Node> nodes, OrientedBox box, Vector2d pivot) {
  /** Leaves out the root, what is locked, and what moves with another selected node anyway. */
  public static Optional<Gizmo> of(List<Node> selection) {
    List<Node> nodes =
        Selections.topmost(selection.stream().filter(node -> !node.get(Node.LOCKED)).toList());
    if (nodes.size() == 1) {
      return Optional.of(
          new Gizmo(nodes, OrientedBox.of(nodes.get(0)), SceneCoordinates.pivot(nodes.get(0))));
    }
    OrientedBox box = OrientedBox.around(nodes);
    return nodes.isEmpty()
        ? Optional.empty()
        : Optional.of(new Gizmo(nodes, box, box.at(0.5, 0.5)));
  }

  public Optional<Node> single() {
    return nodes.size() == 1 ? Optional.of(nodes.get(0)) : Optional.empty();
  }

  /** Several nodes can only be scaled evenly, so they have just the corners. */
  public List<BoxHandle> handles() {
    if (!box.extent().hasArea()) {
      return List.of();
    }
    return nodes.size() == 1 ? List.of(BoxHandle.values()) : BoxHandle.CORNERS;
  }

  public Vector2d at(BoxHandle handle) {
    return box.at(handle.across, handle.up);
  }

  /** Where the knob that turns the box is, at a distance outside its top edge. */
  public Vector2d knob(double distance) {
    Vector2d up = box.matrix().transformDirection(new Vector2d(0, 1)).normalize(distance);
    return at(BoxHandle.TOP).add(up.isFinite() ? up : new Vector2d(0, distance));
  }

  /** The anchor is a share of the size, so only a node with a size has one to drag. */
  public boolean hasAnchor() {
    return single().filter(OrientedBox::hasSize).isPresent();
  }
}
