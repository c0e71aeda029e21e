package batchscope.renderer.frame;

import static java.util.Objects.requireNonNull;

import batchscope.renderer.command.CustomCommand;
import batchscope.renderer.command.QueueGroup;
import batchscope.renderer.command.UnbatchedCommand;
import batchscope.renderer.geometry.Triangles;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.ProgramState;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Merges a sorted frame's commands into draws by the engine's rules, and notes why each draw began.
 *
 * <p>The engine uploads a pile of triangles whenever it flushes. Here the whole frame shares one
 * buffer, so the pile is only counted, to end draws where the engine does.
 */
final class Batcher {
  private final Submissions submissions;
  private final VertexStore vertices;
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

  /** The program state of each run of draws that share one. */
  final List<ProgramState> programStates = new ArrayList<>();

  /** By draw: an index into {@link #programStates}. */
  int[] drawProgramState = new int[0];

  private int indexCount;
  private int pileVertices;
  private int pileIndices;

  /** The causes that have come up since the last draw began. */
  private int pending;

  /** The slot of the last command that drew, if it was of triangles; else -1. */
  private int previous;

  Batcher(Submissions submissions, VertexStore vertices, RenderQueue queue) {
    this.vertices = vertices;
    this.submissions = submissions;
    this.queue = queue;
  }

  void batch(boolean depthTestFor2D) {
    reset();
    StateTracker tracker = new StateTracker(depthTestFor2D);
    QueueGroup groupOfState = null;
    for (int position = 0; position < submissions.count; position++) {
      int slot = queue.slots[position];
      Triangles triangles = submissions.triangles[slot];
      QueueGroup group = submissions.groups[slot];
      if (triangles == null && submissions.commands[slot] instanceof CustomCommand custom) {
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
      if (triangles != null) {
        addToPile(position, slot, triangles);
      } else if (submissions.commands[slot] instanceof UnbatchedCommand unbatched) {
        runAlone(position, unbatched);
      }
    }
    firstIndex[submissions.count] = indexCount;
  }

  private void addToPile(int position, int slot, Triangles triangles) {
    int count = triangles.count();
    boolean overflows =
        pileVertices + triangles.vertexCount() > Frame.VBO_SIZE
            || pileIndices + count > Frame.INDEX_VBO_SIZE;
    if (overflows && pileVertices > 0) {
      flush(BreakCause.BUFFER_FULL.bit());
    }
    pileVertices += triangles.vertexCount();
    pileIndices += count;

    Material material = requireNonNull(submissions.materials[slot]);
    if (previous >= 0) {
      boolean skips = submissions.skipsBatching[previous] || submissions.skipsBatching[slot];
      pending |= differences(requireNonNull(submissions.materials[previous]), material, skips);
    }
    if (pending != 0 || drawCount == 0) {
      beginDraw(position, material);
    }
    join(position);
    previous = slot;

    if (indexCount + count > indices.length) {
      indices = Arrays.copyOf(indices, (indexCount + count) * 3 / 2);
    }
    triangles.rebaseInto(indices, indexCount, vertices.firstVertex[slot]);
    indexCount += count;
  }

  private void runAlone(int position, UnbatchedCommand command) {
    flush(BreakCause.COMMAND_TYPE.bit());
    Material material = command.material();
    if (material != null) {
      beginDraw(position, material);
      join(position);
      previous = -1;
      pending = BreakCause.COMMAND_TYPE.bit();
    }
  }

  /** What would keep two triangle commands apart even as neighbours, as {@link BreakCause} bits. */
  static int differences(Material before, Material after, boolean eitherSkipsBatching) {
    int causes = eitherSkipsBatching ? BreakCause.SKIP_BATCHING.bit() : 0;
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

  private void beginDraw(int position, Material material) {
    if (drawCount == 0 || programStates.get(programStates.size() - 1) != material.state()) {
      programStates.add(material.state());
    }
    drawProgramState[drawCount] = programStates.size() - 1;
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
      drawProgramState = new int[capacity];
    }
    states.clear();
    programStates.clear();
    drawCount = 0;
    indexCount = 0;
    previous = -1;
    flush(0);
    pending = 0;
  }
}
