package batchscope.scenes.optimize.advice.remedy;

import batchscope.scenes.optimize.advice.captured.RevisedCapture;
import java.util.List;

/** A remedy that moves whole families in the order of drawing, and grows by a move at a time. */
public interface Reordering extends Remedy {
  /**
   * This remedy with one move more, in each way that could save a draw. {@code now} has it applied.
   */
  List<Reordering> withAnotherMove(List<RevisedCapture> now);

  /** How many families it moves, each of which costs the game a line. */
  int size();
}
