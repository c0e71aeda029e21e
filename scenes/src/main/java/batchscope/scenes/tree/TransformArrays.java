package batchscope.scenes.tree;

import batchscope.renderer.frame.ParallelLoop;
import batchscope.renderer.geometry.PlanarMatrix;
import batchscope.scenes.value.Vec2;
import java.util.Arrays;

/**
 * Where each of some siblings lies in their parent. Position and rotation change every frame, and
 * have an array for each number. The {@link LocalBasis} seldom does, and neighbours share an equal
 * one, so that a frame of many like sprites reads little memory.
 */
final class TransformArrays {
  /** Fewer poses are in the processor's cache, and are copied before another core wakes. */
  private static final int COPIED_BY_ONE_CORE = 1 << 18;

  private final float[] x;
  private final float[] y;
  private final float[] rotation;
  private final LocalBasis[] bases;

  /** All at the origin and unturned, with their bases still to be set. */
  TransformArrays(int count) {
    x = new float[count];
    y = new float[count];
    rotation = new float[count];
    bases = new LocalBasis[count];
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
  }

  /** Sets each place to the values at its index. */
  void moveAll(float[] newX, float[] newY, float[] degrees) {
    if (x.length < COPIED_BY_ONE_CORE) {
      move(newX, newY, degrees, 0, x.length);
    } else {
      new ParallelLoop((worker, first, end) -> move(newX, newY, degrees, first, end)).run(x.length);
    }
  }

  private void move(float[] newX, float[] newY, float[] degrees, int first, int end) {
    System.arraycopy(newX, first, x, first, end - first);
    System.arraycopy(newY, first, y, first, end - first);
    System.arraycopy(degrees, first, rotation, first, end - first);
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
   * poses from {@code first} on, and stores the products in {@code mvs} from index {@code firstMv}
   * on. {@code cos} and {@code sin} are room to work in.
   */
  void concatenate(
      float[] parent, int first, int count, float[] cos, float[] sin, float[] mvs, int firstMv) {
    System.arraycopy(rotation, first, sin, 0, count);
    FastTrig.cosAndSin(count, cos, sin);
    for (int done = 0; done < count; ) {
      done = concatenateAlike(parent, first, done, count, cos, sin, mvs, firstMv);
    }
  }

  /**
   * Goes on from {@code from} while the basis stays the same, and in registers. Returns where it
   * stops.
   */
  @SuppressWarnings("ReferenceEquality") // Equal neighbours share one basis.
  private int concatenateAlike(
      float[] parent,
      int first,
      int from,
      int count,
      float[] cos,
      float[] sin,
      float[] mvs,
      int firstMv) {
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
      float c = cos[i];
      float s = sin[i];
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
      int mv = (firstMv + i) * PlanarMatrix.FLOATS;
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
