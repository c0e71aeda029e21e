package batchscope.inspector.analysis.diff;

import static java.util.stream.Collectors.joining;

import batchscope.inspector.analysis.BreakExplanations;
import batchscope.inspector.analysis.FrameCommand;
import batchscope.renderer.frame.Draw;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.text.Formatting;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One line of a comparison, in the words that the command line and the window share.
 *
 * @param before the commands of the first frame that it concerns
 * @param after those of the second
 */
public record DiffLine(
    Kind kind, String subject, String detail, List<Integer> before, List<Integer> after) {
  private static final int MOST_BATCHES_NAMED = 6;
  private static final int MOST_POINTED_AT = 200;

  /** The kinds of line, in the order of listing. Those that change the draw count come first. */
  public enum Kind {
    FRAME,
    SPLIT,
    MERGED,
    ADDED,
    REMOVED,
    CHANGED;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public static List<DiffLine> listOf(FrameDiff diff) {
    return Stream.of(
            diff.setup().stream().map(DiffLine::ofFrame),
            diff.split().stream().map(split -> ofSplit(diff, split)),
            diff.merged().stream().map(merged -> ofMerged(diff, merged)),
            diff.added().stream().map(command -> alone(Kind.ADDED, command)),
            diff.removed().stream().map(command -> alone(Kind.REMOVED, command)),
            diff.changed().stream().map(DiffLine::ofChanged))
        .flatMap(Function.identity())
        .toList();
  }

  /** Such as {@code 19 → 21 draw calls, 31 → 32 commands}. */
  public static String totals(FrameDiff diff) {
    return trend(diff.before().drawCount(), diff.after().drawCount(), "draw call")
        + ", "
        + trend(diff.before().commandCount(), diff.after().commandCount(), "command");
  }

  private static String trend(int before, int after, String noun) {
    return (before == after ? "" : Formatting.whole(before) + " → ")
        + Formatting.count(after, noun);
  }

  private static DiffLine ofFrame(PropertyChange change) {
    String values = change.before() + " → " + change.after();
    return new DiffLine(Kind.FRAME, change.property(), values, List.of(), List.of());
  }

  private static DiffLine ofSplit(FrameDiff diff, FrameDiff.Regrouping split) {
    return new DiffLine(
        Kind.SPLIT,
        "batch " + split.whole(),
        "into " + batches(split.parts()) + ", because " + firstBreak(diff.after(), split),
        commandsOf(diff.before(), List.of(split.whole())),
        commandsOf(diff.after(), split.parts()));
  }

  private static DiffLine ofMerged(FrameDiff diff, FrameDiff.Regrouping merged) {
    return new DiffLine(
        Kind.MERGED,
        "batch " + merged.whole(),
        "from " + batches(merged.parts()) + ", apart because " + firstBreak(diff.before(), merged),
        commandsOf(diff.before(), merged.parts()),
        commandsOf(diff.after(), List.of(merged.whole())));
  }

  /** What ends the first part, and at which node. */
  private static String firstBreak(Frame frame, FrameDiff.Regrouping regrouping) {
    int next = regrouping.parts().get(0) + 1;
    String node = frame.command(frame.draw(next).start()).source().label();
    return "at " + node + " " + BreakExplanations.summary(frame, next);
  }

  private static DiffLine alone(Kind kind, FrameCommand command) {
    String texture =
        command.texture() == null ? "" : " with " + Formatting.texture(command.texture());
    List<Integer> own = List.of(command.index());
    return new DiffLine(
        kind,
        command.label(),
        command.kind() + texture,
        kind == Kind.REMOVED ? own : List.of(),
        kind == Kind.ADDED ? own : List.of());
  }

  private static DiffLine ofChanged(FrameDiff.Changed changed) {
    return new DiffLine(
        Kind.CHANGED,
        changed.after().label(),
        changed.changes().stream().map(PropertyChange::toString).collect(joining("; ")),
        List.of(changed.before().index()),
        List.of(changed.after().index()));
  }

  private static String batches(List<Integer> draws) {
    int unnamed = draws.size() - MOST_BATCHES_NAMED;
    return draws.stream()
        .limit(MOST_BATCHES_NAMED)
        .map(String::valueOf)
        .collect(
            joining(
                ", ",
                "batches ",
                unnamed > 0 ? " and " + Formatting.whole(unnamed) + " more" : ""));
  }

  /** A batch's commands, up to as many as are worth outlining. */
  private static List<Integer> commandsOf(Frame frame, List<Integer> draws) {
    return draws.stream()
        .map(frame::draw)
        .flatMapToInt(Draw::commands)
        .limit(MOST_POINTED_AT)
        .boxed()
        .toList();
  }
}
