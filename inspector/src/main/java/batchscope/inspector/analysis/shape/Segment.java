package batchscope.inspector.analysis.shape;

/** A straight line. A point is a segment of no length. */
public record Segment(float x1, float y1, float x2, float y2) {
  Segment reversed() {
    return new Segment(x2, y2, x1, y1);
  }
}
