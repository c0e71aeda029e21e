package batchscope.scenes.optimize.proof;

import batchscope.renderer.frame.Frame;
import batchscope.renderer.geometry.Geometry;
import batchscope.renderer.geometry.Vertex;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Programs;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/** An upright box in the world. */
public record Bounds(float left, float bottom, float right, float top) {
  private static final float FAR = Float.POSITIVE_INFINITY;

  public static final Bounds NOWHERE = new Bounds(FAR, FAR, -FAR, -FAR);
  public static final Bounds EVERYWHERE = new Bounds(-FAR, -FAR, FAR, FAR);

  /** Around the vertices of a command that draws colour. */
  public static Bounds of(Frame frame, int command) {
    return around(frame, command, false);
  }

  /** Like {@link #of}, but everywhere if the vertices alone do not say which pixels it touches. */
  public static Bounds reachOf(Frame frame, int command) {
    return around(frame, command, true);
  }

  private static Bounds around(Frame frame, int command, boolean cautious) {
    Geometry geometry = frame.command(command).geometry();
    Material material = frame.command(command).material();
    if (geometry == null || material == null || !frame.state(command).drawsColor()) {
      return NOWHERE;
    }
    Matrix4x3f mv = frame.mv(command, new Matrix4x3f());
    Vector3f point = new Vector3f();
    Bounds bounds = NOWHERE;
    boolean flat = true;
    for (int element = 0; element < geometry.count(); element++) {
      Vertex vertex = geometry.vertex(geometry.index(element));
      if (mv.transformPosition(point.set(vertex.x(), vertex.y(), vertex.z())).isFinite()) {
        bounds = bounds.with(point.x, point.y);
        flat &= point.z == 0;
      }
    }
    boolean staysWithin =
        flat
            && geometry.mode().name().startsWith("TRIANGLE")
            && material.program().vertex().file().startsWith(Programs.BUILT_IN);
    return cautious && !staysWithin ? EVERYWHERE : bounds;
  }

  public boolean isEmpty() {
    return left > right || bottom > top;
  }

  public float width() {
    return right - left;
  }

  public float height() {
    return top - bottom;
  }

  public Bounds with(float x, float y) {
    return union(new Bounds(x, y, x, y));
  }

  public Bounds union(Bounds other) {
    return new Bounds(
        Math.min(left, other.left),
        Math.min(bottom, other.bottom),
        Math.max(right, other.right),
        Math.max(top, other.top));
  }

  public Bounds intersection(Bounds other) {
    return new Bounds(
        Math.max(left, other.left),
        Math.max(bottom, other.bottom),
        Math.min(right, other.right),
        Math.min(top, other.top));
  }

  /** Boxes that only touch do not overlap, since no pixel is drawn by both. */
  public boolean overlaps(Bounds other) {
    return left < other.right && other.left < right && bottom < other.top && other.bottom < top;
  }
}
