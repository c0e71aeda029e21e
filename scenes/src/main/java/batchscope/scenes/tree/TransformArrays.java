package batchscope.scenes.tree;

import batchscope.renderer.geometry.PlanarMatrix;
import batchscope.scenes.value.Vec2;
import java.util.Arrays;

/**
 * Where each of some siblings lies in their parent. Position and rotation change every frame, and
 * have an array for each number. The {@link LocalBasis} seldom does, and neighbours share an equal
 * one, so that a frame of many like sprites reads little memory.
 */
final class TransformArrays {
  /** Enough angles for SIMD code to pay, and few enough to stay in the L1 cache. */
  private static final int TURNED_AT_ONCE = 1024;

  private final float[] x;
  private final float[] y;
  private final float[] rotation;
  private final float[] cos;
  private final float[] sin;
  private final LocalBasis[] bases;

  // The places whose cosines and sines may be out of date. Many at once cost a tenth as much each.
  private int turnedFirst;
  private int turnedEnd;

  /** All at the origin and unturned, with their bases still to be set. */
  TransformArrays(int count) {
    x = new float[count];
    y = new float[count];
    rotation = new float[count];
    cos = new float[count];
    sin = new float[count];
    bases = new LocalBasis[count];
    turnedEnd = count;
    Arrays.fill(bases, LocalBasis.NONE);
  }

  void copy(int place, TransformArrays target, int targetPlace) {
    target.setPosition(targetPlace, x[place], y[place]);
    target.setRotation(targetPlace, rotation[place]);
    target.setBasis(targetPlace, bases[place]);
  }

  Vec2 position(int place) {
    return new Vec2(x[place], y[place]);
  }

  void setPosition(int place, float newX, float newY) {
    x[place] = newX;
    y[place] = newY;
  }

  float rotation(int place) {
    return rotation[place];
  }

  void setRotation(int place, float degrees) {
    rotation[place] = degrees;
    turnedFirst = Math.min(turnedFirst, place);
    turnedEnd = Math.max(turnedEnd, place + 1);
  }

  /** Sets each place to the values at its index. */
  void moveAll(float[] newX, float[] newY, float[] degrees) {
    System.arraycopy(newX, 0, x, 0, x.length);
    System.arraycopy(newY, 0, y, 0, y.length);
    System.arraycopy(degrees, 0, rotation, 0, rotation.length);
    turnedFirst = 0;
    turnedEnd = rotation.length;
  }

  LocalBasis basis(int place) {
    return bases[place];
  }

  void setBasis(int place, LocalBasis basis) {
    if (!basis.equals(bases[place])) {
      bases[place] = place > 0 && basis.equals(bases[place - 1]) ? bases[place - 1] : basis;
    }
  }

  /**
   * Multiplies the {@link PlanarMatrix} MV {@code parent} by the local matrices of {@code count}
   * poses from {@code first} on, and stores the products from the start of {@code mvs}.
   */
  void concatenate(float[] parent, int first, int count, float[] mvs) {
    if (turnedFirst < Math.min(turnedEnd, first + count)) {
      turnUpTo(Math.max(first + count, turnedFirst + TURNED_AT_ONCE));
    }
    for (int done = 0; done < count; ) {
      done = concatenateAlike(parent, first, done, count, mvs);
    }
  }

  private void turnUpTo(int end) {
    FastTrig.cosAndSin(rotation, turnedFirst, Math.min(end, turnedEnd), cos, sin);
    turnedFirst = end;
    if (turnedFirst >= turnedEnd) {
      turnedFirst = rotation.length;
      turnedEnd = 0;
    }
  }

  /**
   * Goes on from {@code from} while the basis stays the same, and in registers. Returns where it
   * stops.
   */
  @SuppressWarnings("ReferenceEquality") // Equal neighbours share one basis.
  private int concatenateAlike(float[] parent, int first, int from, int count, float[] mvs) {
    LocalBasis basis = bases[first + from];
    float basis00 = basis.m00();
    float basis01 = basis.m01();
    float basis10 = basis.m10();
    float basis11 = basis.m11();
    boolean skewed = basis01 != 0 || basis10 != 0;
    float originX = basis.originX();
    float originY = basis.originY();
    float shiftX = basis.shiftX();
    float shiftY = basis.shiftY();
    float z = parent[PlanarMatrix.Z] + basis.z();
    float parent00 = parent[PlanarMatrix.M00];
    float parent01 = parent[PlanarMatrix.M01];
    float parent10 = parent[PlanarMatrix.M10];
    float parent11 = parent[PlanarMatrix.M11];
    float parentX = parent[PlanarMatrix.X];
    float parentY = parent[PlanarMatrix.Y];

    boolean parentOnlyShifts = parent00 == 1 && parent01 == 0 && parent10 == 0 && parent11 == 1;
    for (int i = from; i < count; i++) {
      if (bases[first + i] != basis) {
        return i;
      }
      float c = cos[first + i];
      float s = sin[first + i];
      float local00 = c * basis00;
      float local01 = s * -basis00;
      float local10 = s * basis11;
      float local11 = c * basis11;
      if (skewed) {
        local00 += s * basis01;
        local01 += c * basis01;
        local10 += c * basis10;
        local11 -= s * basis10;
      }
      float localX = x[first + i] + shiftX + (c * originX + s * originY);
      float localY = y[first + i] + shiftY + (c * originY - s * originX);
      int mv = i * PlanarMatrix.FLOATS;
      if (parentOnlyShifts) {
        PlanarMatrix.set(
            mvs, mv, local00, local01, local10, local11, localX + parentX, localY + parentY, z);
      } else {
        PlanarMatrix.set(
            mvs,
            mv,
            parent00 * local00 + parent10 * local01,
            parent01 * local00 + parent11 * local01,
            parent00 * local10 + parent10 * local11,
            parent01 * local10 + parent11 * local11,
            parent00 * localX + parent10 * localY + parentX,
            parent01 * localX + parent11 * localY + parentY,
            z);
      }
    }
    return count;
  }
}
