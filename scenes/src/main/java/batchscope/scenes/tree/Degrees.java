package batchscope.scenes.tree;

/**
 * Sines and cosines of angles in degrees, as exact as a float and several times as fast as {@link
 * Math}: a table, corrected by a short series. Right angles come out exact.
 */
final class Degrees {
  /** The table's steps in one turn. A power of two, so that a mask wraps any angle. */
  private static final int STEPS = 1024;

  private static final int QUARTER = STEPS / 4;
  private static final double STEPS_PER_DEGREE = STEPS / 360.0;
  private static final float RADIANS_PER_STEP = (float) (2 * Math.PI / STEPS);
  private static final float[] SINES = new float[STEPS];

  static {
    for (int step = 0; step < STEPS; step++) {
      SINES[step] = step % (STEPS / 2) == 0 ? 0 : (float) Math.sin(2 * Math.PI * step / STEPS);
    }
  }

  private Degrees() {}

  /** Writes the cosine at {@code at}, and the sine after it. */
  static void cosAndSin(float degrees, float[] result, int at) {
    double steps = degrees * STEPS_PER_DEGREE;
    double nearest = Math.rint(steps);
    float rest = (float) (steps - nearest) * RADIANS_PER_STEP;
    int step = (int) (long) nearest;
    float sin = SINES[step & (STEPS - 1)];
    float cos = SINES[(step + QUARTER) & (STEPS - 1)];
    float restCos = 1 - rest * rest * 0.5f;
    result[at] = cos * restCos - sin * rest;
    result[at + 1] = sin * restCos + cos * rest;
  }
}
