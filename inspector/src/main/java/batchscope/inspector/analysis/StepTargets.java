package batchscope.inspector.analysis;

import batchscope.renderer.frame.Frame;

/** Where a step leads. Steps run from command 0 to the last, and then to the whole frame. */
public final class StepTargets {
  /** Stands for no command: none is selected, and the whole frame is drawn. */
  public static final int WHOLE_FRAME = -1;

  private StepTargets() {}

  /** From the whole frame it starts at command 0; at the last command it stays. */
  public static int nextCommand(Frame frame, int command) {
    return Math.min(command + 1, frame.commandCount() - 1);
  }

  public static int previousCommand(Frame frame, int command) {
    return command == WHOLE_FRAME ? frame.commandCount() - 1 : Math.max(0, command - 1);
  }

  /** The next command that completes a batch. */
  public static int nextBatch(Frame frame, int command) {
    for (int next = command + 1; next < frame.commandCount(); next++) {
      if (frame.drawOf(next) >= 0) {
        return frame.drawEnd(frame.drawOf(next)) - 1;
      }
    }
    return command;
  }

  /** The nearest earlier command that completes a batch. */
  public static int previousBatch(Frame frame, int command) {
    int from = command == WHOLE_FRAME ? frame.commandCount() : command;
    for (int previous = from - 1; previous >= 0; previous--) {
      if (frame.drawOf(previous) >= 0 && frame.drawEnd(frame.drawOf(previous)) == previous + 1) {
        return previous;
      }
    }
    return command;
  }
}
