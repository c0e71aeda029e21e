package batchscope.inspector.analysis.replay;

import batchscope.renderer.frame.Frame;
import batchscope.renderer.frame.GameRecord;
import batchscope.renderer.geometry.Box;
import batchscope.renderer.gl.GlBackend;
import batchscope.renderer.measure.PictureDiff;
import batchscope.renderer.problem.Problem;
import batchscope.renderer.problem.Severity;
import batchscope.renderer.text.Formatting;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Holds the replay of a game's frame against the picture that the game itself made of it. */
public final class ReplayCheck {
  /** The code of the problem with a replay that is not the game's picture. */
  public static final String REPLAY_DIFFERS = "replay-differs";

  /** Two GPUs round colours and filter textures differently, by up to about this much. */
  private static final int ROUNDING_LEVELS = 8;

  /** They also disagree on pixels at the edges of triangles, up to about this share of all. */
  private static final double EDGE_SHARE = 0.005;

  private ReplayCheck() {}

  /** Compares the screenshot with the whole replay. Empty if the frame lacks either. */
  public static Optional<PictureDiff> of(GlBackend backend, Frame frame) {
    return frame
        .game()
        .filter(GameRecord::replayable)
        .map(GameRecord::screenshot)
        .map(
            screenshot -> {
              backend.draw(frame);
              return PictureDiff.of(screenshot, backend.read(null), 0);
            });
  }

  /** What only OpenGL can find in a frame: shaders that do not build, and a replay that differs. */
  public static List<Problem> problems(GlBackend backend, Frame frame) {
    Optional<Problem> differs =
        of(backend, frame)
            .filter(difference -> !difference.differing().isEmpty())
            .map(difference -> describe(difference, frame.game().orElseThrow().driver()));
    return Stream.concat(backend.shaderProblems(frame).stream(), differs.stream()).toList();
  }

  private static Problem describe(PictureDiff difference, String driver) {
    int width = difference.after().width();
    int height = difference.after().height();
    IntSummaryStatistics columns =
        difference.differing().stream().map(pixel -> pixel % width).summaryStatistics();
    IntSummaryStatistics rows =
        difference.differing().stream()
            .map(pixel -> height - 1 - pixel / width)
            .summaryStatistics();
    Box around =
        new Box(
            columns.getMin(),
            rows.getMin(),
            columns.getMax() - columns.getMin() + 1,
            rows.getMax() - rows.getMin() + 1);
    int visible =
        PictureDiff.of(difference.before(), difference.after(), ROUNDING_LEVELS)
            .differing()
            .cardinality();
    boolean slight = visible <= EDGE_SHARE * width * height;
    return new Problem(
        slight ? Severity.HINT : Severity.WARNING,
        REPLAY_DIFFERS,
        null,
        "The replay is not exactly the game's screenshot: %s (%s by more than %d), within %s. %s The counts are the game's own either way. The overlay Difference from the Game shows where."
            .formatted(
                difference.summary(),
                Formatting.whole(visible),
                ROUNDING_LEVELS,
                around,
                slight
                    ? "That is usual on another GPU than the game's (" + driver + ")."
                    : "The game (on "
                        + driver
                        + ") may draw with something that a capture does not hold, such as multisampling."));
  }
}
