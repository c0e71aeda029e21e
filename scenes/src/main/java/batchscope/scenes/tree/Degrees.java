package batchscope.scenes.tree;

/**
 * Sines and cosines of angles in degrees, as exact as a float and several times as fast as {@link
 * Math}: a table of whole degrees, corrected by a short series. Right angles come out exact.
 */
final class Degrees {
  private static final int TURN = 360;
  private static final int QUARTER = 90;
  private static final float RADIANS = (float) (Math.PI / 180);
  private static final float[] SINES = new float[TURN + QUARTER];

  static {
    for (int degrees = 0; degrees < SINES.length; degrees++) {
      SINES[degrees] = degrees % 180 == 0 ? 0 : (float) Math.sin(Math.toRadians(degrees));
    }
  }

  private Degrees() {}

  static float sin(float degrees) {
    return sin(degrees, 0);
  }

  static float cos(float degrees) {
    return sin(degrees, QUARTER);
  }

  private static float sin(float degrees, int shift) {
    float reduced = Math.abs(degrees) < 1 << 30 ? degrees : degrees % TURN;
    int whole = (int) reduced;
    float rest = (reduced - whole) * RADIANS;
    int at = Math.floorMod(whole + shift, TURN);
    float square = rest * rest;
    return SINES[at] * (1 - square * 0.5f) + SINES[at + QUARTER] * rest * (1 - square * (1f / 6));
  }
}
