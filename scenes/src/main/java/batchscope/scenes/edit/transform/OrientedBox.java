package batchscope.scenes.edit.transform;

import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.geometry.Bounds;
import batchscope.renderer.geometry.Geometry;
import batchscope.renderer.geometry.Vertex;
import batchscope.scenes.node.ClippingRectangleNode;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.View;
import batchscope.scenes.value.Vec2;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** A rectangle in a space of its own, which {@code matrix} takes to the scene's. */
public record OrientedBox(Matrix3x2d matrix, Bounds extent) {
  /** The node's content box or, where it has no size, one around what it and its children draw. */
  public static OrientedBox of(Node node) {
    Bounds extent = extentOf(node);
    return new OrientedBox(
        SceneCoordinates.of(node), extent.equals(Bounds.NONE) ? Bounds.of(new Vector2d()) : extent);
  }

  /** The upright box around several nodes. */
  static OrientedBox around(List<Node> nodes) {
    return new OrientedBox(
        new Matrix3x2d(),
        nodes.stream().map(node -> of(node).bounds()).reduce(Bounds.NONE, Bounds::union));
  }

  /** The frame that the scene was last recorded in. */
  public static Bounds frameOf(Scene scene) {
    View view = scene.currentView();
    return new Bounds(0, 0, view.width(), view.height())
        .moved(SceneCoordinates.vector(view.origin()).negate());
  }

  public static boolean hasSize(Node node) {
    Vec2 size = node.content().size();
    return size.x() > 0 && size.y() > 0;
  }

  private static Bounds extentOf(Node node) {
    if (hasSize(node)) {
      return new Bounds(0, 0, node.content().size().x(), node.content().size().y());
    }
    if (node instanceof ClippingRectangleNode) {
      return node.get(ClippingRectangleNode.RECT).bounds();
    }
    Bounds extent = Bounds.NONE;
    for (RenderCommand command : node.content().commands()) {
      Geometry geometry = command.geometry();
      for (int i = 0; geometry != null && i < geometry.vertexCount(); i++) {
        Vertex vertex = geometry.vertex(i);
        extent = extent.union(new Bounds(vertex.x(), vertex.y(), vertex.x(), vertex.y()));
      }
    }
    boolean clipped = node.type().firstChildRole() != null && !node.children().isEmpty();
    for (Node below : clipped ? node.children().subList(0, 1) : node.drawOrder()) {
      Bounds own = below.get(Node.VISIBLE) ? extentOf(below) : Bounds.NONE;
      if (!own.equals(Bounds.NONE)) {
        extent =
            extent.union(new OrientedBox(SceneCoordinates.flat(below.localMatrix()), own).bounds());
      }
    }
    return extent;
  }

  /** The point of the scene so far across and so far up the box, each from 0 to 1. */
  public Vector2d at(double across, double up) {
    return matrix.transformPosition(extent.at(across, up));
  }

  public List<Vector2d> corners() {
    return List.of(at(0, 0), at(1, 0), at(1, 1), at(0, 1));
  }

  public Bounds bounds() {
    return Stream.of(at(0, 0), at(1, 0), at(1, 1), at(0, 1))
        .map(Bounds::of)
        .reduce(Bounds.NONE, Bounds::union);
  }

  public boolean contains(Vector2dc point) {
    return extent.contains(Bounds.of(toLocal(point)));
  }

  Vector2d toLocal(Vector2dc point) {
    return SceneCoordinates.inverse(matrix).transformPosition(new Vector2d(point));
  }
}
