package batchscope.renderer.frame;

import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.geometry.Triangles;
import batchscope.renderer.geometry.Vertex;
import java.util.Arrays;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;

/**
 * A frame's commands in the order of submission, one slot each, with their transformed vertices.
 * Sorting moves none of this: it only orders slots and indices.
 */
final class Submissions {
  static final int MV_FLOATS = 12;

  int count;
  RenderCommand[] commands = new RenderCommand[0];
  int[] firstVertex = new int[0];

  /** For a GroupCommand, the slot after its last member. */
  int[] groupEnd = new int[0];

  int vertexCount;
  int[] vertices = new int[0];

  private float[] mvs = new float[0];
  private int countBefore;
  private boolean changed = true;

  void begin() {
    countBefore = count;
    count = 0;
    vertexCount = 0;
  }

  int add(RenderCommand command, Matrix4x3fc mv) {
    int slot = count++;
    if (slot == commands.length) {
      grow();
    }
    // Besides noticing change, the test spares a steady frame the collector's write barrier.
    if (commands[slot] != command) {
      commands[slot] = command;
      changed = true;
    }
    mv.get(mvs, slot * MV_FLOATS);
    firstVertex[slot] = vertexCount;
    if (command instanceof TrianglesCommand batched) {
      append(batched.geometry(), mv);
    }
    return slot;
  }

  private void append(Triangles triangles, Matrix4x3fc mv) {
    int first = vertexCount;
    vertexCount += triangles.vertexCount();
    if (vertexCount * Vertex.WORDS > vertices.length) {
      vertices = Arrays.copyOf(vertices, (vertexCount + vertexCount / 2) * Vertex.WORDS);
    }
    triangles.transformInto(vertices, first, mv);
  }

  void endGroup(int slot) {
    changed |= groupEnd[slot] != count;
    groupEnd[slot] = count;
  }

  /** Ends the frame. True unless it holds the very commands and groups of the one before. */
  boolean end() {
    boolean differs = changed || count != countBefore;
    if (count < countBefore) {
      Arrays.fill(commands, count, countBefore, null);
    }
    changed = false;
    return differs;
  }

  Matrix4x3f mv(int slot, Matrix4x3f result) {
    return result.set(mvs, slot * MV_FLOATS);
  }

  float[] copyOfMvs() {
    return Arrays.copyOf(mvs, count * MV_FLOATS);
  }

  /** The z of the MV's origin, which grows towards the camera. */
  float z(int slot) {
    return mvs[slot * MV_FLOATS + MV_FLOATS - 1];
  }

  private void grow() {
    int capacity = Math.max(16, commands.length + commands.length / 2);
    commands = Arrays.copyOf(commands, capacity);
    firstVertex = Arrays.copyOf(firstVertex, capacity);
    groupEnd = Arrays.copyOf(groupEnd, capacity);
    mvs = Arrays.copyOf(mvs, capacity * MV_FLOATS);
  }
}
