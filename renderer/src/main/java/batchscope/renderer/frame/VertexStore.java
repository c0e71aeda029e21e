package batchscope.renderer.frame;

import batchscope.renderer.geometry.Planar;
import batchscope.renderer.geometry.Triangles;
import batchscope.renderer.geometry.Vertex;
import java.util.Arrays;
import java.util.BitSet;
import org.joml.Matrix4x3f;
import org.jspecify.annotations.Nullable;

/**
 * The transformed vertices of a frame's triangle commands, in the order of submission. Colours and
 * UVs are written once, and stay for as long as their geometry keeps its place.
 */
final class VertexStore {
  private final Submissions submissions;

  private final Matrix4x3f tiltedMv = new Matrix4x3f();

  int vertexCount;
  int[] words = new int[0];

  /** By slot. */
  int[] firstVertex = new int[0];

  private @Nullable Triangles[] written = new Triangles[0];

  VertexStore(Submissions submissions) {
    this.submissions = submissions;
  }

  /** Gives each slot its vertices, for when the commands have changed. */
  void layOut() {
    if (written.length < submissions.count) {
      written = Arrays.copyOf(written, submissions.commands.length);
      firstVertex = Arrays.copyOf(firstVertex, written.length);
    }
    Arrays.fill(written, submissions.count, written.length, null);
    int first = 0;
    for (int slot = 0; slot < submissions.count; slot++) {
      Triangles triangles = submissions.triangles[slot];
      if (written[slot] != triangles || firstVertex[slot] != first) {
        write(slot, triangles, first);
      }
      first += triangles == null ? 0 : triangles.vertexCount();
    }
    vertexCount = first;
  }

  private void write(int slot, @Nullable Triangles triangles, int first) {
    written[slot] = triangles;
    firstVertex[slot] = first;
    if (triangles != null) {
      int end = first + triangles.vertexCount();
      if (end * Vertex.WORDS > words.length) {
        words = Arrays.copyOf(words, (end + end / 2) * Vertex.WORDS);
      }
      triangles.copyInto(words, first);
    }
  }

  /** Multiplies every position by its slot's MV. */
  void transform() {
    placePlanar();
    BitSet tilted = submissions.mvs.tilted;
    for (int slot = tilted.nextSetBit(0); slot >= 0; slot = tilted.nextSetBit(slot + 1)) {
      Triangles triangles = written[slot];
      if (triangles != null) {
        triangles.placeIn(words, firstVertex[slot], submissions.mvs.get(slot, tiltedMv));
      }
    }
  }

  private void placePlanar() {
    float[] mvs = submissions.mvs.planar;
    for (int slot = 0; slot < submissions.count; slot++) {
      Triangles triangles = written[slot];
      if (triangles != null) {
        triangles.placeIn(words, firstVertex[slot], mvs, slot * Planar.FLOATS);
      }
    }
  }
}
