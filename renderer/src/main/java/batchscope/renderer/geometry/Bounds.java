package batchscope.renderer.geometry;

import org.joml.Vector2d;
import org.joml.Vector2dc;

/** An axis-aligned box. Axis 0 is x, and 1 is y. */
public record Bounds(double left, double bottom, double right, double top) {
  /** Holds nothing, and vanishes in a union. */
  public static final Bounds NONE =
      new Bounds(Double.MAX_VALUE, Double.MAX_VALUE, -Double.MAX_VALUE, -Double.MAX_VALUE);

  public static final Bounds EVERYWHERE =
      new Bounds(-Double.MAX_VALUE, -Double.MAX_VALUE, Double.MAX_VALUE, Double.MAX_VALUE);

  public static Bounds of(Vector2dc point) {
    return new Bounds(point.x(), point.y(), point.x(), point.y());
  }

  public Bounds union(Bounds other) {
    return new Bounds(
        Math.min(left, other.left),
        Math.min(bottom, other.bottom),
        Math.max(right, other.right),
        Math.max(top, other.top));
  }

  public Bounds with(double x, double y) {
    return union(new Bounds(x, y, x, y));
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

  public boolean isEmpty() {
    return left > right || bottom > top;
  }

  public double width() {
    return right - left;
  }

  public double height() {
    return top - bottom;
  }

  public boolean contains(Bounds other) {
    return other.left >= left && other.right <= right && other.bottom >= bottom && other.top <= top;
  }

  public boolean hasArea() {
    return right > left && top > bottom;
  }

  /** The point so far across and so far up, each from 0 to 1. */
  public Vector2d at(double across, double up) {
    return new Vector2d(along(0, across), along(1, up));
  }

  public double along(int axis, double share) {
    return (axis == 0 ? left : bottom) + share * length(axis);
  }

  public double length(int axis) {
    return axis == 0 ? width() : height();
  }

  public Bounds moved(Vector2dc by) {
    return new Bounds(left + by.x(), bottom + by.y(), right + by.x(), top + by.y());
  }
}
