package batchscope.inspector.analysis.shape;

import batchscope.renderer.geometry.DrawMode;
import batchscope.renderer.geometry.Geometry;

/** How a geometry's elements join up into triangles or lines. */
public final class Topology {
  private Topology() {}

  /** How many vertices one point, line or triangle of this mode has. */
  public static int corners(DrawMode mode) {
    if (mode == DrawMode.POINTS) {
      return 1;
    }
    return mode.drawsLines() ? 2 : 3;
  }

  /** The number of points, lines or triangles. */
  public static int pieces(Geometry geometry) {
    int count = geometry.count();
    return switch (geometry.mode()) {
      case POINTS -> count;
      case LINES -> count / 2;
      case LINE_LOOP -> count < 2 ? 0 : count;
      case LINE_STRIP -> Math.max(0, count - 1);
      case TRIANGLES -> count / 3;
      case TRIANGLE_STRIP, TRIANGLE_FAN -> Math.max(0, count - 2);
    };
  }

  /** The vertex at one corner of one piece. All triangles of a strip wind like its first. */
  public static int vertex(Geometry geometry, int piece, int corner) {
    return geometry.index(
        switch (geometry.mode()) {
          case POINTS -> piece;
          case LINES -> 2 * piece + corner;
          case LINE_LOOP, LINE_STRIP -> (piece + corner) % geometry.count();
          case TRIANGLES -> 3 * piece + corner;
          case TRIANGLE_STRIP -> piece + (piece % 2 == 0 ? corner : 2 - corner);
          case TRIANGLE_FAN -> corner == 0 ? 0 : piece + corner;
        });
  }
}
