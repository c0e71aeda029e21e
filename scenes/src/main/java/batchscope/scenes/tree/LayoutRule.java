package batchscope.scenes.tree;

import batchscope.scenes.property.Property;
import batchscope.scenes.property.PropertyTable;
import batchscope.scenes.property.ValueTypes;
import java.util.List;
import java.util.Map;

/**
 * How a node follows the size of its parent, as in Cocos Studio. Margins and percentages are not
 * stored: they are those that the node has in its stored pose.
 */
public final class LayoutRule {
  /** The sides of the parent that a node keeps its distance to. The start is left or bottom. */
  public enum Edge {
    NONE,
    START,
    END,
    BOTH
  }

  /** The fields of the rule along one axis. */
  public record Axis(
      Property<Edge> edge,
      Property<Boolean> percentPosition,
      Property<Boolean> percentSize,
      Property<Boolean> stretch) {
    private static Axis of(
        String direction, String coordinate, String side, String start, String end) {
      Map<Edge, String> names =
          Map.of(Edge.NONE, "NONE", Edge.START, start, Edge.END, end, Edge.BOTH, "BOTH");
      return new Axis(
          Property.of(
              direction + "Edge",
              ValueTypes.choice(List.of(Edge.values()), edge -> names.getOrDefault(edge, "")),
              Edge.NONE,
              "The parent's edges that the node is pinned to."),
          Property.of(
              "percent" + coordinate,
              ValueTypes.FLAG,
              false,
              "The position is a share of the parent."),
          Property.of(
              "percent" + side, ValueTypes.FLAG, false, "The size is a share of the parent."),
          Property.of("stretch" + side, ValueTypes.FLAG, false, "The size grows with the parent."));
    }
  }

  public static final Axis HORIZONTAL = Axis.of("horizontal", "X", "Width", "LEFT", "RIGHT");
  public static final Axis VERTICAL = Axis.of("vertical", "Y", "Height", "BOTTOM", "TOP");

  static final PropertyTable FIELDS =
      PropertyTable.of(HORIZONTAL.edge, HORIZONTAL.percentPosition)
          .with(HORIZONTAL.percentSize, HORIZONTAL.stretch)
          .with(VERTICAL.edge, VERTICAL.percentPosition, VERTICAL.percentSize, VERTICAL.stretch);

  private LayoutRule() {}
}
