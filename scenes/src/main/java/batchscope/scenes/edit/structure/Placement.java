package batchscope.scenes.edit.structure;

import static java.util.Objects.requireNonNull;

import batchscope.scenes.edit.Edit;
import batchscope.scenes.edit.RefusedEditException;
import batchscope.scenes.node.device.DeviceLayout;
import batchscope.scenes.property.Struct;
import batchscope.scenes.property.ValueTypes;
import batchscope.scenes.tree.LayoutRule;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.value.Vec2;
import java.util.List;
import java.util.Optional;

/**
 * Where a node lies in its parent along one axis, in the stored pose, as Studio's layout measures
 * it. Each edit leaves the other axis alone.
 *
 * @param space the parent's length
 */
public record Placement(Node node, LayoutRule.Axis axis, float position, float size, float space) {
  /** For a node that has a parent. */
  public static Placement of(Node node, LayoutRule.Axis axis) {
    Node parent = requireNonNull(node.parent());
    Vec2 parentSize =
        parent.parent() == null
            ? parent.stored(Node.SIZE).orElse(requireNonNull(node.scene()).get(Scene.SIZE))
            : sizeOf(parent);
    return new Placement(
        node,
        axis,
        along(axis, node.stored(Node.POSITION)),
        along(axis, sizeOf(node)),
        along(axis, DeviceLayout.spaceIn(parent, parentSize)));
  }

  private static Vec2 sizeOf(Node node) {
    return node.stored(Node.SIZE).orElseGet(() -> node.content().size());
  }

  private static float along(LayoutRule.Axis axis, Vec2 pair) {
    return axis.equals(LayoutRule.HORIZONTAL) ? pair.x() : pair.y();
  }

  private Vec2 with(Vec2 pair, float value) {
    return axis.equals(LayoutRule.HORIZONTAL)
        ? new Vec2(value, pair.y())
        : new Vec2(pair.x(), value);
  }

  /** The gap to the parent's {@code START} or {@code END}. */
  public float margin(LayoutRule.Edge side) {
    float start = position - along(axis, node.anchor()) * size;
    return side == LayoutRule.Edge.START ? start : space - start - size;
  }

  public boolean isPinned(LayoutRule.Edge side) {
    LayoutRule.Edge edge = node.stored(Node.LAYOUT).get(axis.edge());
    return edge == side || edge == LayoutRule.Edge.BOTH;
  }

  /** A pin overrides a position in percent, so that is turned off. */
  public Edit pin(LayoutRule.Edge side, boolean pinned) {
    LayoutRule.Edge other =
        side == LayoutRule.Edge.START ? LayoutRule.Edge.END : LayoutRule.Edge.START;
    LayoutRule.Edge ifPinned = isPinned(other) ? LayoutRule.Edge.BOTH : side;
    LayoutRule.Edge otherwise = isPinned(other) ? other : LayoutRule.Edge.NONE;
    Struct rule = node.stored(Node.LAYOUT);
    return Edit.set(
        node,
        Node.LAYOUT,
        pinned
            ? rule.with(axis.edge(), ifPinned).with(axis.percentPosition(), false)
            : rule.with(axis.edge(), otherwise));
  }

  /** The engine follows the share only in a node that is neither pinned nor stretched. */
  public Edit keepPositionShare(boolean kept) {
    Struct rule = node.stored(Node.LAYOUT).with(axis.percentPosition(), kept);
    return Edit.set(
        node,
        Node.LAYOUT,
        kept ? rule.with(axis.edge(), LayoutRule.Edge.NONE).with(axis.stretch(), false) : rule);
  }

  /** Whether both margins hold, so that changing one changes the size. */
  public boolean stretchesBetweenPins() {
    Struct rule = node.stored(Node.LAYOUT);
    return rule.get(axis.stretch()) && rule.get(axis.edge()) == LayoutRule.Edge.BOTH;
  }

  public Edit setMargin(LayoutRule.Edge side, float margin) {
    float inward = margin - margin(side);
    float start = margin(LayoutRule.Edge.START);
    if (!stretchesBetweenPins()) {
      return moveTo(position + (side == LayoutRule.Edge.START ? inward : -inward));
    }
    float newStart = side == LayoutRule.Edge.START ? margin : start;
    return Edit.all(
        List.of(
            resizeTo(size - inward),
            moveTo(newStart + along(axis, node.anchor()) * (size - inward))));
  }

  public Edit moveTo(float newPosition) {
    return Edit.set(
        node,
        Node.POSITION,
        with(node.stored(Node.POSITION), ValueTypes.NUMBER.parse(newPosition)));
  }

  public Edit resizeTo(float newSize) {
    if (newSize < 0) {
      throw new RefusedEditException("This leaves the node no room.");
    }
    return Edit.set(
        node, Node.SIZE, Optional.of(with(sizeOf(node), ValueTypes.NUMBER.parse(newSize))));
  }
}
