package batchscope.scenes.edit.transform;

import static java.util.Objects.requireNonNull;

import batchscope.renderer.frame.Camera;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.View;
import batchscope.scenes.value.Vec2;
import org.joml.Matrix3x2d;
import org.joml.Matrix4x3fc;
import org.joml.Vector2d;

/**
 * Where nodes appear. The scene's coordinates are the frame's pixels less the view's origin, so
 * they stay the same when a frame is fitted anew.
 */
public final class SceneCoordinates {
  private SceneCoordinates() {}

  /** The transform from the node's coordinates to the scene's. */
  public static Matrix3x2d of(Node node) {
    Matrix4x3fc world = node.worldMatrix();
    return perspective(requireNonNull(node.scene()), world.m32()).mul(flat(world));
  }

  /** The transform from the parent's coordinates to the scene's. */
  static Matrix3x2d around(Node node) {
    Matrix3x2d shown = perspective(requireNonNull(node.scene()), node.worldMatrix().m32());
    Node parent = node.parent();
    return parent == null ? shown : shown.mul(flat(parent.worldMatrix()));
  }

  /** Where the node's anchor is in the scene. */
  public static Vector2d pivot(Node node) {
    return of(node).transformPosition(localPivot(node));
  }

  static Vector2d localPivot(Node node) {
    return vector(node.anchor()).mul(vector(node.content().size()));
  }

  /** A plane that is nearer to the camera is shown larger, around the middle of the frame. */
  private static Matrix3x2d perspective(Scene scene, float z) {
    if (z == 0 || scene.get(Scene.PROJECTION) == Camera.Projection.ORTHOGRAPHIC) {
      return new Matrix3x2d();
    }
    View view = scene.currentView();
    double eye = new Camera(view.width(), view.height()).eyeDistance();
    return new Matrix3x2d()
        .scaleAround(
            eye / (eye - z),
            view.width() / 2.0 - view.origin().x(),
            view.height() / 2.0 - view.origin().y());
  }

  static Matrix3x2d flat(Matrix4x3fc m) {
    return new Matrix3x2d(m.m00(), m.m01(), m.m10(), m.m11(), m.m30(), m.m31());
  }

  /** The inverse, which is not finite where the matrix flattens the plane, as a scale of 0 does. */
  static Matrix3x2d inverse(Matrix3x2d matrix) {
    return matrix.invert(new Matrix3x2d());
  }

  static Vector2d vector(Vec2 value) {
    return new Vector2d(value.x(), value.y());
  }
}
