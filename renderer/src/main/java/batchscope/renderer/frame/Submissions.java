package batchscope.renderer.frame;

import batchscope.renderer.command.QueueGroup;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.geometry.Planar;
import batchscope.renderer.geometry.Triangles;
import batchscope.renderer.geometry.Vertex;
import batchscope.renderer.material.Material;
import java.util.Arrays;
import org.joml.Matrix4x3fc;
import org.jspecify.annotations.Nullable;

/**
 * A frame's commands in the order of submission, one slot each, with their transformed vertices.
 * Sorting moves none of this: it only orders slots and indices. A slot that gets the same command
 * as in the frame before keeps all that does not depend on the MV.
 */
final class Submissions {

  private static final int NOT_WRITTEN = -1;

  int count;
  RenderCommand[] commands = new RenderCommand[0];
  int[] firstVertex = new int[0];

  /** The next slot of the same queue: for a GroupCommand, the one after its last member. */
  int[] next = new int[0];

  // What sorting and batching ask of a command, so that they need not visit the objects.
  float[] globalZ = new float[0];
  QueueGroup[] groups = new QueueGroup[0];
  @Nullable Material[] materials = new Material[0];
  boolean[] skipsBatching = new boolean[0];

  /** Null for a command that is not batched. */
  @Nullable Triangles[] triangles = new Triangles[0];

  int vertexCount;
  int[] vertices = new int[0];

  Transforms mvs = new Transforms();

  private final Planar planarPart = new Planar();
  private int countBefore;
  private boolean changed = true;
  private boolean recording;

  void begin() {
    if (recording) {
      // A recording that was abandoned may have overwritten the vertices of later slots.
      Arrays.fill(commands, null);
    }
    recording = true;
    countBefore = count;
    count = 0;
    vertexCount = 0;
  }

  int add(RenderCommand command, Planar mv) {
    int slot = count++;
    if (slot == commands.length) {
      grow();
    }
    if (commands[slot] != command) {
      replace(slot, command);
    }
    mvs.set(slot, mv);
    Triangles batched = triangles[slot];
    if (batched != null) {
      int first = vertexCount;
      vertexCount += batched.vertexCount();
      if (firstVertex[slot] != first) {
        copyVertices(slot, batched, first);
      }
      batched.placeIn(vertices, first, mv);
    }
    return slot;
  }

  int add(RenderCommand command, Matrix4x3fc mv) {
    planarPart.setAxes(mv.m00(), mv.m01(), mv.m10(), mv.m11());
    int slot = add(command, planarPart.setOrigin(mv.m30(), mv.m31(), mv.m32()));
    if (Transforms.tilts(mv)) {
      mvs.setTilt(slot, mv);
      Triangles batched = triangles[slot];
      if (batched != null) {
        batched.placeIn(vertices, firstVertex[slot], mv);
      }
    }
    return slot;
  }

  private void replace(int slot, RenderCommand command) {
    TrianglesCommand batched = command instanceof TrianglesCommand t ? t : null;
    commands[slot] = command;
    next[slot] = slot + 1;
    globalZ[slot] = command.order().globalZ();
    groups[slot] = command.order().group();
    materials[slot] = command.material();
    skipsBatching[slot] = batched != null && batched.skipsBatching();
    triangles[slot] = batched == null ? null : batched.geometry();
    firstVertex[slot] = NOT_WRITTEN;
    changed = true;
  }

  /** Colours and UVs are written once, and stay for as long as the command keeps its place. */
  private void copyVertices(int slot, Triangles batched, int first) {
    if (vertexCount * Vertex.WORDS > vertices.length) {
      vertices = Arrays.copyOf(vertices, (vertexCount + vertexCount / 2) * Vertex.WORDS);
    }
    batched.copyInto(vertices, first);
    firstVertex[slot] = first;
  }

  void endGroup(int slot) {
    changed |= next[slot] != count;
    next[slot] = count;
  }

  /** Ends the frame. True unless it holds the very commands and groups of the one before. */
  boolean end() {
    boolean differs = changed || count != countBefore;
    if (count < countBefore) {
      Arrays.fill(commands, count, countBefore, null);
      Arrays.fill(materials, count, countBefore, null);
      Arrays.fill(triangles, count, countBefore, null);
    }
    changed = false;
    recording = false;
    return differs;
  }

  private void grow() {
    int capacity = Math.max(16, commands.length + commands.length / 2);
    commands = Arrays.copyOf(commands, capacity);
    firstVertex = Arrays.copyOf(firstVertex, capacity);
    next = Arrays.copyOf(next, capacity);
    globalZ = Arrays.copyOf(globalZ, capacity);
    groups = Arrays.copyOf(groups, capacity);
    materials = Arrays.copyOf(materials, capacity);
    skipsBatching = Arrays.copyOf(skipsBatching, capacity);
    triangles = Arrays.copyOf(triangles, capacity);

    mvs = mvs.copy(capacity);
  }
}
