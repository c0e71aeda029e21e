package batchscope.inspector.analysis.shape;

/** A straight line. A point is a segment of no length. */
public record LineSegment(float x1, float y1, float x2, float y2) {
  LineSegment reversed() {
    return new LineSegment(x2, y2, x1, y1);
  }
}
