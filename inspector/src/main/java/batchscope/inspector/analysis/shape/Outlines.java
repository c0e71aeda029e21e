package batchscope.inspector.analysis.shape;

import batchscope.renderer.geometry.Geometry;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import org.joml.Vector3f;

/** The edges of a geometry, wherever its vertices are put. */
public final class Outlines {
  /** With more pieces than this, a box around them is drawn faster and read more easily. */
  private static final int MOST_PIECES = 8192;

  private Outlines() {}

  /** The edges that no two triangles share; for lines and points, those themselves. */
  public static List<LineSegment> border(Geometry geometry, IntFunction<Vector3f> place) {
    List<LineSegment> edges = edges(geometry, place);
    if (Topology.corners(geometry.mode()) < 3) {
      return edges;
    }
    Set<LineSegment> border = new LinkedHashSet<>();
    for (LineSegment edge : edges) {
      if (!border.remove(edge.reversed())) {
        border.add(edge);
      }
    }
    return List.copyOf(border);
  }

  /** Every edge of every piece, or the box around a very large geometry. */
  public static List<LineSegment> edges(Geometry geometry, IntFunction<Vector3f> place) {
    int pieces = Topology.pieces(geometry);
    if (pieces > MOST_PIECES) {
      return box(geometry, place);
    }
    int corners = Topology.corners(geometry.mode());
    List<LineSegment> edges = new ArrayList<>();
    for (int piece = 0; piece < pieces; piece++) {
      for (int corner = 0; corner < (corners == 3 ? 3 : 1); corner++) {
        Vector3f from = place.apply(Topology.vertex(geometry, piece, corner));
        Vector3f to = place.apply(Topology.vertex(geometry, piece, (corner + 1) % corners));
        if (from.isFinite() && to.isFinite()) {
          edges.add(new LineSegment(from.x, from.y, to.x, to.y));
        }
      }
    }
    return edges;
  }

  private static List<LineSegment> box(Geometry geometry, IntFunction<Vector3f> place) {
    Vector3f low = new Vector3f(Float.POSITIVE_INFINITY);
    Vector3f high = new Vector3f(Float.NEGATIVE_INFINITY);
    for (int element = 0; element < geometry.count(); element++) {
      Vector3f point = place.apply(geometry.index(element));
      if (point.isFinite()) {
        low.min(point);
        high.max(point);
      }
    }
    return low.isFinite() ? rectangle(low.x, low.y, high.x, high.y) : List.of();
  }

  static List<LineSegment> rectangle(float left, float bottom, float right, float top) {
    return List.of(
        new LineSegment(left, bottom, right, bottom),
        new LineSegment(right, bottom, right, top),
        new LineSegment(right, top, left, top),
        new LineSegment(left, top, left, bottom));
  }
}
