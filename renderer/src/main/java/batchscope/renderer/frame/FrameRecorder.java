package batchscope.renderer.frame;

import static java.util.Objects.checkFromIndexSize;

import batchscope.renderer.command.GroupCommand;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.geometry.PlanarMatrix;
import batchscope.renderer.geometry.Triangles;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.jspecify.annotations.Nullable;

/**
 * Collects commands into a {@link Frame}, between {@link #begin} and {@link #end}, on one thread.
 * Recording the same command objects into the same frame again allocates nothing, and keeps their
 * order and batches.
 */
public final class FrameRecorder {
  private static final Matrix4x3fc IDENTITY = new Matrix4x3f();

  private @Nullable Frame frame;
  private FrameSetup setup = FrameSetup.of(1, 1);
  private int[] openGroups = new int[8];
  private int depth;

  /** The next frame will be much like the last, so a new one is made that large at once. */
  private int lastCount;

  private final Queue<Consumer<Frame>> waiting = new ConcurrentLinkedQueue<>();

  /** Starts to replace the content of {@code target}, dropping any unfinished recording. */
  public void begin(Frame target, FrameSetup frameSetup) {
    target.requirePredicted();
    frame = target;
    setup = frameSetup;
    depth = 0;
    target.submissions.begin(lastCount);
  }

  /** Submits a command with its MV matrix, node to world, which is copied. */
  public void add(RenderCommand command, Matrix4x3fc mv) {
    if (command instanceof GroupCommand) {
      throw new IllegalArgumentException("submit a GroupCommand with pushGroup");
    }
    recording().submissions.add(command, mv);
  }

  /**
   * The fast way to submit many sprites: {@code count} commands from index {@code first} on, with
   * as many {@link PlanarMatrix} MVs from index {@code firstMv} on.
   */
  public void addAll(TrianglesCommand[] commands, int first, float[] mvs, int firstMv, int count) {
    checkFromIndexSize(first, count, commands.length);
    checkFromIndexSize(firstMv, count, mvs.length / PlanarMatrix.FLOATS);
    recording().submissions.addAll(commands, first, mvs, firstMv, count);
  }

  /** How many commands have been submitted so far. */
  public int submitted() {
    return recording().submissions.count;
  }

  /**
   * The frame's own array of MVs, in which the caller may work out {@code count} more, from index
   * {@link #submitted} on. Giving them to {@link #addAll} in their order copies nothing, unless
   * some are left out.
   */
  public float[] roomForMvs(int count) {
    return recording().submissions.roomForMvs(count);
  }

  /**
   * Has the last {@code count} commands show frames of a flip-book, in colours of their own. Like a
   * new MV, this needs no new command, sorting or batching.
   *
   * @param flipBook single upright quads, as the commands' own must be. Keep the list unchanged
   * @param frames from index {@code first} on, each command's index into {@code flipBook}
   * @param colors likewise, the {@code 0xRRGGBBAA} of its vertices
   */
  public void showFrames(
      List<Triangles> flipBook, int[] frames, int[] colors, int first, int count) {
    checkFromIndexSize(first, count, Math.min(frames.length, colors.length));
    recording().submissions.showFrames(flipBook, frames, colors, first, count);
  }

  /** Submits a group. Commands up to the matching {@link #popGroup} go into its queue. */
  public void pushGroup(GroupCommand group) {
    if (depth == openGroups.length) {
      openGroups = Arrays.copyOf(openGroups, 2 * depth);
    }
    openGroups[depth++] = recording().submissions.add(group, IDENTITY);
  }

  public void popGroup() {
    if (depth == 0) {
      throw new IllegalStateException("popGroup without pushGroup");
    }
    recording().submissions.endGroup(openGroups[--depth]);
  }

  /** Sorts and batches the commands, and returns the frame given to {@link #begin}. */
  public Frame end() {
    if (depth > 0) {
      throw new IllegalStateException("end with " + depth + " popGroup missing");
    }
    Frame finished = recording();
    frame = null;
    finished.finish(setup);
    lastCount = finished.commandCount();
    for (int count = waiting.size(); count > 0; count--) {
      waiting.remove().accept(finished);
    }
    return finished;
  }

  /**
   * Shows the next frame that ends to {@code reader}, on the recording thread. Any thread may ask.
   */
  public void onNextFrame(Consumer<Frame> reader) {
    waiting.add(reader);
  }

  private Frame recording() {
    if (frame == null) {
      throw new IllegalStateException("call begin first");
    }
    return frame;
  }
}
