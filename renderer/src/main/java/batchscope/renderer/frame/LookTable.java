package batchscope.renderer.frame;

import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.geometry.Triangles;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The quad and the colour that some slots show in place of their command's own. They are numbers,
 * since storing a reference for each sprite in each frame would keep the garbage collector busy.
 */
final class LookTable {
  private static final int OWN = 0;

  /** Each slot's place in {@link #quads}, or {@link #OWN}. It is empty until a look is given. */
  private int[] quadOf = new int[0];

  private int[] colors = new int[0];

  /** The frames of this recording's flip-books, each book once, from index 1 on. */
  private Triangles[] quads = new Triangles[1];

  private int quadCount = 1;
  private final IdentityHashMap<List<Triangles>, Integer> starts = new IdentityHashMap<>();

  boolean isEmpty() {
    return quadCount == 1;
  }

  void clear() {
    if (!isEmpty()) {
      Arrays.fill(quadOf, OWN);
      Arrays.fill(quads, null);
      quadCount = 1;
      starts.clear();
    }
  }

  /** Gives {@code count} slots the frames and colours from index {@code first} on. */
  void set(
      int firstSlot,
      List<Triangles> flipBook,
      int[] frames,
      int[] newColors,
      int first,
      int count) {
    reserve(firstSlot + count);
    int start = startOf(flipBook);
    int lastFrame = flipBook.size() - 1;
    System.arraycopy(frames, first, quadOf, firstSlot, count);
    // In place and without branches, this loop is SIMD code. A frame out of range sets the sign.
    int signs = 0;
    for (int slot = firstSlot; slot < firstSlot + count; slot++) {
      signs |= quadOf[slot] | (lastFrame - quadOf[slot]);
      quadOf[slot] += start;
    }
    if (signs < 0) {
      Arrays.fill(quadOf, firstSlot, firstSlot + count, OWN);
      throw new IndexOutOfBoundsException(
          "a frame is not among the flip-book's " + flipBook.size());
    }
    System.arraycopy(newColors, first, colors, firstSlot, count);
  }

  private int startOf(List<Triangles> flipBook) {
    Integer known = starts.get(flipBook);
    if (known != null) {
      return known;
    }
    if (quads.length < quadCount + flipBook.size()) {
      quads = Arrays.copyOf(quads, 2 * (quadCount + flipBook.size()));
    }
    for (int frame = 0; frame < flipBook.size(); frame++) {
      if (!flipBook.get(frame).isRectangle()) {
        throw new IllegalArgumentException("a flip-book's frame must be a single upright quad");
      }
      quads[quadCount + frame] = flipBook.get(frame);
    }
    starts.put(flipBook, quadCount);
    quadCount += flipBook.size();
    return quadCount - flipBook.size();
  }

  private void reserve(int slots) {
    if (quadOf.length < slots) {
      quadOf = Arrays.copyOf(quadOf, slots + slots / 2);
      colors = Arrays.copyOf(colors, quadOf.length);
    }
  }

  /** Null if the slot shows its command's own vertices. */
  @Nullable Triangles quad(int slot) {
    return slot < quadOf.length ? quads[quadOf[slot]] : null;
  }

  /** For a slot that has a {@link #quad}. */
  int color(int slot) {
    return colors[slot];
  }

  /** The command as it is drawn in a slot. */
  RenderCommand applyTo(RenderCommand command, int slot) {
    Triangles quad = quad(slot);
    return quad == null
        ? command
        : ((TrianglesCommand) command)
            .withGeometry(quad.map(vertex -> vertex.withColor(color(slot))));
  }

  LookTable copy() {
    LookTable copy = new LookTable();
    if (!isEmpty()) {
      copy.quadOf = quadOf.clone();
      copy.colors = colors.clone();
      copy.quads = quads.clone();
      copy.quadCount = quadCount;
    }
    return copy;
  }
}
