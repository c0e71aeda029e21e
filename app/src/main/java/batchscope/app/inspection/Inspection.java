package batchscope.app.inspection;

import batchscope.inspector.analysis.problem.FrameProblems;
import batchscope.renderer.capture.Capture;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.problem.Problem;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.View;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * A frame, with the problems that cannot be found from it alone.
 *
 * @param known what the scene, or a GL compiler, reported
 */
public record Inspection(Frame frame, List<Problem> known) {
  public static Inspection of(Scene scene, View view) {
    return new Inspection(scene.record(view), scene.problems());
  }

  public static Inspection openCapture(Path file) throws BadFileException {
    try {
      Capture capture = Capture.open(file);
      return new Inspection(capture.frame(), capture.problems());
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

  public Inspection with(List<Problem> more) {
    return new Inspection(frame, Stream.concat(known.stream(), more.stream()).distinct().toList());
  }

  /** The known problems and those that the frame shows, worst first. */
  public List<Problem> problems() {
    return Stream.concat(known.stream(), FrameProblems.find(frame).stream())
        .sorted(Comparator.comparing(Problem::severity))
        .toList();
  }
}
