package batchscope.scenes.optimize.proof;

import batchscope.renderer.frame.Frame;
import batchscope.renderer.geometry.Bounds;
import batchscope.renderer.gl.GlBackend;
import batchscope.renderer.measure.CommandBounds;
import batchscope.renderer.measure.PictureDiff;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A view in which the picture changed, and the means to find out why. */
public final class Mismatch {
  private static final int CULPRITS_SOUGHT = 8;

  private final int proofView;
  private final Frame edited;
  private final BitSet pixels;
  private final GlBackend backend;
  private final int width;
  private final int height;

  Mismatch(int proofView, Frame edited, BitSet pixels, GlBackend backend) {
    this.proofView = proofView;
    this.edited = edited;
    this.pixels = pixels;
    this.backend = backend;
    width = edited.setup().camera().width();
    height = edited.setup().camera().height();
  }

  public int proofView() {
    return proofView;
  }

  /** The IDs of the nodes that may have drawn a changed pixel. */
  public Set<Long> suspects() {
    Set<Long> nodes = new HashSet<>();
    for (int command = 0; command < edited.commandCount(); command++) {
      if (edited.state(command).target() != null
          || anyWithin(pixels, CommandBounds.of(edited, command), pixel -> true)) {
        nodes.add(edited.command(command).source().id());
      }
    }
    return nodes;
  }

  /**
   * The commands at which pixels go wrong, found by replaying both frames.
   *
   * @param before the same shot without the edit, which must have the same commands in order
   */
  public List<Integer> culprits(Frame before) {
    List<Integer> culprits = new ArrayList<>();
    BitSet open = (BitSet) pixels.clone();
    while (!open.isEmpty() && culprits.size() < CULPRITS_SOUGHT) {
      int pixel = open.nextSetBit(0);
      int culprit = bisect(before, pixel % width, pixel / width);
      culprits.add(culprit);
      open.clear(pixel);
      for (int command = 0; command < before.commandCount(); command++) {
        if (sameTexture(before, command, culprit)) {
          anyWithin(
              open, CommandBounds.ofVertices(before, command), explained -> clear(open, explained));
        }
      }
    }
    return culprits;
  }

  private static boolean clear(BitSet bits, int bit) {
    bits.clear(bit);
    return false;
  }

  private static boolean sameTexture(Frame frame, int first, int second) {
    var a = frame.command(first).material();
    var b = frame.command(second).material();
    return a != null && b != null && a.texture() == b.texture();
  }

  /** Each step replays both frames, so it goes only by the commands that can reach the pixel. */
  private int bisect(Frame before, int x, int y) {
    Bounds around = new Bounds(x - 1, height - y - 2, x + 2, height - y + 1);
    int[] near =
        IntStream.range(0, Math.min(before.commandCount(), edited.commandCount()))
            .filter(
                command ->
                    CommandBounds.of(before, command).overlaps(around)
                        || CommandBounds.of(edited, command).overlaps(around))
            .toArray();
    int right = 0;
    int wrong = near.length;
    while (wrong - right > 1) {
      int middle = (right + wrong) >>> 1;
      int end = near[middle];
      int levels = PictureDiff.levels(colorAt(before, end, x, y), colorAt(edited, end, x, y));
      if (levels > Proof.TOLERANCE) {
        wrong = middle;
      } else {
        right = middle;
      }
    }
    return near.length == 0 ? 0 : near[right];
  }

  private int colorAt(Frame frame, int end, int x, int y) {
    return backend.colorAt(frame, end, x, height - 1 - y);
  }

  /** Shows {@code test} the set pixels within the bounds, until it accepts one. */
  private boolean anyWithin(BitSet set, Bounds bounds, IntPredicate test) {
    Bounds seen = bounds.intersection(new Bounds(0, 0, width - 1, height - 1));
    for (int y = (int) seen.bottom(); !seen.isEmpty() && y <= seen.top(); y++) {
      int row = (height - 1 - y) * width;
      int left = row + (int) seen.left();
      if (set.get(left, row + (int) seen.right() + 1).stream().anyMatch(x -> test.test(left + x))) {
        return true;
      }
    }
    return false;
  }
}
