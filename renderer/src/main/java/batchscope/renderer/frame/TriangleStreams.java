package batchscope.renderer.frame;

import batchscope.renderer.geometry.PlanarMatrix;
import batchscope.renderer.geometry.Triangles;
import java.util.BitSet;
import org.joml.Matrix4x3f;

/**
 * Writes out the vertices and indices of a frame's triangle commands, for a back end to upload.
 *
 * <p>They follow from the commands and MVs alone, so no frame stores them: they pass through one
 * small piece of memory, which stays in the processor's cache. Vertices are in the order of
 * submission, and only the indices are in the order of execution.
 */
public final class TriangleStreams {
  /** Takes one stream, in pieces. */
  public interface Sink {
    /** Starts the stream afresh, and announces how many numbers it has. */
    void begin(int length);

    /** The next {@code length} lie at the start of {@code piece}, which is reused afterwards. */
    void add(int[] piece, int length);

    void add(float[] piece, int length);
  }

  private static final int COMMANDS_A_PIECE = 512;

  private final Matrix4x3f tiltedMv = new Matrix4x3f();
  private int[] piece = new int[0];
  private float[] positions = new float[0];

  /**
   * The position of each vertex, times its command's MV. They change with every recording.
   *
   * @return the numbers for each: x and y, and z too unless it is 0 in the whole frame
   */
  public int positions(Frame frame, Sink sink) {
    SubmittedCommands slots = frame.submissions;
    if (slots.trianglesAreFlat && slots.mvs.tilted.isEmpty() && positions(slots, sink, false)) {
      return 2;
    }
    positions(slots, sink, true);
    return 3;
  }

  /** Gives up, and returns false, at an MV that needs the z which it was to leave out. */
  private boolean positions(SubmittedCommands slots, Sink sink, boolean withZ) {
    int components = withZ ? 3 : 2;
    sink.begin(slots.firstVertex[slots.count] * components);
    for (int first = 0; first < slots.count; first += COMMANDS_A_PIECE) {
      int end = Math.min(first + COMMANDS_A_PIECE, slots.count);
      int length = (slots.firstVertex[end] - slots.firstVertex[first]) * components;
      if (positions.length < length) {
        positions = new float[length + length / 2];
      }
      if (placePlanar(slots, first, end, positions, withZ) && !withZ) {
        return false;
      }
      placeTilted(slots, first, end);
      sink.add(positions, length);
    }
    return true;
  }

  /** Returns whether any MV moves its vertices along z. */
  private static boolean placePlanar(
      SubmittedCommands slots, int first, int end, float[] target, boolean withZ) {
    float[] mvs = slots.mvs.planar;
    int depths = 0;
    int at = 0;
    for (int slot = first; slot < end; slot++) {
      Triangles triangles = slots.triangles[slot];
      if (triangles != null) {
        at = triangles.writePositions(target, at, mvs, slot * PlanarMatrix.FLOATS, withZ);
        depths |= Float.floatToRawIntBits(mvs[slot * PlanarMatrix.FLOATS + PlanarMatrix.Z]);
      }
    }
    return depths != 0;
  }

  private void placeTilted(SubmittedCommands slots, int first, int end) {
    BitSet tilted = slots.mvs.tilted;
    for (int slot = tilted.nextSetBit(first);
        slot >= 0 && slot < end;
        slot = tilted.nextSetBit(slot + 1)) {
      Triangles triangles = slots.triangles[slot];
      if (triangles != null) {
        int at = (slots.firstVertex[slot] - slots.firstVertex[first]) * 3;
        triangles.writePositions(positions, at, slots.mvs.get(slot, tiltedMv));
      }
    }
  }

  /** The colour, u and v of each vertex. They change with {@link Frame#geometryVersion}. */
  public void colorsAndUvs(Frame frame, Sink sink) {
    SubmittedCommands slots = frame.submissions;
    sink.begin(frame.vertexCount() * Triangles.COLOR_UV_INTS);
    for (int first = 0; first < slots.count; first += COMMANDS_A_PIECE) {
      int end = Math.min(first + COMMANDS_A_PIECE, slots.count);
      int[] target =
          pieceOf((slots.firstVertex[end] - slots.firstVertex[first]) * Triangles.COLOR_UV_INTS);
      int at = 0;
      for (int slot = first; slot < end; slot++) {
        Triangles triangles = slots.triangles[slot];
        if (triangles != null) {
          at = triangles.writeColorsAndUvs(target, at);
        }
      }
      sink.add(target, at);
    }
  }

  /**
   * The indices of the commands as they are executed. They change with {@link Frame#orderVersion}.
   */
  public void indices(Frame frame, Sink sink) {
    SubmittedCommands slots = frame.submissions;
    int[] order = frame.queue.slots;
    sink.begin(frame.firstIndex(slots.count));
    for (int first = 0; first < slots.count; first += COMMANDS_A_PIECE) {
      int end = Math.min(first + COMMANDS_A_PIECE, slots.count);
      int[] target = pieceOf(frame.firstIndex(end) - frame.firstIndex(first));
      int at = 0;
      for (int command = first; command < end; command++) {
        int slot = order[command];
        Triangles triangles = slots.triangles[slot];
        if (triangles != null) {
          at = triangles.writeIndices(target, at, slots.firstVertex[slot]);
        }
      }
      sink.add(target, at);
    }
  }

  private int[] pieceOf(int ints) {
    if (piece.length < ints) {
      piece = new int[ints + ints / 2];
    }
    return piece;
  }
}
