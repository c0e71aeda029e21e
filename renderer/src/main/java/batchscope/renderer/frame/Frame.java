package batchscope.renderer.frame;

import static java.util.Objects.checkIndex;
import static java.util.Objects.requireNonNull;

import batchscope.renderer.command.CommandType;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.geometry.Vertex;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Program;
import batchscope.renderer.material.Uniform;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Matrix4x3f;

/**
 * Everything that one frame draws, as plain data: the back end executes it, and the inspector reads
 * it. A <i>command</i> is named by its index in the order of execution, and a draw by its own.
 *
 * <p>A frame changes only while a {@link FrameRecorder} records into it. A game reuses one frame on
 * one thread; to hand a frame to another thread, record the next into a new one.
 */
public final class Frame {
  /** The most vertices that the engine piles up before it flushes. */
  public static final int VBO_SIZE = 65_536;

  /** The most indices that the engine piles up before it flushes. */
  public static final int INDEX_VBO_SIZE = VBO_SIZE * 6 / 4;

  final Submissions submissions = new Submissions();
  private final VertexStore vertices = new VertexStore(submissions);
  private final RenderQueue queue = new RenderQueue(submissions);
  private final Batcher batcher = new Batcher(submissions, vertices, queue);
  private final List<Map<String, Uniform>> uniforms = new ArrayList<>();
  private FrameSetup setup = FrameSetup.of(1, 1);
  private long version;
  private long orderVersion;

  /** Sorts and batches what was submitted, unless the last result still holds. */
  void finish(FrameSetup newSetup) {
    boolean changed = submissions.end();
    if (changed) {
      vertices.layOut();
    }
    vertices.transform();
    if (changed || queue.sortsByDepth() || newSetup.depthTest() != setup.depthTest()) {
      queue.sort();
      batcher.batch(newSetup.depthTest());
      orderVersion++;
    }
    setup = newSetup;
    version++;
    uniforms.clear();
    for (int i = 0; i < batcher.programStates.size(); i++) {
      uniforms.add(batcher.programStates.get(i).uniforms());
    }
  }

  /** A cheap copy, which stays as it is while this frame is recorded into again. */
  public FrameSnapshot snapshot() {
    return new FrameSnapshot(setup, submissions, uniforms);
  }

  /** Replaces the uniforms, for a frame that is recorded again after its states changed. */
  void restoreUniforms(List<Map<String, Uniform>> recorded) {
    uniforms.clear();
    uniforms.addAll(recorded);
  }

  public FrameSetup setup() {
    return setup;
  }

  /** Grows with each recording. */
  public long version() {
    return version;
  }

  /** Grows with each recording that may have changed the order, the draws or the indices. */
  public long orderVersion() {
    return orderVersion;
  }

  public int commandCount() {
    return submissions.count;
  }

  public RenderCommand command(int command) {
    return submissions.commands[submissionIndex(command)];
  }

  /** Whether it is a triangle command, whose vertices and indices are in the frame's own arrays. */
  public boolean isBatched(int command) {
    return submissions.triangles[submissionIndex(command)] != null;
  }

  /** Node to world, without the camera. */
  public Matrix4x3f mv(int command, Matrix4x3f result) {
    return submissions.mvs.get(submissionIndex(command), result);
  }

  /** The command's place in the order in which the scene issued it. */
  public int submissionIndex(int command) {
    return queue.slots[checkIndex(command, commandCount())];
  }

  /** All commands, in the order in which the scene issued them. */
  public int[] submissionOrder() {
    int[] order = new int[commandCount()];
    for (int command = 0; command < order.length; command++) {
      order[submissionIndex(command)] = command;
    }
    return order;
  }

  /** The GroupCommand whose queue holds the command, or -1 for the frame's own queue. */
  public int enclosingGroup(int command) {
    return queue.enclosing[checkIndex(command, commandCount())];
  }

  public DrawState state(int command) {
    return batcher.states.get(batcher.stateOf[checkIndex(command, commandCount())]);
  }

  /** The draw that holds the command, or -1 if it makes none. */
  public int drawOf(int command) {
    return batcher.drawOf[checkIndex(command, commandCount())];
  }

  public int drawCount() {
    return batcher.drawCount;
  }

  public Draw draw(int draw) {
    int end = drawEnd(draw);
    int start = batcher.drawStart[draw];
    RenderCommand first = command(start);
    boolean batched = first instanceof TrianglesCommand;
    return new Draw(
        draw,
        start,
        end,
        batched ? CommandType.TRIANGLES : first.type(),
        batched ? firstIndex(end) - firstIndex(start) : requireNonNull(first.geometry()).count(),
        BreakCause.setOf(batcher.drawCauses[draw]));
  }

  /** A view of all draws, each made when it is asked for. */
  public List<Draw> draws() {
    return new AbstractList<>() {
      @Override
      public Draw get(int index) {
        return draw(index);
      }

      @Override
      public int size() {
        return drawCount();
      }
    };
  }

  /** {@link Draw#end}, without making a {@link Draw}. */
  public int drawEnd(int draw) {
    return batcher.drawEnd[checkIndex(draw, drawCount())];
  }

  /** What the whole batch is drawn with: the material of its last command. */
  public Material drawMaterial(int draw) {
    return requireNonNull(submissions.materials[queue.slots[drawEnd(draw) - 1]]);
  }

  /** The values that the draw's program state had when the frame was recorded. */
  public Map<String, Uniform> drawUniforms(int draw) {
    return uniforms.get(batcher.drawProgramState[checkIndex(draw, drawCount())]);
  }

  /** What would keep two triangle commands apart even if they were neighbours. */
  public static Set<BreakCause> differences(TrianglesCommand first, TrianglesCommand second) {
    boolean skips = first.skipsBatching() || second.skipsBatching();
    return BreakCause.setOf(Batcher.differences(first.material(), second.material(), skips));
  }

  /** The vertices of all triangle commands. */
  public int vertexCount() {
    return vertices.vertexCount;
  }

  /**
   * The transformed vertices, {@link Vertex#WORDS} words each, for a back end to upload. This is
   * the frame's own array, which may be longer than its content: do not write to it.
   */
  public int[] vertexWords() {
    return vertices.words;
  }

  /** The indices of all triangle commands in the order of execution, on the same terms. */
  public int[] indices() {
    return batcher.indices;
  }

  /** Where a command's indices begin; for {@link #commandCount}, where the last ones end. */
  public int firstIndex(int command) {
    return batcher.firstIndex[checkIndex(command, commandCount() + 1)];
  }

  /** Whether any draw's program uses the time. */
  public boolean readsClock() {
    return IntStream.range(0, drawCount())
        .mapToObj(draw -> drawMaterial(draw).program())
        .distinct()
        .anyMatch(Program::readsClock);
  }
}
