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
    if (rows.length < (capacity + 1) * ROW) {
      rows = new int[(capacity + 1) * ROW];
    }
    count = 0;
  }

  /** Begins a draw with the command at {@code position}. */
  void begin(int position, int material, int flushes) {
    int row = count++ * ROW;
    rows[row + START] = position;
    rows[row + FLUSHES] = flushes;
    endWith(count - 1, position, material);
  }

  /**
   * Makes the command at {@code position} the last so far of {@code draw}, which is the last draw
   * or, with no flush between them, the next.
   */
  void endWith(int draw, int position, int material) {
    int row = draw * ROW;
    rows[row + END] = position + 1;
    rows[row + MATERIAL] = material;
    // The next draw is begun in advance, so that the caller needs no branch to begin it.
    rows[row + ROW + START] = position + 1;
    rows[row + ROW + FLUSHES] = 0;
    count = draw + 1;
  }

  /** Adds the next command to the last draw, whose material stays. */
  void extend() {
    endWith(count - 1, end(count - 1), material(count - 1));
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
