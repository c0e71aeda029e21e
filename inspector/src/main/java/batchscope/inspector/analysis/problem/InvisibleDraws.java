package batchscope.inspector.analysis.problem;

import static java.util.Objects.requireNonNull;

import batchscope.renderer.command.Action;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.command.Source;
import batchscope.renderer.frame.Draw;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.material.Texture;
import batchscope.renderer.measure.Invisibility;
import batchscope.renderer.problem.Problem;
import batchscope.renderer.problem.Severity;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Draws that change no pixel. Each costs itself, and one more where the draws on either side would
 * otherwise merge. An invisible command in a batch with visible ones costs no draw.
 */
final class InvisibleDraws {
  private enum Reason {
    EMPTY_SPRITE(
        "A Sprite with no image still draws, with a white texture, as does a Panel with 9-slice on"
            + " and no image. Use a plain Node, or switch the Panel's 9-slice off."),
    NO_GEOMETRY("It has nothing to draw, but still issues a command. Hide it while it is empty."),
    NO_AREA("Its scale or size is 0, but it still issues a command. Hide it instead."),
    CLEAR_COLOR(
        "Its colour is fully transparent, but is still drawn. Hide it or use a plain Node, or give a"
            + " Panel no background colour."),
    TRANSPARENT(
        "Its opacity is 0, but it still issues a command. Hide it instead, or for a scroll bar switch"
            + " that off.");

    final String message;

    Reason(String message) {
      this.message = message;
    }
  }

  private final Frame frame;

  private InvisibleDraws(Frame frame) {
    this.frame = frame;
  }

  static List<Problem> find(Frame frame, Set<Long> explained) {
    return new InvisibleDraws(frame).findExcept(explained);
  }

  private List<Problem> findExcept(Set<Long> explained) {
    ProblemCollector containers = new ProblemCollector(Severity.HINT, "empty-sprite");
    ProblemCollector others = new ProblemCollector(Severity.HINT, "invisible-draw");
    List<Draw> draws = frame.draws();
    int runStart = 0;
    for (Draw draw : draws) {
      if (!isInvisible(draw)) {
        runStart = draw.index() + 1;
        continue;
      }
      Source node = frame.command(draw.start()).source();
      if (explained.contains(node.id())) {
        continue;
      }
      int next = draw.index() + 1;
      boolean endsRun = next < draws.size() && !isInvisible(draws.get(next));
      int cost = endsRun && DrawCosts.splitsBatch(frame, runStart, next) ? 2 : 1;
      Reason reason = requireNonNull(reason(draw.start()));
      Object cause = List.of(node, reason);
      for (int index = draw.start(); index < draw.end(); index++) {
        (reason == Reason.EMPTY_SPRITE ? containers : others)
            .add(
                cause,
                frame.command(index).source(),
                index == draw.start() ? cost : 0,
                () -> reason.message);
      }
    }
    return Stream.concat(containers.problems().stream(), others.problems().stream()).toList();
  }

  private boolean isInvisible(Draw draw) {
    return draw.commands().allMatch(command -> reason(command) != null);
  }

  private @Nullable Reason reason(int index) {
    Invisibility cause = Invisibility.of(frame, index);
    if (cause == null) {
      return null;
    }
    RenderCommand command = frame.command(index);
    Texture texture = requireNonNull(command.material()).texture();
    return switch (cause) {
      case NO_GEOMETRY -> Reason.NO_GEOMETRY;
      case NO_AREA ->
          texture != null && texture.isWhiteStandIn() ? Reason.EMPTY_SPRITE : Reason.NO_AREA;
      case TRANSPARENT ->
          texture == null && CommandQueries.action(command) instanceof Action.Draw
              ? Reason.CLEAR_COLOR
              : Reason.TRANSPARENT;
    };
  }
}
