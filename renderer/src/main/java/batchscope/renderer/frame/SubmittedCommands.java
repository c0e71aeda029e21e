package batchscope.renderer.frame;

import static java.util.Objects.checkFromIndexSize;

import batchscope.renderer.command.GroupCommand;
import batchscope.renderer.command.QueueGroup;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.geometry.PlanarMatrix;
import batchscope.renderer.geometry.Triangles;
import batchscope.renderer.material.Material;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.joml.Matrix4x3fc;
import org.jspecify.annotations.Nullable;

/**
 * A frame's commands and MVs in the order of submission, one slot each. Sorting moves none of this:
 * it only orders slots. A slot that gets the same command as in the frame before costs a
 * comparison.
 */
final class SubmittedCommands {

  private static final int NEVER_MERGES = -1;

  int count;
  RenderCommand[] commands = new RenderCommand[0];
  MvTable mvs = new MvTable();
  final LookTable looks = new LookTable();

  /** The next slot of the same queue: for a GroupCommand, the one after its last member. */
  int[] next = new int[0];

  // What sorting and batching ask of a command, so that they need not visit the objects.
  float[] globalZ = new float[0];

  /** The {@link QueueGroup#bit} of each. */
  byte[] groups = new byte[0];

  final BitSet groupCommands = new BitSet();

  final MaterialTable materialTable = new MaterialTable();

  /** A number of the {@link #materialTable}, or its NONE for a command that does not draw. */
  int[] materials = new int[0];

  /** Neighbours merge if these are equal, and not negative. */
  int[] mergeKeys = new int[0];

  /** Null for a command that is not batched. */
  @Nullable Triangles[] triangles = new Triangles[0];

  private boolean[] isRectangle = new boolean[0];

  /** The first vertex of each slot, and one more entry for the end. */
  int[] firstVertex = new int[1];

  /** Grows whenever a slot's triangles have changed. */
  long geometryVersion;

  /** Whether every batched vertex has a z of 0, before its MV. */
  boolean trianglesAreFlat;

  private int countBefore;
  private boolean geometryChanged;
  private boolean hadLooks;
  private boolean changed = true;

  void begin(int expectedSlots) {
    if (expectedSlots > commands.length) {
      grow(expectedSlots);
    }
    count = 0;
    mvs.tilted.clear();
    looks.clear();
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
    if (planarMvs != mvs.planar || firstMv != firstSlot) {
      System.arraycopy(
          planarMvs,
          firstMv * PlanarMatrix.FLOATS,
          mvs.planar,
          firstSlot * PlanarMatrix.FLOATS,
          slots * PlanarMatrix.FLOATS);
    }
  }

  /** The table of MVs, with room for so many more slots. */
  float[] roomForMvs(int slots) {
    makeRoom(slots);
    return mvs.planar;
  }

  void showFrames(List<Triangles> flipBook, int[] frames, int[] colors, int first, int slots) {
    int firstSlot = checkFromIndexSize(count - slots, slots, count);
    for (int slot = firstSlot; slot < count; slot++) {
      if (!isRectangle[slot]) {
        throw new IllegalArgumentException(
            "only a single upright quad can take a flip-book's frame");
      }
    }
    looks.set(firstSlot, flipBook, frames, colors, first, slots);
  }

  /** The vertices that are drawn, but for their colours. Null for a command that is not batched. */
  @Nullable Triangles shape(int slot) {
    Triangles quad = looks.quad(slot);
    return quad == null ? triangles[slot] : quad;
  }

  /** The command as it is drawn. */
  RenderCommand command(int slot) {
    return looks.applyTo(commands[slot], slot);
  }

  private void replace(int slot, RenderCommand command) {
    RenderCommand old = commands[slot];
    commands[slot] = command;
    next[slot] = slot + 1;
    globalZ[slot] = command.order().globalZ();
    groups[slot] = command.order().group().bit();
    groupCommands.set(slot, command instanceof GroupCommand);
    Material material = command.material();
    int number = material == null ? MaterialTable.NONE : materialTable.acquire(material);
    if (old != null) {
      materialTable.release(materials[slot]);
    }
    materials[slot] = number;
    TrianglesCommand batched = command instanceof TrianglesCommand t ? t : null;
    mergeKeys[slot] =
        batched == null || batched.skipsBatching() ? NEVER_MERGES : materialTable.mergesAs(number);
    Triangles own = batched == null ? null : batched.geometry();
    if (triangles[slot] != own) {
      triangles[slot] = own;
      isRectangle[slot] = own != null && own.isRectangle();
      geometryChanged = true;
    }
    changed = true;
  }

  void endGroup(int slot) {
    changed |= next[slot] != count;
    next[slot] = count;
  }

  /** Ends the frame. Returns whether its commands or groups differ from the previous frame's. */
  boolean end() {
    boolean differs = changed || count != countBefore;
    // An abandoned recording may have gone further than the last finished one.
    for (int slot = count; slot < commands.length && commands[slot] != null; slot++) {
      commands[slot] = null;
      triangles[slot] = null;
      isRectangle[slot] = false;
      materialTable.release(materials[slot]);
    }
    if (geometryChanged || count != countBefore) {
      layOutVertices();
    }
    if (hadLooks || !looks.isEmpty()) {
      geometryVersion++;
    }
    hadLooks = !looks.isEmpty();
    countBefore = count;
    changed = false;
    return differs;
  }

  private void layOutVertices() {
    trianglesAreFlat = true;
    for (int slot = 0; slot < count; slot++) {
      Triangles own = triangles[slot];
      trianglesAreFlat &= own == null || own.isFlat();
      firstVertex[slot + 1] = firstVertex[slot] + (own == null ? 0 : own.vertexCount());
    }
    geometryVersion++;
    geometryChanged = false;
  }

  /** Reserves {@code slots} slots, and returns the index of the first. */
  private int reserve(int slots) {
    makeRoom(slots);
    count += slots;
    return count - slots;
  }

  private void makeRoom(int slots) {
    if (count + slots > commands.length) {
      grow(Math.max(count + slots, commands.length + commands.length / 2));
    }
  }

  private void grow(int capacity) {
    commands = Arrays.copyOf(commands, capacity);
    next = Arrays.copyOf(next, capacity);
    globalZ = Arrays.copyOf(globalZ, capacity);
    groups = Arrays.copyOf(groups, capacity);
    materials = Arrays.copyOf(materials, capacity);
    mergeKeys = Arrays.copyOf(mergeKeys, capacity);
    isRectangle = Arrays.copyOf(isRectangle, capacity);
    triangles = Arrays.copyOf(triangles, capacity);
    firstVertex = Arrays.copyOf(firstVertex, capacity + 1);
    mvs = mvs.copy(capacity);
  }
}
