package batchscope.renderer.frame;

import batchscope.renderer.command.CommandType;
import batchscope.renderer.command.GroupCommand;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.command.UnbatchedCommand;
import batchscope.renderer.geometry.Geometry;
import batchscope.renderer.material.Texture;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Matrix4x3fc;
import org.jspecify.annotations.Nullable;

/**
 * Builds a Frame just as a game drew it: its commands in the order of execution, and the draws that
 * they made. Nothing is sorted or batched. Only the causes of the breaks are worked out, by the
 * engine's rules.
 */
public final class GameFrameBuilder {
  /**
   * Where a command stood.
   *
   * @param group the position of the GroupCommand whose queue held it, or -1
   * @param submitted sorts the commands of a pass into the order in which they were issued
   */
  public record Placement(Matrix4x3fc mv, int group, int submitted) {}

  /** A command begins a draw if it has a call, and else may join that of the command before. */
  private record Entry(
      RenderCommand command,
      Placement place,
      int pass,
      DrawState state,
      @Nullable GameDrawCall call) {
    boolean joins() {
      return call == null && command instanceof TrianglesCommand;
    }

    int group() {
      return place.group;
    }
  }

  private final Engine engine;
  private final Frame frame = new Frame();
  private final List<Entry> entries = new ArrayList<>();
  private final List<Pass> passes = new ArrayList<>();

  public GameFrameBuilder(Engine engine) {
    this.engine = engine;
  }

  /** Commands from here on belong to another run of the queues. */
  public void beginPass(String name) {
    passes.add(new Pass(entries.size(), name));
  }

  /**
   * Adds the command that ran next, and returns its position.
   *
   * @param call the draw that it began, or null if it drew nothing
   */
  public int add(
      RenderCommand command, Placement place, DrawState state, @Nullable GameDrawCall call) {
    if ((call == null) != (command.material() == null)) {
      throw new IllegalArgumentException(
          command + (call == null ? " is in no draw" : " cannot draw"));
    }
    return append(command, place, state, call);
  }

  /** Adds a command that was drawn by the same call as the one before. */
  public void join(TrianglesCommand command, Placement place) {
    if (entries.isEmpty() || !(command(entries.size() - 1) instanceof TrianglesCommand)) {
      throw new IllegalArgumentException(command + " has no batch to join");
    }
    Entry before = entries.get(entries.size() - 1);
    append(command, new Placement(place.mv, before.group(), place.submitted), before.state, null);
  }

  private int append(
      RenderCommand command, Placement place, DrawState state, @Nullable GameDrawCall call) {
    int open = entries.size() - 1;
    while (open > place.group) {
      open = entries.get(open).group();
    }
    if (open != place.group || (open >= 0 && !(command(open) instanceof GroupCommand))) {
      throw new IllegalArgumentException(command + " lies in a group that is not running");
    }
    if (passes.isEmpty()) {
      beginPass("before the first camera");
    }
    entries.add(new Entry(command, place, passes.size(), state, call));
    return entries.size() - 1;
  }

  private RenderCommand command(int position) {
    return entries.get(position).command;
  }

  /**
   * Returns the frame. The statement cannot be used afterwards.
   *
   * @param game null for a {@link FrameRevision} of a frame that no game drew
   */
  public Frame end(FrameSetup setup, @Nullable GameRecord game) {
    frame.queue.slots = new int[entries.size()];
    Comparator<Entry> asSubmitted =
        Comparator.comparingInt(Entry::pass).thenComparingInt(entry -> entry.place.submitted);
    for (int position :
        IntStream.range(0, entries.size())
            .boxed()
            .sorted(Comparator.comparing(entries::get, asSubmitted))
            .toList()) {
      frame.queue.slots[position] =
          frame.submissions.add(command(position), entries.get(position).place.mv);
    }
    frame.submissions.end();
    frame.queue.enclosing = entries.stream().mapToInt(Entry::group).toArray();
    List<GameDrawCall> calls = entries.stream().map(Entry::call).filter(Objects::nonNull).toList();
    frame.state(setup, engine, passes, calls, game, fillTables());
    return frame;
  }

  private List<Texture> fillTables() {
    FrameTables tables = frame.tables;
    tables.reset(entries.size());
    Set<Integer> passStarts = passes.stream().map(Pass::start).collect(Collectors.toSet());
    Set<Texture> targets = new LinkedHashSet<>();
    int flushes = 0;
    long piledVertices = 0;
    long piledIndices = 0;
    for (int position = 0; position < entries.size(); position++) {
      Entry entry = entries.get(position);
      RenderCommand command = command(position);
      Geometry batched = command instanceof TrianglesCommand ? command.geometry() : null;
      int vertices = batched == null ? 0 : batched.vertexCount();
      int indices = batched == null ? 0 : batched.count();
      if (!entry.joins()) {
        tables.states.add(entry.state);
        Optional.ofNullable(entry.state.target()).ifPresent(targets::add);
        flushes |=
            passStarts.contains(position) ? BreakCause.PASS.bit() : boundariesBefore(position);
        flushes |= command instanceof UnbatchedCommand ? BreakCause.COMMAND_TYPE.bit() : 0;
      }
      if (entry.call != null) {
        if (flushes == 0
            && (piledVertices + vertices > engine.vertexLimit()
                || piledIndices + indices > engine.indexLimit())) {
          flushes = BreakCause.BUFFER_FULL.bit();
        }
        if (flushes != 0) {
          piledVertices = 0;
          piledIndices = 0;
        } else if (position > 0 && materialsAgree(position)) {
          flushes = BreakCause.ENGINE.bit();
        }
        tables.draws.begin(
            position, frame.submissions.materialTable.acquire(entry.call.material()), flushes);
        flushes = batched == null ? BreakCause.COMMAND_TYPE.bit() : 0;
      } else if (entry.joins()) {
        tables.draws.extend();
      }
      piledVertices += vertices;
      piledIndices += indices;
      tables.drawOf[position] = command.material() == null ? -1 : tables.draws.count() - 1;
      tables.stateOf[position] = tables.states.size() - 1;
      tables.firstIndex[position + 1] = tables.firstIndex[position] + indices;
    }
    return List.copyOf(targets);
  }

  private boolean materialsAgree(int position) {
    return command(position - 1) instanceof TrianglesCommand before
        && command(position) instanceof TrianglesCommand after
        && BreakCause.between(before, after) == 0;
  }

  /**
   * The groups and queue groups that begin or end just before a command, as {@link BreakCause}
   * bits.
   */
  private int boundariesBefore(int position) {
    int queue = entries.get(position).group();
    int earlier = position - 1;
    boolean crossesGroup =
        command(position) instanceof GroupCommand
            || command(earlier) instanceof GroupCommand
            || entries.get(earlier).group() != queue;
    while (earlier != queue && entries.get(earlier).group() != queue) {
      earlier = entries.get(earlier).group();
    }
    boolean changesQueueGroup =
        earlier != queue
            && command(earlier).type() != CommandType.DIRECT
            && command(position).type() != CommandType.DIRECT
            && command(earlier).order().group() != command(position).order().group();
    return (crossesGroup ? BreakCause.GROUP.bit() : 0)
        | (changesQueueGroup ? BreakCause.QUEUE_GROUP.bit() : 0);
  }
}
