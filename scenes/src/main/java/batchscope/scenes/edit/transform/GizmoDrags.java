package batchscope.scenes.edit.transform;

import batchscope.renderer.geometry.Bounds;
import batchscope.scenes.edit.Edit;
import batchscope.scenes.edit.transform.Drag.Outcome;
import batchscope.scenes.edit.transform.Snapping.Snapped;
import batchscope.scenes.node.LayerColor;
import batchscope.scenes.node.RenderTexture;
import batchscope.scenes.node.Sprite;
import batchscope.scenes.node.widget.Widget;
import batchscope.scenes.tree.Node;
import batchscope.scenes.value.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** The drags that can begin on a gizmo, at one point of the scene. */
public final class GizmoDrags {
  private static final double ANGLE_STEP = 15;
  private static final double FACTOR_STEP = 0.25;

  /** At a scale of 0 a node has no box left to take hold of. */
  private static final double LEAST_FACTOR = 0.01;

  /** A node as it was shown when the drag began. */
  private record Held(Node node, Matrix3x2d toParent, Vector2d pivot) {
    Edit movePivot(Vector2d to) {
      return TransformEdits.shift(node, toParent.transformDirection(to.sub(pivot)));
    }
  }

  private final Gizmo gizmo;
  private final Vector2dc start;
  private final Snapping snapping;
  private final List<Held> held;

  public GizmoDrags(Gizmo gizmo, Vector2dc start, Snapping snapping) {
    this.gizmo = gizmo;
    this.start = start;
    this.snapping = snapping;
    held =
        gizmo.nodes().stream()
            .map(
                node ->
                    new Held(
                        node,
                        SceneCoordinates.inverse(SceneCoordinates.around(node)),
                        SceneCoordinates.pivot(node)))
            .toList();
  }

  /** Whether a new size changes what the node shows. Pictures and groups are scaled instead. */
  public static boolean isResizable(Node node) {
    boolean stretches =
        node instanceof Widget
            || node instanceof LayerColor
            || node instanceof RenderTexture
            || node.type() == Node.TYPE
            || (node instanceof Sprite && !node.isDefault(Sprite.CAP_INSETS));
    return stretches && node.table().has(Node.SIZE) && OrientedBox.hasSize(node);
  }

  public Drag move() {
    Bounds bounds = gizmo.box().bounds();
    return (pointer, keys) -> {
      Snapped snapped = snap(bounds, gizmo.pivot(), pointer, keys);
      int lesser = Math.abs(pointer.x() - start.x()) < Math.abs(pointer.y() - start.y()) ? 0 : 1;
      int still = keys.constrained() ? lesser : -1;
      Vector2d by = snapped.distance().mul(still == 0 ? 0 : 1, still == 1 ? 0 : 1);
      return new Outcome(
          forEach(by, (each, distance) -> each.movePivot(new Vector2d(each.pivot).add(distance))),
          snapped.guides().stream().filter(guide -> guide.axis() != still).toList());
    };
  }

  /** One node turns in its parent's space, so that it follows the pointer under any parent. */
  public Drag rotate() {
    boolean alone = held.size() == 1;
    Matrix3x2d space = alone ? held.get(0).toParent : new Matrix3x2d();
    double before = alone ? shownAngle(held.get(0).node) : 0;
    Vector2d from = space.transformDirection(fromPivot(start));
    return (pointer, keys) -> {
      double angle = Math.toDegrees(space.transformDirection(fromPivot(pointer)).angle(from));
      double step = keys.constrained() ? ANGLE_STEP : keys.free() ? 0 : 1;
      return new Outcome(forEach(rounded(before + angle, step) - before, this::orbit));
    };
  }

  /** A timeline shows its angle as a rotation skew. */
  private static double shownAngle(Node node) {
    return node.isAnimated(Node.ROTATION)
        ? node.get(Node.ROTATION_SKEW).x()
        : node.get(Node.ROTATION);
  }

  private Edit orbit(Held each, double degrees) {
    if (held.size() == 1) {
      return TransformEdits.turn(each.node, degrees);
    }
    return Edit.all(
        List.of(
            TransformEdits.turn(each.node, degrees * Math.signum(each.toParent.determinant())),
            each.movePivot(
                TransformEdits.clockwise(fromPivot(each.pivot), degrees).add(gizmo.pivot()))));
  }

  /** Scales evenly about the pivot, by how much further from it the pointer is. */
  public Drag scale() {
    double before = Math.max(start.distance(gizmo.pivot()), snapping.reach());
    return (pointer, keys) -> {
      double further = pointer.distance(gizmo.pivot()) - start.distance(gizmo.pivot());
      double step = keys.constrained() ? FACTOR_STEP : keys.free() ? 0 : LEAST_FACTOR;
      return new Outcome(spread(rounded(1 + further / before, step), gizmo.pivot()));
    };
  }

  private Edit spread(double factor, Vector2d fixed) {
    return forEach(
        Math.max(LEAST_FACTOR, factor),
        (each, times) ->
            Edit.all(
                List.of(
                    TransformEdits.stretch(each.node, new Vector2d(times)),
                    each.movePivot(new Vector2d(fixed).lerp(each.pivot, times)))));
  }

  /** Scales so that the handle follows the pointer. */
  public Drag scale(BoxHandle handle) {
    Node node = held.get(0).node;
    if (held.size() > 1) {
      return pull(handle, new Matrix3x2d(), (factor, fixed) -> spread(factor.x, fixed));
    }
    // A node is sheared before it is scaled, so its factors are those of the sheared box.
    Vector2d skew = SceneCoordinates.vector(node.get(Node.SKEW)).mul(Math.PI / 180);
    return pull(
        handle,
        new Matrix3x2d(1, Math.tan(skew.y), Math.tan(skew.x), 1, 0, 0),
        (factor, fixed) -> {
          Vector2d kept = new Vector2d(awayFromZero(factor.x), awayFromZero(factor.y));
          return TransformEdits.holding(
              node, () -> new Vector2d(fixed), TransformEdits.stretch(node, kept));
        });
  }

  /** Changes the size of one node so that the handle follows the pointer. */
  public Drag resize(BoxHandle handle) {
    Vector2d size = gizmo.box().extent().at(1, 1);
    return pull(
        handle,
        new Matrix3x2d(),
        (factor, fixed) ->
            TransformEdits.grow(
                held.get(0).node, factor.sub(1, 1).mul(size).round(), fixed.div(size)));
  }

  /** {@code effect} gets the factors, and the point of the box's own space that stays. */
  private Drag pull(
      BoxHandle handle, Matrix3x2d shear, BiFunction<Vector2d, Vector2d, Edit> effect) {
    OrientedBox box = gizmo.box();
    Vector2d grip = gizmo.at(handle);
    return (pointer, keys) -> {
      Snapped snapped = snap(Bounds.of(grip), grip, pointer, keys);
      Vector2d fixed =
          keys.aboutAnchor()
              ? box.toLocal(gizmo.pivot())
              : box.extent().at(1 - handle.across, 1 - handle.up);
      Vector2d before = shear.transformDirection(box.toLocal(grip).sub(fixed));
      Vector2d after =
          shear.transformDirection(box.toLocal(snapped.distance().add(grip)).sub(fixed));
      Vector2d factor = new Vector2d(1);
      for (int axis = 0; axis < 2; axis++) {
        if (handle.pulls(axis) && Math.abs(before.get(axis)) > LEAST_FACTOR) {
          factor.setComponent(axis, after.get(axis) / before.get(axis));
        }
      }
      if (keys.constrained() || held.size() > 1) {
        factor.set(Math.abs(factor.x - 1) > Math.abs(factor.y - 1) ? factor.x : factor.y);
      }
      Vector2d outward = new Vector2d(grip).sub(box.at(0.5, 0.5)).absolute();
      return new Outcome(
          factor.isFinite() ? effect.apply(factor, fixed) : Edit.NONE,
          snapped.guides().stream()
              .filter(guide -> outward.get(guide.axis()) > LEAST_FACTOR)
              .toList());
    };
  }

  /** Puts the anchor under the pointer. It snaps to the node's corners, edges and middle. */
  public Drag anchor() {
    OrientedBox box = gizmo.box();
    Vector2d size = box.extent().at(1, 1);
    Vector2d sides =
        new Vector2d(box.at(0, 0).distance(box.at(1, 0)), box.at(0, 0).distance(box.at(0, 1)));
    return (pointer, keys) -> {
      Vector2d share = box.toLocal(pointer).div(size);
      for (int axis = 0; axis < 2 && !keys.free(); axis++) {
        double own = share.get(axis);
        double mark = Math.max(0, Math.min(1, rounded(own, 0.5)));
        boolean near = Math.abs(own - mark) * sides.get(axis) < snapping.reach();
        share.setComponent(axis, near || keys.constrained() ? mark : rounded(own, 0.01));
      }
      Vec2 anchor = new Vec2(TransformEdits.plus(0, share.x), TransformEdits.plus(0, share.y));
      return new Outcome(TransformEdits.anchor(held.get(0).node, anchor));
    };
  }

  private Snapped snap(Bounds box, Vector2dc point, Vector2dc pointer, Drag.Keys keys) {
    Vector2d distance = new Vector2d(pointer).sub(start);
    return keys.free() ? new Snapped(distance, List.of()) : snapping.snap(box, point, distance);
  }

  private <T> Edit forEach(T amount, BiFunction<Held, T, Edit> edit) {
    List<Edit> edits = new ArrayList<>();
    held.forEach(each -> edits.add(edit.apply(each, amount)));
    return Edit.all(edits);
  }

  private Vector2d fromPivot(Vector2dc point) {
    return new Vector2d(point).sub(gizmo.pivot());
  }

  private static double awayFromZero(double factor) {
    return Math.copySign(Math.max(LEAST_FACTOR, Math.abs(factor)), factor);
  }

  private static double rounded(double value, double step) {
    return step == 0 ? value : Math.rint(value / step) * step;
  }
}
