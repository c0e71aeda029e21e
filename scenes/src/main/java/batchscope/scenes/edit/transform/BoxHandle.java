package batchscope.scenes.edit.transform;

import java.util.List;

/** A grip on a box, so far across and so far up it. */
public enum BoxHandle {
  BOTTOM_LEFT(0, 0),
  BOTTOM_RIGHT(1, 0),
  TOP_RIGHT(1, 1),
  TOP_LEFT(0, 1),
  BOTTOM(0.5, 0),
  RIGHT(1, 0.5),
  TOP(0.5, 1),
  LEFT(0, 0.5);

  static final List<BoxHandle> CORNERS = List.of(BOTTOM_LEFT, BOTTOM_RIGHT, TOP_RIGHT, TOP_LEFT);

  final double across;
  final double up;

  BoxHandle(double across, double up) {
    this.across = across;
    this.up = up;
  }

  /** Whether dragging it changes the box along an axis. */
  boolean pulls(int axis) {
    return (axis == 0 ? across : up) != 0.5;
  }
}
