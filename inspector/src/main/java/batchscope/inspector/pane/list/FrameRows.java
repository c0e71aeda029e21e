package batchscope.inspector.pane.list;

import static java.util.stream.Collectors.joining;

import batchscope.inspector.analysis.BreakExplanations;
import batchscope.inspector.analysis.CommandFilter;
import batchscope.inspector.analysis.FrameCommand;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.text.Formatting;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;

/** The rows of the frame list: each batch, then its commands unless it is folded. */
final class FrameRows {
  private final Frame frame;
  private final BitSet folded;

  /** A command, or the complement of a draw. */
  private final int[] rows;

  /** Each command's row, or that of its folded batch, or -1 if it is filtered out. */
  private final int[] rowOf;

  private final int matches;

  FrameRows(Frame frame, CommandFilter filter, BitSet folded) {
    this.frame = frame;
    this.folded = (BitSet) folded.clone();
    IntPredicate kept = filter.in(frame);
    int[] found = new int[frame.commandCount() + frame.drawCount()];
    rowOf = new int[frame.commandCount()];
    int size = 0;
    int matching = 0;
    for (int command = 0, listedDraw = -1; command < rowOf.length; command++) {
      rowOf[command] = -1;
      if (kept.test(command)) {
        int draw = frame.drawOf(command);
        if (draw > listedDraw) {
          found[size++] = ~draw;
          listedDraw = draw;
        }
        if (draw < 0 || !folded.get(draw)) {
          found[size++] = command;
        }
        rowOf[command] = size - 1;
        matching++;
      }
    }
    rows = Arrays.copyOf(found, size);
    matches = matching;
  }

  Frame frame() {
    return frame;
  }

  int size() {
    return rows.length;
  }

  /** How many commands pass the filter. */
  int matches() {
    return matches;
  }

  boolean isBatch(int row) {
    return rows[row] < 0;
  }

  boolean isFolded(int row) {
    return isBatch(row) && folded.get(draw(row));
  }

  /** The row's batch, or -1 for a command that makes no draw. */
  int draw(int row) {
    return isBatch(row) ? ~rows[row] : frame.drawOf(rows[row]);
  }

  /** The first command that the row stands for. */
  int start(int row) {
    return isBatch(row) ? frame.draw(draw(row)).start() : rows[row];
  }

  /** The command that the row selects. For a batch it is the last, so that all of it is drawn. */
  int last(int row) {
    return isBatch(row) ? frame.drawEnd(draw(row)) - 1 : rows[row];
  }

  /** -1 for no command, or one that is filtered out. */
  int rowOf(int command) {
    return command < 0 ? -1 : rowOf[command];
  }

  /** The row as the clipboard gets it. */
  String text(int row) {
    if (isBatch(row)) {
      return "Batch " + draw(row) + "\t" + members(row) + "\t" + reason(row);
    }
    FrameCommand command = new FrameCommand(frame, rows[row]);
    return Arrays.stream(CommandColumn.values())
        .map(column -> column.text(command))
        .collect(joining("\t"))
        .stripTrailing();
  }

  String members(int row) {
    return Formatting.count(last(row) - start(row) + 1, "command");
  }

  String reason(int row) {
    return (draw(row) == 0 ? "" : "began because ") + BreakExplanations.summary(frame, draw(row));
  }
}
