package batchscope.scenes.edit.transform;

import static java.util.Objects.requireNonNull;

import batchscope.scenes.edit.Edit;
import batchscope.scenes.node.ParticleSystem;
import batchscope.scenes.node.widget.ListView;
import batchscope.scenes.node.widget.PageView;
import batchscope.scenes.node.widget.Widget;
import batchscope.scenes.tree.Node;
import batchscope.scenes.value.Vec2;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/**
 * Changes to a node's place. Each is relative, and reads the stored pose when it is applied, so
 * nothing that a timeline shows is ever stored.
 */
public final class TransformEdits {
  /** Cocos Studio keeps four decimals, and rounding errors should not reach a file. */
  private static final double PRECISION = 1e4;

  private TransformEdits() {}

  /** False for an item of a list or page view, whose position has no effect. */
  public static boolean isFree(Node node) {
    return !(node instanceof Widget
        && (node.parent() instanceof ListView || node.parent() instanceof PageView));
  }

  /** Moves nodes by a distance in the scene. */
  public static Edit move(List<Node> nodes, Vector2dc by) {
    return Edit.all(nodes.stream().map(node -> move(node, by)).toList());
  }

  static Edit move(Node node, Vector2dc by) {
    return shift(
        node,
        SceneCoordinates.inverse(SceneCoordinates.around(node))
            .transformDirection(new Vector2d(by)));
  }

  /** Puts the middle of a node's box at a point of the scene, to the nearest pixel. */
  public static Edit centre(Node node, Vector2dc point) {
    return () -> {
      OrientedBox box = OrientedBox.of(node);
      // Particles lie at random around their emitter.
      Vector2d middle =
          node instanceof ParticleSystem
              ? box.matrix().transformPosition(new Vector2d())
              : box.at(0.5, 0.5);
      return move(node, new Vector2d(point).sub(middle).round()).apply();
    };
  }

  /** Moves a node by a distance in its parent. */
  static Edit shift(Node node, Vector2dc by) {
    if (!by.isFinite() || !isFree(node)) {
      return Edit.NONE;
    }
    return () -> {
      Vec2 old = node.stored(Node.POSITION);
      Vec2 position = new Vec2(plus(old.x(), by.x()), plus(old.y(), by.y()));
      return Edit.set(node, Node.POSITION, position).apply();
    };
  }

  /** Turns a node about its anchor, clockwise in its parent. */
  static Edit turn(Node node, double degrees) {
    return () -> Edit.set(node, Node.ROTATION, plus(node.stored(Node.ROTATION), degrees)).apply();
  }

  /** Multiplies a node's scale. */
  static Edit stretch(Node node, Vector2dc factor) {
    return () -> {
      Vec2 old = node.stored(Node.SCALE);
      Vec2 scale = new Vec2(times(old.x(), factor.x()), times(old.y(), factor.y()));
      return Edit.set(node, Node.SCALE, scale).apply();
    };
  }

  /**
   * Adds to a node's size, which stays at least a pixel.
   *
   * @param fixed the point that stays where it is, as shares of the size
   */
  static Edit grow(Node node, Vector2dc by, Vector2dc fixed) {
    Edit resize =
        () -> {
          Vec2 old = node.content().size();
          Vec2 size =
              new Vec2(Math.max(1, plus(old.x(), by.x())), Math.max(1, plus(old.y(), by.y())));
          return size.equals(old)
              ? Edit.NONE
              : Edit.set(node, Node.SIZE, Optional.of(size)).apply();
        };
    return holding(node, () -> SceneCoordinates.vector(node.content().size()).mul(fixed), resize);
  }

  /** Sets the anchor without the node moving. */
  public static Edit anchor(Node node, Vec2 anchor) {
    return holding(node, Vector2d::new, Edit.set(node, Node.ANCHOR, anchor));
  }

  /** Makes {@code change}, and moves the node so that one of its own points stays in place. */
  static Edit holding(Node node, Supplier<Vector2d> point, Edit change) {
    Supplier<Vector2d> inParent =
        () -> SceneCoordinates.flat(node.localMatrix()).transformPosition(point.get());
    return inStoredPose(
        node,
        () -> {
          Vector2d before = inParent.get();
          return Edit.all(List.of(change, () -> shift(node, before.sub(inParent.get())).apply()));
        });
  }

  /** Gives a node another parent, without its moving on screen. */
  public static Edit reparent(Node node, Node parent, int index) {
    return inStoredPose(
        node,
        () -> {
          Node old = requireNonNull(node.parent());
          Edit move = Edit.move(node, parent, index);
          Matrix3x2d toParent =
              SceneCoordinates.inverse(SceneCoordinates.flat(parent.worldMatrix()));
          if (old.equals(parent) || !toParent.isFinite()) {
            return move;
          }
          Vector2d pivot =
              toParent.transformPosition(
                  SceneCoordinates.flat(node.worldMatrix())
                      .transformPosition(SceneCoordinates.localPivot(node)));
          double nearer = old.worldMatrix().m32() - parent.worldMatrix().m32();
          Edit putBack =
              () -> {
                Vector2d now =
                    SceneCoordinates.flat(node.localMatrix())
                        .transformPosition(SceneCoordinates.localPivot(node));
                return shift(node, pivot.sub(now)).apply();
              };
          return Edit.all(
              List.of(
                  move,
                  transformAxes(node, toParent.mul(SceneCoordinates.flat(old.worldMatrix()))),
                  Edit.set(node, Node.POSITION_Z, plus(node.get(Node.POSITION_Z), nearer)),
                  putBack));
        });
  }

  /** Any linear change can be had from an angle and a length for each axis. */
  private static Edit transformAxes(Node node, Matrix3x2d change) {
    float rotation = node.get(Node.ROTATION);
    Vec2 skew = node.get(Node.ROTATION_SKEW);
    Vector2d x = clockwise(new Vector2d(1, 0), rotation + skew.y());
    Vector2d y = clockwise(new Vector2d(0, 1), rotation + skew.x());
    Vector2d newX = change.transformDirection(new Vector2d(x));
    Vector2d newY = change.transformDirection(new Vector2d(y));
    Vector2d factor = new Vector2d(newX.length(), newY.length());
    if (change.determinant() < 0) {
      // A mirror image is a negative scale of the axis that has turned further.
      int axis = newX.dot(x) * factor.y <= newY.dot(y) * factor.x ? 0 : 1;
      (axis == 0 ? newX : newY).negate();
      factor.setComponent(axis, -factor.get(axis));
    }
    double turnOfX = Math.toDegrees(newX.angle(x));
    double turnOfY = Math.toDegrees(newY.angle(y));
    return Edit.all(
        List.of(
            turn(node, turnOfX),
            Edit.set(
                node, Node.ROTATION_SKEW, new Vec2(plus(skew.x(), turnOfY - turnOfX), skew.y())),
            stretch(node, factor)));
  }

  static Vector2d clockwise(Vector2d vector, double degrees) {
    return new Matrix3x2d().rotate(-Math.toRadians(degrees)).transformDirection(vector);
  }

  private static Edit inStoredPose(Node node, Supplier<Edit> edit) {
    return () -> requireNonNull(node.scene()).inStoredPose(() -> edit.get().apply());
  }

  private static float times(float value, double factor) {
    return plus(value, value * (factor - 1));
  }

  /** A change too small to keep, or too large to store, leaves the value to the last bit. */
  static float plus(float value, double change) {
    float sum = (float) (Math.rint((value + change) * PRECISION) / PRECISION) + 0f;
    return Math.abs(change) * PRECISION < 0.5 || !Float.isFinite(sum) ? value : sum;
  }
}
