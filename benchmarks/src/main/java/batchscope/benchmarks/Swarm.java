package batchscope.benchmarks;

import java.util.Random;

/** The work that both sides do: where each sprite is in each frame. */
final class Swarm {
  static final int SPRITES = 100_000;
  static final int WIDTH = 1280;
  static final int HEIGHT = 720;
  static final int SIDE = 8;

  /** The frames of a tinted sprite's flip-book, side by side on one sheet. */
  static final int FRAMES = 8;

  /** The colours that a tinted sprite goes through. */
  static final int TINTS = 64;

  private static final int DRIFT = 64;

  final int count;
  private final float[] homeX;
  private final float[] homeY;
  private final float[] phase;
  private final Random random = new Random(1);
  private float drift;
  private int tick;

  Swarm(int count) {
    this.count = count;
    // All stay in the window, so that Batchscope's culling is paid for and saves nothing.
    homeX = draw(WIDTH - DRIFT);
    homeY = draw(HEIGHT - DRIFT);
    phase = draw(360);
  }

  private float[] draw(float bound) {
    float[] values = new float[count];
    for (int i = 0; i < count; i++) {
      values[i] = random.nextFloat(bound);
    }
    return values;
  }

  void nextFrame() {
    drift = (drift + 0.75f) % DRIFT;
    tick++;
  }

  float x(int sprite) {
    return homeX[sprite] + drift;
  }

  float y(int sprite) {
    return homeY[sprite] + drift;
  }

  float degrees(int sprite) {
    return phase[sprite] + drift;
  }

  int frame(int sprite) {
    return (sprite + tick) & (FRAMES - 1);
  }

  int tint(int sprite) {
    return (sprite / FRAMES + tick) & (TINTS - 1);
  }

  /** The red of a tint, whose green and blue are full. */
  static int red(int tint) {
    return tint * 256 / TINTS;
  }

  /** How many sprites take a new global Z in each sorted frame. */
  int reordered() {
    return count / 100;
  }

  int randomSprite() {
    return random.nextInt(count);
  }

  float randomZ() {
    return random.nextFloat(1, 1000);
  }
}
