package batchscope.renderer.frame;

import batchscope.renderer.command.CustomCommand;
import batchscope.renderer.command.QueueGroup;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.command.UnbatchedCommand;
import batchscope.renderer.geometry.Triangles;
import batchscope.renderer.material.Material;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Merges a sorted frame's commands into draws by the engine's rules, and notes why each draw began.
 *
 * <p>The engine uploads a pile of triangles whenever it flushes. Here the whole frame shares one
 * buffer, so the pile is only counted, to end draws where the engine does.
 */
final class Batcher {
  private final Submissions submissions;
  private final RenderQueue queue;

  /** By position: the draw, or -1 for a command that makes none. */
  int[] drawOf = new int[0];

  /** By position, with one more entry for the end. */
  int[] firstIndex = new int[1];

  /** By position: an index into {@link #states}. */
  int[] stateOf = new int[0];

  final List<DrawState> states = new ArrayList<>();
  int[] indices = new int[0];

  int drawCount;
  int[] drawStart = new int[0];
  int[] drawEnd = new int[0];
  int[] drawCauses = new int[0];

  private int indexCount;
  private int pileVertices;
  private int pileIndices;

  /** The causes that have come up since the last draw began. */
  private int pending;

  /** The last command that drew, if it was of triangles. */
  private @Nullable TrianglesCommand previous;

  Batcher(Submissions submissions, RenderQueue queue) {
    this.submissions = submissions;
    this.queue = queue;
  }

  void batch(boolean depthTestFor2D) {
    reset();
    StateTracker tracker = new StateTracker(depthTestFor2D);
    QueueGroup groupOfState = null;
    for (int position = 0; position < submissions.count; position++) {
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
      stateOf[position] = states.size() - 1;
      firstIndex[position] = indexCount;
      drawOf[position] = -1;

      if (queue.boundaries[position] != 0) {
        flush(queue.boundaries[position]);
      }
      if (command instanceof TrianglesCommand triangles) {
        addToPile(position, triangles, submissions.firstVertex[slot]);
      } else if (command instanceof UnbatchedCommand unbatched) {
        runAlone(position, unbatched);
      }
    }
    firstIndex[submissions.count] = indexCount;
  }

  private void addToPile(int position, TrianglesCommand command, int firstVertex) {
    Triangles triangles = command.geometry();
    int count = triangles.count();
    boolean overflows =
        pileVertices + triangles.vertexCount() > Frame.VBO_SIZE
            || pileIndices + count > Frame.INDEX_VBO_SIZE;
    if (overflows && pileVertices > 0) {
      flush(BreakCause.BUFFER_FULL.bit());
    }
    pileVertices += triangles.vertexCount();
    pileIndices += count;

    if (previous != null) {
      pending |= differences(previous, command);
    }
    if (pending != 0 || drawCount == 0) {
      beginDraw(position);
    }
    join(position);
    previous = command;

    if (indexCount + count > indices.length) {
      indices = Arrays.copyOf(indices, (indexCount + count) * 3 / 2);
    }
    triangles.rebaseInto(indices, indexCount, firstVertex);
    indexCount += count;
  }

  private void runAlone(int position, UnbatchedCommand command) {
    flush(BreakCause.COMMAND_TYPE.bit());
    if (command.geometry() != null) {
      beginDraw(position);
      join(position);
      previous = null;
      pending = BreakCause.COMMAND_TYPE.bit();
    }
  }

  /** What would keep two triangle commands apart even as neighbours, as {@link BreakCause} bits. */
  static int differences(TrianglesCommand first, TrianglesCommand second) {
    int causes =
        first.skipsBatching() || second.skipsBatching() ? BreakCause.SKIP_BATCHING.bit() : 0;
    Material before = first.material();
    Material after = second.material();
    if (before.texture() != after.texture()) {
      causes |= BreakCause.TEXTURE.bit();
    }
    if (!before.blend().equals(after.blend())) {
      causes |= BreakCause.BLEND.bit();
    }
    if (before.state() != after.state()) {
      boolean sameProgram = before.program() == after.program();
      causes |= (sameProgram ? BreakCause.PROGRAM_STATE : BreakCause.PROGRAM).bit();
    }
    return causes;
  }

  private void flush(int causes) {
    pending |= causes;
    pileVertices = 0;
    pileIndices = 0;
  }

  private void beginDraw(int position) {
    drawStart[drawCount] = position;
    drawCauses[drawCount] = drawCount == 0 ? 0 : pending;
    drawCount++;
    pending = 0;
  }

  private void join(int position) {
    drawOf[position] = drawCount - 1;
    drawEnd[drawCount - 1] = position + 1;
  }

  private void reset() {
    if (drawOf.length < submissions.count) {
      int capacity = submissions.commands.length;
      drawOf = new int[capacity];
      firstIndex = new int[capacity + 1];
      stateOf = new int[capacity];
      drawStart = new int[capacity];
      drawEnd = new int[capacity];
      drawCauses = new int[capacity];
    }
    states.clear();
    drawCount = 0;
    indexCount = 0;
    previous = null;
    flush(0);
    pending = 0;
  }
}
