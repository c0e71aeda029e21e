package batchscope.renderer.frame;

import java.util.Arrays;

/** Sorts ints by float keys, keeping ties in order. It allocates only to grow. */
final class StableSort {
  private static final int DIGIT_BITS = 11;
  private static final int DIGITS = 1 << DIGIT_BITS;

  /** Below this, clearing the digit counts costs more than an insertion sort. */
  private static final int FEW = 64;

  private static final int PASSES = 3;

  /** For each pass and digit, where its next entry goes. */
  private final int[] starts = new int[PASSES * DIGITS];

  /** Each entry has the key, encoded to sort as unsigned, in its high half and the value below. */
  private long[] entries = new long[0];

  private long[] spare = new long[0];
  private int count;

  void add(float key, int value) {
    if (count == entries.length) {
      entries = Arrays.copyOf(entries, Math.max(FEW, 2 * count));
      spare = new long[entries.length];
    }
    int bits = Float.floatToRawIntBits(key + 0f); // Adding zero turns -0 into 0.
    int ascending = bits ^ ((bits >> 31) | Integer.MIN_VALUE);
    entries[count++] = ((long) ascending << Integer.SIZE) | value;
  }

  /** Writes the values added since the last call, sorted, from {@code at} on. */
  void drainTo(int[] target, int at) {
    if (count < FEW) {
      insertionSort();
    } else {
      countDigits();
      for (int pass = 0; pass < PASSES; pass++) {
        sortByDigit(pass);
      }
    }
    for (int i = 0; i < count; i++) {
      target[at + i] = (int) entries[i];
    }
    count = 0;
  }

  private void insertionSort() {
    for (int next = 1; next < count; next++) {
      long entry = entries[next];
      int gap = next;
      for (; gap > 0 && entries[gap - 1] >>> Integer.SIZE > entry >>> Integer.SIZE; gap--) {
        entries[gap] = entries[gap - 1];
      }
      entries[gap] = entry;
    }
  }

  private void countDigits() {
    Arrays.fill(starts, 0);
    for (int i = 0; i < count; i++) {
      starts[bucket(entries[i], 0)]++;
      starts[bucket(entries[i], 1)]++;
      starts[bucket(entries[i], 2)]++;
    }
  }

  private void sortByDigit(int pass) {
    for (int bucket = pass * DIGITS, start = 0; bucket < (pass + 1) * DIGITS; bucket++) {
      int size = starts[bucket];
      starts[bucket] = start;
      start += size;
    }
    long[] from = entries;
    long[] to = spare;
    for (int i = 0; i < count; i++) {
      to[starts[bucket(from[i], pass)]++] = from[i];
    }
    entries = to;
    spare = from;
  }

  private static int bucket(long entry, int pass) {
    return pass * DIGITS + ((int) (entry >>> (Integer.SIZE + pass * DIGIT_BITS)) & (DIGITS - 1));
  }
}
