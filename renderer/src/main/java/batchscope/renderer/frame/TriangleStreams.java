package batchscope.renderer.frame;

import static java.util.Objects.requireNonNull;

import batchscope.renderer.geometry.PlanarMatrix;
import batchscope.renderer.geometry.Triangles;
import java.util.BitSet;
import java.util.stream.Stream;
import org.joml.Matrix4x3f;
import org.jspecify.annotations.Nullable;

/**
 * Writes out the vertices and indices of a frame's triangle commands, for a back end to upload.
 *
 * <p>They follow from the commands and MVs alone, so no frame stores them: they pass through pieces
 * of memory, one for each core that helps, which for sprites stay in its cache. Vertices are in the
 * order of submission, and only the indices are in the order of execution.
 */
public final class TriangleStreams {
  /** Takes one stream, in pieces that come in any order and on several threads at once. */
  public interface Sink {
    /** Starts the stream afresh, and announces how many numbers it has. */
    void begin(int length);

    /**
     * The {@code length} from {@code at} on lie at the start of {@code piece}, which is reused
     * afterwards.
     */
    void put(int at, int[] piece, int length);

    void put(int at, float[] piece, int length);

    /** Returns false if the stream was lost, and must be written again. */
    boolean end();
  }

  private final ParallelLoop positionLoop = new ParallelLoop(this::writePositions);
  private final ParallelLoop colorLoop = new ParallelLoop(this::writeColorsAndUvs);
  private final ParallelLoop indexLoop = new ParallelLoop(this::writeIndices);
  private final int[][] intPieces = new int[ParallelLoop.WORKERS][0];
  private final float[][] floatPieces = new float[ParallelLoop.WORKERS][0];

  private final Matrix4x3f[] tiltedMvs =
      Stream.generate(Matrix4x3f::new).limit(ParallelLoop.WORKERS).toArray(Matrix4x3f[]::new);

  // The stream that is being written.
  private @Nullable Frame frame;
  private @Nullable Sink sink;
  private boolean withZ;
  private volatile boolean needsZ;

  /**
   * The position of each vertex, times its command's MV. They change with every recording.
   *
   * @return how many numbers each has: x and y, and z too unless it is 0 in the whole frame
   */
  public int positions(Frame from, Sink to) {
    SubmittedCommands slots = from.submissions;
    needsZ = !slots.trianglesAreFlat || !slots.mvs.tilted.isEmpty();
    // Only writing them shows whether an MV has a z, and most frames have none.
    do {
      withZ = needsZ;
      write(positionLoop, from, to, from.vertexCount() * components());
    } while (withZ != needsZ);
    return components();
  }

  /** The colour, u and v of each vertex. They change with {@link Frame#geometryVersion}. */
  public void colorsAndUvs(Frame from, Sink to) {
    write(colorLoop, from, to, from.vertexCount() * Triangles.COLOR_UV_INTS);
  }

  /**
   * The indices of the commands as they are executed. They change with {@link Frame#orderVersion}.
   */
  public void indices(Frame from, Sink to) {
    write(indexLoop, from, to, from.firstIndex(from.commandCount()));
  }

  private void write(ParallelLoop loop, Frame from, Sink to, int length) {
    frame = from;
    sink = to;
    boolean arrived = false;
    while (!arrived) {
      to.begin(length);
      try {
        loop.run(from.commandCount());
      } finally {
        arrived = to.end();
      }
    }
    frame = null;
  }

  private int components() {
    return withZ ? 3 : 2;
  }

  private void writePositions(int worker, int first, int end) {
    if (needsZ && !withZ) {
      return;
    }
    SubmittedCommands slots = requireNonNull(frame).submissions;
    int length = (slots.firstVertex[end] - slots.firstVertex[first]) * components();
    if (floatPieces[worker].length < length) {
      floatPieces[worker] = new float[length + length / 2];
    }
    float[] piece = floatPieces[worker];
    if (placePlanar(slots, first, end, piece, withZ) && !withZ) {
      needsZ = true;
    }
    placeTilted(slots, first, end, piece, tiltedMvs[worker]);
    requireNonNull(sink).put(slots.firstVertex[first] * components(), piece, length);
  }

  /** Returns whether any MV moves its vertices along z. */
  private static boolean placePlanar(
      SubmittedCommands slots, int first, int end, float[] target, boolean withZ) {
    float[] mvs = slots.mvs.planar;
    int depths = 0;
    int at = 0;
    for (int slot = first; slot < end; slot++) {
      Triangles triangles = slots.shape(slot);
      if (triangles != null) {
        at = triangles.writePositions(target, at, mvs, slot * PlanarMatrix.FLOATS, withZ);
        depths |= Float.floatToRawIntBits(mvs[slot * PlanarMatrix.FLOATS + PlanarMatrix.Z]);
      }
    }
    return depths != 0;
  }

  private static void placeTilted(
      SubmittedCommands slots, int first, int end, float[] target, Matrix4x3f mv) {
    BitSet tilted = slots.mvs.tilted;
    for (int slot = tilted.nextSetBit(first);
        slot >= 0 && slot < end;
        slot = tilted.nextSetBit(slot + 1)) {
      Triangles triangles = slots.shape(slot);
      if (triangles != null) {
        int at = (slots.firstVertex[slot] - slots.firstVertex[first]) * 3;
        triangles.writePositions(target, at, slots.mvs.get(slot, mv));
      }
    }
  }

  private void writeColorsAndUvs(int worker, int first, int end) {
    SubmittedCommands slots = requireNonNull(frame).submissions;
    int[] piece =
        pieceOf(
            worker, (slots.firstVertex[end] - slots.firstVertex[first]) * Triangles.COLOR_UV_INTS);
    int at = 0;
    for (int slot = first; slot < end; slot++) {
      Triangles quad = slots.looks.quad(slot);
      if (quad != null) {
        at = quad.writeCornerColorsAndUvs(piece, at, slots.looks.color(slot));
        continue;
      }
      Triangles triangles = slots.triangles[slot];
      if (triangles != null) {
        at = triangles.writeColorsAndUvs(piece, at);
      }
    }
    requireNonNull(sink).put(slots.firstVertex[first] * Triangles.COLOR_UV_INTS, piece, at);
  }

  private void writeIndices(int worker, int first, int end) {
    Frame from = requireNonNull(frame);
    SubmittedCommands slots = from.submissions;
    int[] order = from.queue.slots;
    int[] piece = pieceOf(worker, from.firstIndex(end) - from.firstIndex(first));
    int at = 0;
    for (int command = first; command < end; command++) {
      int slot = order[command];
      Triangles triangles = slots.triangles[slot];
      if (triangles != null) {
        at = triangles.writeIndices(piece, at, slots.firstVertex[slot]);
      }
    }
    requireNonNull(sink).put(from.firstIndex(first), piece, at);
  }

  private int[] pieceOf(int worker, int ints) {
    if (intPieces[worker].length < ints) {
      intPieces[worker] = new int[ints + ints / 2];
    }
    return intPieces[worker];
  }
}
