package batchscope.app.inspection;

import batchscope.inspector.analysis.problem.FrameProblems;
import batchscope.renderer.command.Source;
import batchscope.renderer.problem.Problem;
import batchscope.renderer.problem.Severity;
import batchscope.renderer.progress.Progress;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.format.dependency.AssetGraph;
import batchscope.scenes.node.studio.Audio;
import batchscope.scenes.node.studio.Placeholder;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.View;
import batchscope.scenes.tree.playback.PeakDraws;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A scene or a capture that has been opened to be counted.
 *
 * @param scene null for a capture
 */
public record InputFile(Path file, @Nullable Scene scene, InspectedFrame inspected) {
  /** The problems that stand for nodes whose draws are not in the count. */
  private static final Set<String> UNCOUNTED =
      Set.of(
          Problem.MISSING_FILE,
          Problem.UNREADABLE_FILE,
          Placeholder.UNSUPPORTED_NODE,
          Scene.CONTENT_TOO_LARGE,
          FrameProblems.INCOMPLETE);

  public static InputFile ofCapture(Path file) throws BadFileException {
    return new InputFile(file, null, InspectedFrame.openCapture(file));
  }

  /** The file, and all that it needs. */
  public List<Path> files() {
    return Stream.concat(
            Stream.of(file), scene == null ? Stream.empty() : AssetGraph.of(scene).files().stream())
        .toList();
  }

  /** The most draw calls as the scene plays. A capture has only its one frame. */
  public PeakDraws peak() {
    int draws = inspected.frame().drawCount();
    return scene == null
        ? new PeakDraws(draws, View.DEFAULT)
        : PeakDraws.of(scene, scene.currentView(), draws, Progress.NONE);
  }

  /** Why the game may make more draw calls than the frame has. */
  public List<Problem> gapsInCount() {
    return gapsAmong(inspected.problems());
  }

  /** The same, for a caller that has the frame's problems at hand. */
  public List<Problem> gapsAmong(List<Problem> problems) {
    return problems.stream()
        .filter(problem -> UNCOUNTED.contains(problem.code()))
        .filter(this::affectsCount)
        .toList();
  }

  /** A sound draws nothing, and an image that a sheet's list lacks is counted all the same. */
  private boolean affectsCount(Problem problem) {
    Source node = problem.node();
    boolean isSound =
        scene != null
            && node != null
            && scene.find(node.id()).filter(Audio.class::isInstance).isPresent();
    return !isSound
        && (problem.severity() == Severity.ERROR || !problem.code().equals(Problem.MISSING_FILE));
  }
}
