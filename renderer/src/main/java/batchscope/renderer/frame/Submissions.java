package batchscope.renderer.frame;

import batchscope.renderer.command.QueueGroup;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.geometry.Planar;
import batchscope.renderer.geometry.Triangles;
import batchscope.renderer.material.Material;
import java.util.Arrays;
import org.joml.Matrix4x3fc;
import org.jspecify.annotations.Nullable;

/**
 * A frame's commands and MVs in the order of submission, one slot each. Sorting moves none of this:
 * it only orders slots. A slot that gets the same command as in the frame before costs a
 * comparison.
 */
final class Submissions {
  int count;
  RenderCommand[] commands = new RenderCommand[0];
  Transforms mvs = new Transforms();

  /** The next slot of the same queue: for a GroupCommand, the one after its last member. */
  int[] next = new int[0];

  // What sorting and batching ask of a command, so that they need not visit the objects.
  float[] globalZ = new float[0];
  QueueGroup[] groups = new QueueGroup[0];
  @Nullable Material[] materials = new Material[0];
  boolean[] skipsBatching = new boolean[0];

  /** Null for a command that is not batched. */
  @Nullable Triangles[] triangles = new Triangles[0];

  private int countBefore;
  private boolean changed = true;

  void begin() {
    count = 0;
    mvs.tilted.clear();
  }

  int add(RenderCommand command, Matrix4x3fc mv) {
    int slot = reserve(1);
    if (commands[slot] != command) {
      replace(slot, command);
    }
    mvs.set(slot, mv);
    return slot;
  }

  void addAll(TrianglesCommand[] added, int first, float[] planarMvs, int firstMv, int slots) {
    int firstSlot = reserve(slots);
    RenderCommand[] kept = commands;
    for (int i = 0; i < slots; i++) {
      if (kept[firstSlot + i] != added[first + i]) {
        replace(firstSlot + i, added[first + i]);
      }
    }
    System.arraycopy(
        planarMvs,
        firstMv * Planar.FLOATS,
        mvs.planar,
        firstSlot * Planar.FLOATS,
        slots * Planar.FLOATS);
  }

  private void replace(int slot, RenderCommand command) {
    TrianglesCommand batched = command instanceof TrianglesCommand t ? t : null;
    commands[slot] = command;
    next[slot] = slot + 1;
    globalZ[slot] = command.order().globalZ();
    update(groups, slot, command.order().group());
    update(materials, slot, command.material());
    skipsBatching[slot] = batched != null && batched.skipsBatching();
    update(triangles, slot, batched == null ? null : batched.geometry());
    changed = true;
  }

  /** Storing a reference, even the same one, has the collector scan that part of the array. */
  private static <T> void update(@Nullable T[] column, int slot, @Nullable T value) {
    if (column[slot] != value) {
      column[slot] = value;
    }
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
    countBefore = count;
    changed = false;
    return differs;
  }

  /** Takes so many slots, and returns the first. */
  private int reserve(int slots) {
    count += slots;
    if (count > commands.length) {
      grow(Math.max(count, commands.length + commands.length / 2));
    }
    return count - slots;
  }

  private void grow(int capacity) {
    commands = Arrays.copyOf(commands, capacity);
    next = Arrays.copyOf(next, capacity);
    globalZ = Arrays.copyOf(globalZ, capacity);
    groups = Arrays.copyOf(groups, capacity);
    materials = Arrays.copyOf(materials, capacity);
    skipsBatching = Arrays.copyOf(skipsBatching, capacity);
    triangles = Arrays.copyOf(triangles, capacity);
    mvs = mvs.copy(capacity);
  }
}
