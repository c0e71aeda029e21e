package batchscope.renderer.frame;

import java.util.Arrays;

/** Sorts ints by float keys, keeping ties in order. It allocates only to grow. */
final class StableSort {
  private static final int DIGIT_BITS = 11;
  private static final int DIGITS = 1 << DIGIT_BITS;

  /** Below this, clearing the digit counts costs more than an insertion sort. */
  private static final int FEW = 64;

  private static final int PASSES = 3;

  /** The last order is mended, rather than made anew, if at most one entry in so many differs. */
  private static final int MENDED_SHARE = 32;

  /** For each pass and digit, where its next entry goes. */
  private final int[] starts = new int[PASSES * DIGITS];

  /** Each entry has the key, encoded to sort as an int, in its high half and the value below. */
  private long[] entries = new long[0];

  private long[] spare = new long[0];
  private int count;

  // The last large sort's entries as they were added, and as they came out.
  private long[] lastAdded = new long[0];
  private long[] lastSorted = new long[0];
  private int lastCount;
  private long[] gone = new long[0];
  private long[] come = new long[0];

  /**
   * Sorts a range of values, which must be in rising order and not negative. The key of each is
   * {@code keys[offset + value * stride]}.
   */
  void sort(int[] values, int first, int end, float[] keys, int offset, int stride) {
    count = end - first;
    if (entries.length < count) {
      entries = new long[count + count / 2];
      spare = new long[entries.length];
    }
    for (int i = 0; i < count; i++) {
      entries[i] = entry(keys[offset + values[first + i] * stride], values[first + i]);
    }
    long[] sorted = count < FEW ? insertionSort() : sortMany();
    for (int i = 0; i < count; i++) {
      values[first + i] = (int) sorted[i];
    }
  }

  private static long entry(float key, int value) {
    int bits = Float.floatToRawIntBits(key + 0f); // Adding zero turns -0 into 0.
    int ascending = bits ^ ((bits >> 31) & Integer.MAX_VALUE);
    return ((long) ascending << Integer.SIZE) | value;
  }

  private long[] sortMany() {
    if (lastAdded.length != entries.length) {
      lastCount = 0;
      lastAdded = new long[entries.length];
      lastSorted = new long[entries.length];
      gone = new long[entries.length / MENDED_SHARE + 1];
      come = new long[gone.length];
    }
    int changes = count == lastCount ? listChanges() : -1;
    if (changes >= 0) {
      mend(changes);
    } else {
      System.arraycopy(entries, 0, lastAdded, 0, count);
      countDigits();
      for (int pass = 0; pass < PASSES; pass++) {
        sortByDigit(pass);
      }
    }
    long[] sorted = entries;
    entries = lastSorted;
    lastSorted = sorted;
    lastCount = count;
    return sorted;
  }

  /** Lists the entries that have gone and come since the last sort. Returns -1 if they are many. */
  private int listChanges() {
    int changes = 0;
    for (int i = 0; i < count; i++) {
      if (entries[i] != lastAdded[i]) {
        if (changes == count / MENDED_SHARE) {
          return -1;
        }
        gone[changes] = lastAdded[i];
        come[changes++] = entries[i];
        lastAdded[i] = entries[i];
      }
    }
    return changes;
  }

  /** Merges the entries that have come into the last order, without those that have gone. */
  private void mend(int changes) {
    Arrays.sort(gone, 0, changes);
    Arrays.sort(come, 0, changes);
    gone[changes] = Long.MAX_VALUE;
    come[changes] = Long.MAX_VALUE;
    int nextGone = 0;
    int nextCome = 0;
    int read = 0;
    int filled = 0;
    while (filled < count) {
      int end = firstNotBelow(Math.min(gone[nextGone], come[nextCome]), read);
      System.arraycopy(lastSorted, read, entries, filled, end - read);
      filled += end - read;
      read = end;
      if (come[nextCome] < gone[nextGone]) {
        entries[filled++] = come[nextCome++];
      } else {
        nextGone++;
        read++;
      }
    }
  }

  private int firstNotBelow(long entry, int from) {
    for (int at = from; at < count; at++) {
      if (lastSorted[at] >= entry) {
        return at;
      }
    }
    return count;
  }

  private long[] insertionSort() {
    for (int next = 1; next < count; next++) {
      long entry = entries[next];
      int gap = next;
      for (; gap > 0 && entries[gap - 1] > entry; gap--) {
        entries[gap] = entries[gap - 1];
      }
      entries[gap] = entry;
    }
    return entries;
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
    return pass * DIGITS
        + ((int) ((entry ^ Long.MIN_VALUE) >>> (Integer.SIZE + pass * DIGIT_BITS)) & (DIGITS - 1));
  }
}
