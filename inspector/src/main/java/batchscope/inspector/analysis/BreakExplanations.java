package batchscope.inspector.analysis;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import batchscope.renderer.command.GroupCommand;
import batchscope.renderer.command.QueueGroup;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.command.UnbatchedCommand;
import batchscope.renderer.frame.BreakCause;
import batchscope.renderer.frame.Draw;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.ProgramState;
import batchscope.renderer.material.Texture;
import batchscope.renderer.text.Formatting;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Spells out the causes that the batcher noted. It decides none of them. */
public final class BreakExplanations {
  private static final Set<BreakCause> FLUSHES =
      EnumSet.of(
          BreakCause.COMMAND_TYPE,
          BreakCause.QUEUE_GROUP,
          BreakCause.GROUP,
          BreakCause.BUFFER_FULL,
          BreakCause.PASS);

  private final Frame frame;
  private final FrameCommand before;
  private final FrameCommand after;

  private BreakExplanations(Frame frame, int before, int after) {
    this.frame = frame;
    this.before = new FrameCommand(frame, before);
    this.after = new FrameCommand(frame, after);
  }

  /** Every reason why a draw did not join the one before; none for the first. */
  public static List<BreakExplanation> of(Frame frame, int draw) {
    if (draw == 0) {
      return List.of();
    }
    Draw later = frame.draw(draw);
    BreakExplanations pair =
        new BreakExplanations(frame, frame.drawEnd(draw - 1) - 1, later.start());
    return later.causes().stream().map(pair::explain).toList();
  }

  /** All of a draw's causes in one line. */
  public static String summary(Frame frame, int draw) {
    return draw == 0
        ? "first in the frame"
        : of(frame, draw).stream().map(BreakExplanation::sentence).collect(joining("; "));
  }

  /** What would keep two drawing commands apart even as neighbours. */
  public static List<BreakExplanation> ofMaterials(Frame frame, int before, int after) {
    Set<BreakCause> causes =
        frame.command(before) instanceof TrianglesCommand first
                && frame.command(after) instanceof TrianglesCommand second
            ? Frame.differences(first, second)
            : Set.of(BreakCause.COMMAND_TYPE);
    return causes.stream().map(new BreakExplanations(frame, before, after)::explain).toList();
  }

  private BreakExplanation explain(BreakCause cause) {
    Material first = requireNonNull(before.command().material());
    Material second = requireNonNull(after.command().material());
    return switch (cause) {
      case TEXTURE -> texture(first.texture(), second.texture());
      case BLEND ->
          change(
              cause,
              "the blend function changed",
              Formatting.blend(first.blend()),
              Formatting.blend(second.blend()));
      case PROGRAM ->
          change(cause, "the program changed", first.program().name(), second.program().name());
      case PROGRAM_STATE ->
          change(cause, "the program state changed", stateOf(before), stateOf(after));
      case COMMAND_TYPE -> commandType();
      case QUEUE_GROUP -> queueGroup();
      case GROUP -> group();
      case SKIP_BATCHING -> skipBatching();
      case BUFFER_FULL -> bufferFull();
      case PASS ->
          change(
              cause,
              "another pass began",
              frame.passOf(before.index()).name(),
              frame.passOf(after.index()).name());
      case ENGINE ->
          first.id() == second.id()
              ? new BreakExplanation(
                  cause,
                  before,
                  after,
                  first.hexId(),
                  second.hexId(),
                  "the engine began a draw, although the material ID is the same")
              : change(
                  cause,
                  "the engine's material ID changed, although nothing that it is made of did",
                  first.hexId(),
                  second.hexId());
    };
  }

  private BreakExplanation change(BreakCause cause, String what, String from, String to) {
    return new BreakExplanation(cause, before, after, from, to, what + ": " + from + " → " + to);
  }

  private BreakExplanation texture(@Nullable Texture first, @Nullable Texture second) {
    String from = Formatting.texture(first);
    String to = Formatting.texture(second);
    if (first != null && second != null && from.equals(to)) {
      from = first.key();
      to = from.equals(second.key()) ? "another copy of " + from : second.key();
    }
    return change(BreakCause.TEXTURE, "the texture changed", from, to);
  }

  private static String stateOf(FrameCommand command) {
    ProgramState state = requireNonNull(command.command().material()).state();
    return state.isShared() ? state.key() + " (shared)" : state.key();
  }

  private BreakExplanation commandType() {
    String from = before.command().type().className();
    String to = after.command().type().className();
    if (after.command().part().index() > 0) {
      return new BreakExplanation(
          BreakCause.COMMAND_TYPE,
          before,
          after,
          from,
          to,
          "the %s of %s makes several draws".formatted(to, after.source().label()));
    }
    FrameCommand alone = after.command() instanceof TrianglesCommand ? before : after;
    if (!(alone.command() instanceof TrianglesCommand)) {
      String what =
          "the %s of %s never merges"
              .formatted(alone.command().type().className(), alone.source().label());
      return new BreakExplanation(
          BreakCause.COMMAND_TYPE,
          before,
          after,
          from,
          to,
          from.equals(to) ? what : what + ": " + from + " → " + to);
    }
    FrameCommand step = between(UnbatchedCommand.class).findFirst().orElseThrow();
    String sentence = "%s lies between, a %s".formatted(step.label(), step.kind());
    return new BreakExplanation(
        BreakCause.COMMAND_TYPE, before, after, from, step.kind(), sentence);
  }

  private Stream<FrameCommand> between(Class<? extends RenderCommand> kind) {
    return IntStream.range(before.index() + 1, after.index())
        .filter(index -> kind.isInstance(frame.command(index)))
        .mapToObj(index -> new FrameCommand(frame, index));
  }

  /** The boundary may lie between commands that draw nothing, in an outer queue. */
  private BreakExplanation queueGroup() {
    for (int later = before.index() + 1; ; later++) {
      int queue = frame.enclosingGroup(later);
      int earlier = later - 1;
      while (earlier != queue && frame.enclosingGroup(earlier) != queue) {
        earlier = frame.enclosingGroup(earlier);
      }
      if (earlier != queue && groupOf(earlier) != groupOf(later)) {
        return change(
            BreakCause.QUEUE_GROUP,
            "the queue group changed",
            Formatting.queueGroup(groupOf(earlier)),
            Formatting.queueGroup(groupOf(later)));
      }
    }
  }

  private QueueGroup groupOf(int command) {
    return frame.command(command).order().group();
  }

  private BreakExplanation group() {
    int left = frame.enclosingGroup(before.index());
    int common = frame.enclosingGroup(after.index());
    while (common > before.index()) {
      common = frame.enclosingGroup(common);
    }
    List<String> events = new ArrayList<>();
    if (left != common) {
      events.add(queueName(left) + " ended");
    }
    between(GroupCommand.class)
        .findFirst()
        .ifPresent(group -> events.add(queueName(group.index()) + " began"));
    return new BreakExplanation(
        BreakCause.GROUP,
        before,
        after,
        queueName(left),
        queueName(frame.enclosingGroup(after.index())),
        String.join(" and ", events));
  }

  private String queueName(int group) {
    return group < 0
        ? "the frame's queue"
        : "the group of " + new FrameCommand(frame, group).label();
  }

  private BreakExplanation skipBatching() {
    String sentence =
        skips(before) && skips(after)
            ? before.source().label() + " and " + after.source().label() + " skip batching"
            : (skips(before) ? before : after).source().label() + " skips batching";
    return new BreakExplanation(
        BreakCause.SKIP_BATCHING,
        before,
        after,
        skips(before) ? "skips" : "batches",
        skips(after) ? "skips" : "batches",
        sentence);
  }

  private static boolean skips(FrameCommand command) {
    return command.command() instanceof TrianglesCommand triangles && triangles.skipsBatching();
  }

  private BreakExplanation bufferFull() {
    int sinceFlush = frame.drawOf(before.index());
    while (sinceFlush > 0 && Collections.disjoint(frame.draw(sinceFlush).causes(), FLUSHES)) {
      sinceFlush--;
    }
    int start = frame.draw(sinceFlush).start();
    int piled = IntStream.range(start, after.index()).map(this::vertexCount).sum();
    int needed = piled + vertexCount(after.index());
    return needed > frame.engine().vertexLimit()
        ? overflow("vertex", frame.engine().vertexLimit(), piled, needed)
        : overflow(
            "index",
            frame.engine().indexLimit(),
            frame.firstIndex(after.index()) - frame.firstIndex(start),
            frame.firstIndex(after.index() + 1) - frame.firstIndex(start));
  }

  private int vertexCount(int command) {
    return requireNonNull(frame.command(command).geometry()).vertexCount();
  }

  private BreakExplanation overflow(String buffer, int limit, int piled, int needed) {
    return change(
        BreakCause.BUFFER_FULL,
        "the " + buffer + " buffer of " + Formatting.whole(limit) + " would overflow",
        Formatting.whole(piled),
        Formatting.whole(needed));
  }
}
