package batchscope.renderer.frame;

import batchscope.renderer.command.CommandType;
import batchscope.renderer.command.GroupCommand;
import batchscope.renderer.command.QueueGroup;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.geometry.Geometry;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * What a frame would be if some of its commands were changed, hidden or moved. The frame itself
 * stays as it is. A revision is sorted and batched by the rules of the frame's {@link Engine}, and
 * is immutable.
 */
public final class FrameRevision {
  private final Frame original;

  /** By command, the run of the queues that it cannot leave: a pass, as far as a direct GL call. */
  private final int[] stretches;

  private final List<RevisedCommand> commands;
  private final List<RevisedCommand> executed;
  private final List<List<RevisedCommand>> batches = new ArrayList<>();

  private FrameRevision(Frame original, int[] stretches, List<RevisedCommand> commands) {
    this.original = original;
    this.stretches = stretches;
    this.commands = commands;
    executed = issued(commands.stream().anyMatch(this::hasMoved) ? sorted() : commands);
    batch();
  }

  /** The revision that changes nothing. */
  public static FrameRevision of(Frame frame) {
    List<RevisedCommand> commands = new ArrayList<>();
    int[] stretches = new int[frame.commandCount()];
    for (int index = 0; index < stretches.length; index++) {
      RenderCommand command = frame.command(index);
      int draw = frame.drawOf(index);
      commands.add(
          new RevisedCommand(
              index,
              command,
              command.order(),
              frame.submissionIndex(index),
              draw < 0 ? Map.of() : frame.drawUniforms(draw),
              false));
      if (index > 0) {
        boolean begins =
            frame.passOf(index).start() == index
                || command.type() == CommandType.DIRECT
                || frame.command(index - 1).type() == CommandType.DIRECT;
        stretches[index] = stretches[index - 1] + (begins ? 1 : 0);
      }
    }
    return new FrameRevision(frame, stretches, List.copyOf(commands));
  }

  /** Returns this very revision if {@code change} leaves every command as it is. */
  public FrameRevision map(UnaryOperator<RevisedCommand> change) {
    List<RevisedCommand> changed = commands.stream().map(change).toList();
    return changed.equals(commands) ? this : new FrameRevision(original, stretches, changed);
  }

  public Frame original() {
    return original;
  }

  /** All commands, hidden ones too, at their original positions. */
  public List<RevisedCommand> commands() {
    return commands;
  }

  /** Those that are issued, in the order of execution. */
  public List<RevisedCommand> executed() {
    return executed;
  }

  /** The commands of each draw. */
  public List<List<RevisedCommand>> batches() {
    return Collections.unmodifiableList(batches);
  }

  public int drawCount() {
    return batches.size();
  }

  /**
   * Whether sorting the commands gives the order that the frame had, so that moves can be judged.
   */
  public boolean sortsAsStated() {
    FrameRevision unchanged = of(original);
    return unchanged.sorted().equals(unchanged.commands);
  }

  /** The frame to replay or inspect. It takes as long to make as its changed draws are large. */
  public Frame toFrame() {
    return new RevisedFrameBuilder(this).build();
  }

  /**
   * Tells {@code visitor} of each two triangle commands that follow each other with no flush
   * between them, and that would merge if their materials were equal.
   */
  public void forEachNeighbours(BiConsumer<RevisedCommand, RevisedCommand> visitor) {
    for (int next = 1; next < executed.size(); next++) {
      RevisedCommand first = executed.get(next - 1);
      RevisedCommand second = executed.get(next);
      if (sharesFlush(first, second) && mayMerge(first) && mayMerge(second)) {
        visitor.accept(first, second);
      }
    }
  }

  private static boolean mayMerge(RevisedCommand revised) {
    return revised.command() instanceof TrianglesCommand triangles && !triangles.skipsBatching();
  }

  private boolean hasMoved(RevisedCommand revised) {
    return revised.submitted() != original.submissionIndex(revised.original())
        || !revised.order().equals(original.command(revised.original()).order());
  }

  private List<RevisedCommand> sorted() {
    Map<Integer, List<RevisedCommand>> queues =
        commands.stream().collect(Collectors.groupingBy(this::groupOf));
    List<RevisedCommand> inOrder = new ArrayList<>();
    run(-1, queues, inOrder);
    return inOrder;
  }

  /** No revision moves a node in depth, so transparent 3D commands keep the order that they had. */
  private void run(int group, Map<Integer, List<RevisedCommand>> queues, List<RevisedCommand> out) {
    List<RevisedCommand> queue = new ArrayList<>(queues.getOrDefault(group, List.of()));
    queue.sort(
        Comparator.<RevisedCommand>comparingInt(each -> stretches[each.original()])
            .thenComparing(each -> each.order().group())
            .thenComparingDouble(each -> each.order().globalZ() + 0.0)
            .thenComparingInt(
                each ->
                    each.order().group() == QueueGroup.TRANSPARENT_3D
                        ? each.original()
                        : each.submitted()));
    for (RevisedCommand member : queue) {
      out.add(member);
      if (member.command() instanceof GroupCommand) {
        run(member.original(), queues, out);
      }
    }
  }

  /** A hidden group takes its members with it. */
  private List<RevisedCommand> issued(List<RevisedCommand> inOrder) {
    BitSet gone = new BitSet();
    for (RevisedCommand revised : commands) {
      int group = groupOf(revised);
      gone.set(revised.original(), revised.hidden() || (group >= 0 && gone.get(group)));
    }
    return inOrder.stream().filter(revised -> !gone.get(revised.original())).toList();
  }

  private void batch() {
    Engine engine = original.engine();
    RevisedCommand before = null;
    long vertices = 0;
    long indices = 0;
    for (RevisedCommand revised : executed) {
      Geometry geometry = revised.command().geometry();
      if (geometry != null) {
        vertices += geometry.vertexCount();
        indices += geometry.count();
        boolean flushes =
            before == null
                || !sharesFlush(before, revised)
                || vertices > engine.vertexLimit()
                || indices > engine.indexLimit();
        if (flushes) {
          vertices = geometry.vertexCount();
          indices = geometry.count();
        }
        if (flushes || before == null || !merges(before, revised)) {
          batches.add(new ArrayList<>());
        }
        batches.get(batches.size() - 1).add(revised);
      }
      before = revised;
    }
  }

  private boolean sharesFlush(RevisedCommand first, RevisedCommand second) {
    return first.command() instanceof TrianglesCommand
        && second.command() instanceof TrianglesCommand
        && stretches[first.original()] == stretches[second.original()]
        && groupOf(first) == groupOf(second)
        && first.order().group() == second.order().group();
  }

  /** A break that no rule explains is taken to stay. */
  private boolean merges(RevisedCommand first, RevisedCommand second) {
    int draw = original.drawOf(second.original());
    DrawTable draws = original.tables.draws;
    boolean unexplained =
        draws.start(draw) == second.original() && draws.flushes(draw) == BreakCause.ENGINE.bit();
    return !unexplained
        && BreakCause.between(
                (TrianglesCommand) first.command(), (TrianglesCommand) second.command())
            == 0;
  }

  private int groupOf(RevisedCommand revised) {
    return original.enclosingGroup(revised.original());
  }
}
