package batchscope.renderer.frame;

import java.util.ArrayList;
import java.util.List;

/**
 * Where each command runs, in which draw and in which state. The batcher predicts it, or a game
 * states it.
 */
final class FrameTables {
  final DrawTable draws = new DrawTable();
  final List<DrawState> states = new ArrayList<>();

  /** The draw of the command at each position, or -1 if it makes none. */
  int[] drawOf = new int[0];

  /** The first index of the command at each position, and one more entry for the end. */
  int[] firstIndex = new int[1];

  /** The index into {@link #states} for each position. */
  int[] stateOf = new int[0];

  /** Empties the tables, and makes room for so many commands. */
  void reset(int capacity) {
    if (drawOf.length < capacity) {
      drawOf = new int[capacity];
      firstIndex = new int[capacity + 1];
      stateOf = new int[capacity];
    }
    draws.reset(drawOf.length);
    states.clear();
  }
}
