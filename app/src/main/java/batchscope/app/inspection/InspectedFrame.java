package batchscope.app.inspection;

import batchscope.inspector.analysis.problem.FrameProblems;
import batchscope.renderer.capture.Capture;
import batchscope.renderer.command.Source;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.problem.Problem;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.View;
import batchscope.scenes.widget.Panel;
import batchscope.scenes.widget.Scroller;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A frame, with the problems that cannot be found from it alone.
 *
 * @param known what the scene, or a GL compiler, reported
 */
public record InspectedFrame(Frame frame, List<Problem> known) {
  private static final Set<String> EXPLAIN_INVISIBLE_DRAWS =
      Set.of(Panel.INVISIBLE_BACKGROUND, Scroller.HIDDEN_SCROLL_BARS);

  public static InspectedFrame of(Scene scene, View view) {
    return new InspectedFrame(scene.record(view), scene.problems());
  }

  public static InspectedFrame openCapture(Path file) throws BadFileException {
    try {
      Capture capture = Capture.open(file);
      return new InspectedFrame(capture.frame(), capture.problems());
    } catch (IOException e) {
      throw BadFileException.of(file, e);
    }
  }

  public void saveCapture(Path file) throws BadFileException {
    try {
      new Capture(frame, known).save(file);
    } catch (IOException e) {
      throw BadFileException.of(file, e);
    }
  }

  public InspectedFrame with(List<Problem> more) {
    return new InspectedFrame(
        frame, Stream.concat(known.stream(), more.stream()).distinct().toList());
  }

  /** The problems that the frame shows, less those that a widget has put in its own words. */
  public List<Problem> foundInFrame() {
    return FrameProblems.find(
        frame,
        known.stream()
            .filter(problem -> EXPLAIN_INVISIBLE_DRAWS.contains(problem.code()))
            .map(Problem::node)
            .filter(Objects::nonNull)
            .map(Source::id)
            .collect(Collectors.toSet()));
  }

  /** The known problems and those that the frame shows, worst first. */
  public List<Problem> problems() {
    return Stream.concat(known.stream(), foundInFrame().stream())
        .sorted(Comparator.comparing(Problem::severity))
        .toList();
  }
}
