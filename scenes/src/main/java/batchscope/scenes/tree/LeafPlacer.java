package batchscope.scenes.tree;

import batchscope.renderer.frame.Camera;
import batchscope.renderer.frame.FrameRecorder;
import batchscope.renderer.frame.ParallelLoop;
import batchscope.renderer.geometry.PlanarMatrix;
import org.jspecify.annotations.Nullable;

/**
 * Places and culls leaf siblings, and submits the commands of those in view, as visiting each
 * would. Many are placed on several cores, straight into the frame.
 */
final class LeafPlacer {
  /** The most that are placed before any is submitted. The frame needs room even for the culled. */
  private static final int BLOCK = 1024 * ParallelLoop.PIECE;

  private static final float[] NO_MVS = {};

  private final FrameRecorder recorder;
  private final ParallelLoop placing = new ParallelLoop(this::place);
  private final float[][] cosines = new float[ParallelLoop.WORKERS][0];
  private final float[][] sines = new float[ParallelLoop.WORKERS][0];

  /** For each piece of the block, from its first index on, the indices that are culled. */
  private int[] culled = new int[0];

  private int[] culledCounts = new int[0];

  // The block that is being placed.
  private ChildDrawList siblings = ChildDrawList.NONE;
  private float[] parent = NO_MVS;
  private @Nullable Camera camera;
  private int firstPlace;
  private float[] mvs = NO_MVS;
  private int firstMv;

  LeafPlacer(FrameRecorder recorder) {
    this.recorder = recorder;
  }

  /**
   * Takes the places from {@code first} to before {@code end}.
   *
   * @param culling null to submit them all
   */
  void submit(ChildDrawList list, int first, int end, float[] parentMv, @Nullable Camera culling) {
    siblings = list;
    parent = parentMv;
    camera = culling;
    for (firstPlace = first; firstPlace < end; firstPlace += BLOCK) {
      int count = Math.min(BLOCK, end - firstPlace);
      if (culled.length < count) {
        culled = new int[count];
        culledCounts = new int[count / ParallelLoop.PIECE + 1];
      }
      mvs = recorder.roomForMvs(count);
      firstMv = recorder.submitted();
      placing.run(count);
      submitSeen(count);
    }
    // The frame may go to another thread, and be dropped there.
    mvs = NO_MVS;
    siblings = ChildDrawList.NONE;
  }

  private void place(int worker, int first, int end) {
    if (sines[worker].length == 0) {
      cosines[worker] = new float[ParallelLoop.PIECE];
      sines[worker] = new float[ParallelLoop.PIECE];
    }
    siblings.poses.concatenate(
        parent,
        firstPlace + first,
        end - first,
        cosines[worker],
        sines[worker],
        mvs,
        firstMv + first);
    culledCounts[first / ParallelLoop.PIECE] = camera == null ? 0 : cull(camera, first, end);
  }

  /** Lists those of a piece that are out of view, and returns how many they are. */
  private int cull(Camera by, int first, int end) {
    int count = 0;
    for (int mv = by.skipSurelySeen(mvs, firstMv + first, firstMv + end);
        mv < firstMv + end;
        mv = by.skipSurelySeen(mvs, mv + 1, firstMv + end)) {
      int index = mv - firstMv;
      LocalBasis basis = siblings.poses.basis(firstPlace + index);
      if (!by.sees(mvs, mv * PlanarMatrix.FLOATS, basis.width(), basis.height())) {
        culled[first + count++] = index;
      }
    }
    return count;
  }

  private void submitSeen(int count) {
    int from = 0;
    for (int first = 0; first < count; first += ParallelLoop.PIECE) {
      for (int i = 0; i < culledCounts[first / ParallelLoop.PIECE]; i++) {
        submitRun(from, culled[first + i]);
        from = culled[first + i] + 1;
      }
    }
    submitRun(from, count);
  }

  private void submitRun(int first, int end) {
    ChildLooks looks = siblings.looks;
    for (int from = first; from < end; ) {
      int to =
          looks == null ? end : looks.endOfRun(firstPlace + from, firstPlace + end) - firstPlace;
      recorder.addAll(siblings.commands, firstPlace + from, mvs, firstMv + from, to - from);
      if (looks != null) {
        looks.applyTo(recorder, firstPlace + from, to - from);
      }
      from = to;
    }
  }
}
