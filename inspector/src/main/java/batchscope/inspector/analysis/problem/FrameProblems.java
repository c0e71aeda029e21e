package batchscope.inspector.analysis.problem;

import batchscope.renderer.frame.Engine;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.problem.Problem;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The problems that a frame shows by itself, so that a capture has them too. Those that need the
 * scene, such as a missing file, are reported by its nodes.
 */
public final class FrameProblems {
  /** The code of the problem with a command whose draws a capture lacks. */
  public static final String INCOMPLETE = "incomplete";

  private static final List<Function<Frame, List<Problem>>> DETECTORS =
      List.of(
          UndecodableImages::find,
          forQuirk(Engine.Quirk.UNCOPIED_BUGS, OversizedCommands::find),
          forQuirk(Engine.Quirk.UNCOPIED_BUGS, StaleBlending::find),
          forQuirk(Engine.Quirk.UNCOPIED_BUGS, NestedScissors::find),
          forQuirk(Engine.Quirk.UNCOPIED_BUGS, NestedTargets::find),
          IgnoredBlends::find,
          MissingMipLevels::find,
          EscapedCommands::find,
          ClippedTargets::find,
          DeepClips::find,
          MergedAlphaTextures::find,
          forQuirk(Engine.Quirk.BATCH_GETS_MV, DoubledTransforms::find),
          LeakedLineWidths::find,
          UnsuitedBlends::find,
          UnknownDraws::find,
          EqualStates::find,
          ClippedOutDraws::find,
          BleedingFrames::find,
          PremultipliedTwice::find);

  private FrameProblems() {}

  private static Function<Frame, List<Problem>> forQuirk(
      Engine.Quirk quirk, Function<Frame, List<Problem>> detector) {
    return frame -> frame.engine().quirks().contains(quirk) ? detector.apply(frame) : List.of();
  }

  /** Worst first. It takes time in proportion to the frame, and the list is always short. */
  public static List<Problem> find(Frame frame) {
    return find(frame, Set.of());
  }

  /**
   * Leaves out the invisible draws of the {@code explained} nodes, which report those themselves.
   */
  public static List<Problem> find(Frame frame, Set<Long> explained) {
    // Each rule needs state or texels, which would otherwise be guessed.
    if (!frame.isReplayable()) {
      return List.of();
    }
    return Stream.concat(
            DETECTORS.stream().flatMap(detector -> detector.apply(frame).stream()),
            InvisibleDraws.find(frame, explained).stream())
        .sorted(Comparator.comparing(Problem::severity))
        .toList();
  }
}
