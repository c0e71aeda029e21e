package batchscope.renderer.frame;

import batchscope.renderer.command.CustomCommand;
import batchscope.renderer.command.QueueGroup;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.command.UnbatchedCommand;
import batchscope.renderer.geometry.Triangles;
import java.util.Arrays;
import java.util.List;

/**
 * Merges a sorted frame's commands into draws by the engine's rules.
 *
 * <p>The engine uploads its queued triangles whenever it flushes. Here the whole frame shares its
 * buffers, so they are only counted, to end draws where the engine does.
 */
final class Batcher {

  private final SubmittedCommands submissions;
  private final RenderQueue queue;

  private final FrameTables tables;
  private final DrawTable draws;
  private final List<DrawState> states;

  /** Why the engine has flushed since the last draw began, as {@link BreakCause} bits. */
  private int flushes;

  Batcher(SubmittedCommands submissions, RenderQueue queue, FrameTables tables) {
    this.submissions = submissions;
    this.queue = queue;
    this.tables = tables;
    draws = tables.draws;
    states = tables.states;
  }

  void batch(boolean depthTestFor2D) {
    tables.reset(submissions.commands.length);
    flushes = 0;
    StateTracker tracker = new StateTracker(depthTestFor2D);
    QueueGroup groupOfState = null;
    int position = 0;
    while (position < submissions.count) {
      int slot = queue.slots[position];
      RenderCommand command = submissions.commands[slot];
      QueueGroup group = command.order().group();
      if (command instanceof CustomCommand custom) {
        tracker.enter(custom);
        states.add(tracker.stateIn(group));
        tracker.leave(custom);
        groupOfState = null;
      } else if (group != groupOfState) {
        states.add(tracker.stateIn(group));
        groupOfState = group;
      }
      flushes |= queue.boundaries[position];
      int end =
          command instanceof TrianglesCommand
              ? batchUntilFlush(position)
              : runAlone(position, command);
      Arrays.fill(tables.stateOf, position, end, states.size() - 1);
      position = end;
    }
  }

  /** Batches triangle commands up to the next flush, and returns the position after them. */
  private int batchUntilFlush(int first) {
    int end = nextFlush(first);
    int[] drawOf = tables.drawOf;
    int firstSlot = queue.slots[first];
    draws.begin(first, submissions.materials[firstSlot], flushes);
    int draw = draws.count() - 1;
    drawOf[first] = draw;
    int keyBefore = submissions.mergeKeys[firstSlot];
    for (int position = first + 1; position < end; position++) {
      int slot = queue.slots[position];
      int key = submissions.mergeKeys[slot];
      draw += breaks(keyBefore, key);
      draws.endWith(draw, position, submissions.materials[slot]);
      drawOf[position] = draw;
      keyBefore = key;
    }
    flushes = end < submissions.count && needsNoFlush(end) ? BreakCause.BUFFER_FULL.bit() : 0;
    return end;
  }

  /**
   * 1 if the second key begins a draw, and else 0. In a sorted frame, no branch on it could be
   * predicted.
   */
  private static int breaks(int keyBefore, int key) {
    int differences = (key ^ keyBefore) | (key >> 31);
    return (differences | -differences) >>> 31;
  }

  /** Returns the position of the next flush, and counts the indices up to it. */
  private int nextFlush(int first) {
    int[] firstIndex = tables.firstIndex;
    int indicesBefore = firstIndex[first];
    int vertices = 0;
    int indices = 0;
    for (int position = first; position < submissions.count; position++) {
      Triangles triangles = submissions.triangles[queue.slots[position]];
      if (triangles == null || (queue.boundaries[position] != 0 && position > first)) {
        return position;
      }
      boolean overflows =
          vertices + triangles.vertexCount() > Frame.VBO_SIZE
              || indices + triangles.count() > Frame.INDEX_VBO_SIZE;
      if (overflows && vertices > 0) {
        return position;
      }
      vertices += triangles.vertexCount();
      indices += triangles.count();
      firstIndex[position + 1] = indicesBefore + indices;
    }
    return submissions.count;
  }

  /** Whether only a full buffer could cause a flush before this command. */
  private boolean needsNoFlush(int position) {
    return queue.boundaries[position] == 0 && submissions.triangles[queue.slots[position]] != null;
  }

  private int runAlone(int position, RenderCommand command) {
    tables.firstIndex[position + 1] = tables.firstIndex[position];
    tables.drawOf[position] = -1;
    if (command instanceof UnbatchedCommand) {
      flushes |= BreakCause.COMMAND_TYPE.bit();
    }
    if (command.material() != null) {
      draws.begin(position, submissions.materials[queue.slots[position]], flushes);
      tables.drawOf[position] = draws.count() - 1;
      flushes = BreakCause.COMMAND_TYPE.bit();
    }
    return position + 1;
  }
}
