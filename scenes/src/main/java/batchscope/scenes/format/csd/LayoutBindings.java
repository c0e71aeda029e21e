package batchscope.scenes.format.csd;

import static batchscope.scenes.format.csd.CsdAttributes.choice;
import static batchscope.scenes.format.csd.CsdAttributes.flag;
import static batchscope.scenes.format.csd.CsdAttributes.text;

import batchscope.scenes.node.device.DeviceLayout;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.Struct;
import batchscope.scenes.tree.LayoutRule;
import batchscope.scenes.tree.LayoutRule.Axis;
import batchscope.scenes.tree.LayoutRule.Edge;
import batchscope.scenes.tree.Node;
import batchscope.scenes.value.Vec2;
import java.util.List;

/** Studio's edge and percent layout, in a node's element. */
final class LayoutBindings {
  static final CsdBinding RULE =
      axis(LayoutRule.HORIZONTAL, "X", "Width", "HorizontalEdge", "LeftEdge", "RightEdge")
          .and(
              axis(LayoutRule.VERTICAL, "Y", "Height", "VerticalEdge", "BottomEdge", "TopEdge"),
              (across, up) -> copy(LayoutRule.VERTICAL, up, across),
              rule -> rule,
              rule -> rule)
          .holds(Node.LAYOUT);

  static final CsdBinding MARGINS =
      CsdBinding.derived(
          LayoutBindings::writeMargins,
          "LeftMargin",
          "RightMargin",
          "TopMargin",
          "BottomMargin",
          "PrePosition",
          "PreSize");

  private LayoutBindings() {}

  private static CsdAttribute<Struct> axis(
      Axis axis, String coordinate, String side, String edgeName, String start, String end) {
    CsdAttribute<Boolean> position = flag("PositionPercent" + coordinate + "Enabled", false);
    // Studio spells this both ways, and writes both; the engine reads the second.
    CsdAttribute<Boolean> size =
        flag("Percent" + side + "Enable", false)
            .and(
                flag("Percent" + side + "Enabled", false),
                (other, read) -> read,
                on -> on,
                on -> on);
    CsdAttribute<Edge> edge =
        choice(
            edgeName, Edge.NONE, List.of(Edge.START, Edge.END, Edge.BOTH), start, end, "BothEdge");
    CsdAttribute<Boolean> stretch = flag("Stretch" + side + "Enable", false);
    Struct none = Node.TYPE.table().defaultOf(Node.LAYOUT);
    CsdAttribute<Struct> rule =
        position.as(
            on -> none.with(axis.percentPosition(), on), it -> it.get(axis.percentPosition()));
    return withField(
        withField(withField(rule, size, axis.percentSize()), edge, axis.edge()),
        stretch,
        axis.stretch());
  }

  private static <T> CsdAttribute<Struct> withField(
      CsdAttribute<Struct> struct, CsdAttribute<T> slot, Property<T> field) {
    return struct.and(slot, (it, value) -> it.with(field, value), it -> it, it -> it.get(field));
  }

  private static Struct copy(Axis axis, Struct from, Struct to) {
    return to.with(axis.edge(), from.get(axis.edge()))
        .with(axis.percentPosition(), from.get(axis.percentPosition()))
        .with(axis.percentSize(), from.get(axis.percentSize()))
        .with(axis.stretch(), from.get(axis.stretch()));
  }

  /** A game's layout pass places nodes by these, so they must follow every move. */
  private static void writeMargins(Node node, NodeMarkup out) {
    Node parent = node.parent();
    if (parent == null) {
      return;
    }
    Vec2 space = DeviceLayout.spaceIn(parent, NodeBindings.sizeOf(parent));
    Vec2 size = NodeBindings.sizeOf(node);
    Vec2 at = node.stored(Node.POSITION);
    float left = at.x() - node.stored(Node.ANCHOR).x() * size.x();
    float bottom = at.y() - node.stored(Node.ANCHOR).y() * size.y();
    writeMargin("LeftMargin", left, out);
    writeMargin("RightMargin", space.x() - left - size.x(), out);
    writeMargin("TopMargin", space.y() - bottom - size.y(), out);
    writeMargin("BottomMargin", bottom, out);
    writeShare("PrePosition", at, space, out);
    writeShare("PreSize", size, space, out);
  }

  private static void writeMargin(String name, float margin, NodeMarkup out) {
    text(name, NodeMarkup.rounded(0)).write(NodeMarkup.rounded(margin), out);
  }

  private static void writeShare(String name, Vec2 part, Vec2 whole, NodeMarkup out) {
    out.element(
        name,
        "X",
        NodeMarkup.rounded(part.x() / whole.x()),
        "Y",
        NodeMarkup.rounded(part.y() / whole.y()));
  }
}
