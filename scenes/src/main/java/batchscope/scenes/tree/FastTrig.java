package batchscope.scenes.tree;

/**
 * Sines and cosines of angles in degrees, as exact as a float and many times as fast as {@link
 * Math}. Right angles come out exact.
 */
final class FastTrig {
  /** Adding and then subtracting this rounds a float to a whole number. */
  private static final float ROUNDER = 0x1.8p23f;

  /** Wrapping overshoots this only for angles so large that a float has lost their degrees. */
  private static final float WRAPPED_LIMIT = 181;

  /** The JIT makes no SIMD code of a loop that it has seen run only a few times over. */
  private static final int FEW = 64;

  private FastTrig() {}

  static float cos(float degrees) {
    return sinOfAcute(complement(wrapped(degrees)));
  }

  static float sin(float degrees) {
    return sinOfAcute(mirrored(wrapped(degrees)));
  }

  /** The same for the first angles in {@code sin}, which their sines replace. */
  static void cosAndSin(int count, float[] cos, float[] sin) {
    if (count >= FEW) {
      cosAndSinOfMany(count, cos, sin);
      return;
    }
    for (int i = 0; i < count; i++) {
      cos[i] = cos(sin[i]);
      sin[i] = sin(sin[i]);
    }
  }

  /**
   * Each step has a loop of its own, because the JIT turns only short loops without branches into
   * SIMD code.
   */
  private static void cosAndSinOfMany(int count, float[] cos, float[] sin) {
    for (int i = 0; i < count; i++) {
      sin[i] = wrapped(sin[i]);
    }
    for (int i = 0; i < count; i++) {
      cos[i] = complement(sin[i]);
    }
    for (int i = 0; i < count; i++) {
      sin[i] = mirrored(sin[i]);
    }
    for (int i = 0; i < count; i++) {
      cos[i] = sinOfAcute(cos[i]);
    }
    for (int i = 0; i < count; i++) {
      sin[i] = sinOfAcute(sin[i]);
    }
  }

  /** The same direction, from -180 to 180. */
  private static float wrapped(float degrees) {
    float turns = (degrees * (1f / 360) + ROUNDER) - ROUNDER;
    return Math.max(-WRAPPED_LIMIT, Math.min(WRAPPED_LIMIT, degrees - turns * 360));
  }

  /** The angle from -90 to 90 whose sine is the cosine of {@code wrapped}. */
  private static float complement(float wrapped) {
    return 90 - Math.abs(wrapped);
  }

  /** The angle from -90 to 90 with the same sine. */
  private static float mirrored(float wrapped) {
    return Math.max(-180 - wrapped, Math.min(180 - wrapped, wrapped));
  }

  /** A minimax polynomial, in a form that is exact at -90, 0 and 90. */
  private static float sinOfAcute(float degrees) {
    float x = degrees / 90;
    float xx = x * x;
    float bulge = 0.5707963f + xx * (-0.075167015f + xx * (0.0045212107f - xx * 0.0001506273f));
    return x + x * (1 - xx) * bulge;
  }
}
