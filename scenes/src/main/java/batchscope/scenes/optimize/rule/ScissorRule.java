package batchscope.scenes.optimize.rule;

import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.geometry.Bounds;
import batchscope.renderer.geometry.DrawMode;
import batchscope.renderer.geometry.Geometry;
import batchscope.renderer.geometry.Vertex;
import batchscope.scenes.node.ClippingNode;
import batchscope.scenes.node.ClippingRectangleNode;
import batchscope.scenes.node.RenderTexture;
import batchscope.scenes.optimize.change.EditStep;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.value.Rect;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/** A stencil costs two draws, and a scissor none. */
public final class ScissorRule {
  private ScissorRule() {}

  public static List<EditStep> propose(Scene scene) {
    List<EditStep> steps = new ArrayList<>();
    search(scene.root(), new AnimatedChannels(scene), steps);
    return steps;
  }

  /** The engine's scissors do not nest, ignore a render texture, and do not follow a rotation. */
  private static void search(Node node, AnimatedChannels tracks, List<EditStep> steps) {
    if (node instanceof ClippingRectangleNode
        || node instanceof RenderTexture
        || !tracks.of(node).isEmpty()) {
      return;
    }
    Optional<Rect> rect = isPlainClip(node) ? rectangleOf(node, tracks) : Optional.empty();
    if (rect.isEmpty()) {
      node.children().forEach(child -> search(child, tracks, steps));
      return;
    }
    long id = node.id();
    steps.add(new EditStep(id, target -> target.replace(id, scissor(rect.get()))));
  }

  private static Node scissor(Rect rect) {
    ClippingRectangleNode scissor = new ClippingRectangleNode();
    scissor.set(ClippingRectangleNode.RECT, rect);
    return scissor;
  }

  /** A hidden one stays, since a hidden scissor still ends the batch around it. */
  private static boolean isPlainClip(Node node) {
    return node instanceof ClippingNode
        && node.parent() != null
        && node.children().size() > 1
        && node.stored(Node.VISIBLE)
        && !node.stored(ClippingNode.INVERTED)
        && node.stored(ClippingNode.ALPHA_THRESHOLD) == 1
        && node.stored(Node.CUSTOM_CLASS).isEmpty()
        && node.subtree().noneMatch(ClippingRectangleNode.class::isInstance);
  }

  private static Optional<Rect> rectangleOf(Node clip, AnimatedChannels tracks) {
    Node stencil = clip.children().get(0);
    List<RenderCommand> commands = stencil.content().commands();
    Geometry shape = commands.size() == 1 ? commands.get(0).geometry() : null;
    Matrix4x3f world = clip.worldMatrix();
    boolean upright = world.m01() == 0 && world.m10() == 0 && world.m00() > 0 && world.m11() > 0;
    if (shape == null
        || !isTwoTriangles(shape)
        || !upright
        || !stencil.drawOrder().isEmpty()
        || !tracks.of(stencil).isEmpty()) {
      return Optional.empty();
    }
    Matrix4x3f local = stencil.localMatrix();
    List<Vector3f> corners =
        IntStream.range(0, shape.count())
            .mapToObj(element -> position(shape.vertex(shape.index(element)), local))
            .distinct()
            .toList();
    Bounds box = corners.stream().reduce(Bounds.NONE, (b, c) -> b.with(c.x, c.y), Bounds::union);
    boolean fillsBox =
        corners.size() == 4
            && corners.stream().allMatch(c -> c.x == box.left() || c.x == box.right())
            && corners.stream().allMatch(c -> c.y == box.bottom() || c.y == box.top());
    // The two round differently, which the proof sees only where content lies on the edge.
    boolean cutsAlike =
        clip.subtree().allMatch(node -> tracks.of(node).isEmpty())
            || corners.stream()
                .map(corner -> world.transformPosition(corner, new Vector3f()))
                .allMatch(corner -> corner.x % 1 == 0 && corner.y % 1 == 0);
    return Optional.of(
            new Rect(
                (float) box.left(),
                (float) box.bottom(),
                (float) box.width(),
                (float) box.height()))
        .filter(rect -> fillsBox && cutsAlike);
  }

  private static boolean isTwoTriangles(Geometry shape) {
    return (shape.mode() == DrawMode.TRIANGLES && shape.count() == 6)
        || (shape.mode() == DrawMode.TRIANGLE_STRIP && shape.count() == 4);
  }

  private static Vector3f position(Vertex vertex, Matrix4x3f local) {
    return local.transformPosition(new Vector3f(vertex.x(), vertex.y(), 0)).add(0, 0, 0);
  }
}
