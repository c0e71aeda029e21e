package batchscope.renderer.frame;

/** A frame's draws, a row of ints each. */
final class DrawTable {
  private static final int START = 0;
  private static final int END = 1;
  private static final int FLUSHES = 2;
  private static final int MATERIAL = 3;
  private static final int ROW = 4;

  private int[] rows = new int[0];
  private int count;

  /** Empties the table, and makes room for so many draws. */
  void reset(int capacity) {
    if (rows.length < capacity * ROW) {
      rows = new int[capacity * ROW];
    }
    count = 0;
  }

  /** Begins a draw with the command at {@code position}. */
  void begin(int position, int material, int flushes) {
    int row = count++ * ROW;
    rows[row + START] = position;
    rows[row + END] = position + 1;
    rows[row + FLUSHES] = flushes;
    rows[row + MATERIAL] = material;
  }

  /** Adds the next command to the last draw. */
  void extend(int material) {
    rows[(count - 1) * ROW + MATERIAL] = material;
    rows[(count - 1) * ROW + END]++;
  }

  int count() {
    return count;
  }

  int start(int draw) {
    return rows[draw * ROW + START];
  }

  int end(int draw) {
    return rows[draw * ROW + END];
  }

  /** The {@link MaterialTable}'s number for the material of the draw's last command. */
  int material(int draw) {
    return rows[draw * ROW + MATERIAL];
  }

  /** Why the engine flushed since the draw before, as {@link BreakCause} bits; 0 if it did not. */
  int flushes(int draw) {
    return rows[draw * ROW + FLUSHES];
  }
}
