package batchscope.app.inspection;

import batchscope.inspector.analysis.problem.FrameProblems;
import batchscope.inspector.analysis.problem.UndecodableImages;
import batchscope.renderer.capture.Capture;
import batchscope.renderer.command.Source;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.problem.Problem;
import batchscope.scenes.file.AssetKind;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.output.OutputTarget;
import batchscope.scenes.format.dependency.AssetGraph;
import batchscope.scenes.format.dependency.AssetReference;
import batchscope.scenes.node.widget.Panel;
import batchscope.scenes.node.widget.Scroller;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.View;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A frame, with the problems that cannot be found from it alone.
 *
 * @param known what the scene, or a GL compiler, reported
 */
public record InspectedFrame(Frame frame, List<Problem> known) {
  private static final Set<String> EXPLAIN_INVISIBLE_DRAWS =
      Set.of(Panel.INVISIBLE_BACKGROUND, Scroller.HIDDEN_SCROLL_BARS);

  private static final Set<AssetKind> EMBEDDED =
      Set.of(AssetKind.IMAGE, AssetKind.VERTEX_SHADER, AssetKind.FRAGMENT_SHADER);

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

  /**
   * Saves the frame as a capture.
   *
   * @param scene the one that the frame shows, unless it came from a capture
   * @return a note of the files from outside the project that the capture may hold
   */
  public Optional<String> saveCapture(Path file, @Nullable Scene scene) throws BadFileException {
    Optional<AssetGraph> graph = Optional.ofNullable(scene).map(AssetGraph::of);
    OutputTarget.requireReplaceable(file, graph.map(AssetGraph::files).orElse(List.of()));
    try {
      InspectedFrame saved = withUndecodableImages();
      new Capture(frame, graph.map(saved::withPortableNames).orElse(saved.known)).save(file);
    } catch (IOException e) {
      throw BadFileException.of(file, e);
    }
    return graph.flatMap(
        files ->
            files.describeForeign(
                files.all().stream().filter(asset -> EMBEDDED.contains(asset.kind()))));
  }

  /** A problem may quote a path that spells out the folders of the author's machine. */
  private List<Problem> withPortableNames(AssetGraph graph) {
    List<String> outside =
        graph
            .references()
            .map(AssetReference::path)
            .filter(path -> !new AssetPath(path).isInside())
            .distinct()
            .toList();
    List<Problem> problems = new ArrayList<>();
    for (Problem problem : known) {
      String message = problem.message();
      for (String path : outside) {
        message = message.replace(path, new AssetPath(path).portable());
      }
      problems.add(new Problem(problem.severity(), problem.code(), problem.node(), message));
    }
    return problems;
  }

  public InspectedFrame with(List<Problem> more) {
    return new InspectedFrame(
        frame, Stream.concat(known.stream(), more.stream()).distinct().toList());
  }

  /**
   * Also knows of the images that are drawn magenta, which a picture or a capture could not tell.
   */
  public InspectedFrame withUndecodableImages() {
    return with(UndecodableImages.find(frame));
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
                .collect(Collectors.toSet()))
        .stream()
        .filter(found -> !isStatedByItsSheet(found))
        .toList();
  }

  /** A sheet may say what the frame can only guess from the texels. */
  private boolean isStatedByItsSheet(Problem found) {
    return found.code().equals(Problem.PREMULTIPLIED_TWICE)
        && known.stream().anyMatch(problem -> problem.code().equals(found.code()));
  }

  /** The known problems and those that the frame shows, worst first. */
  public List<Problem> problems() {
    return Stream.concat(known.stream(), foundInFrame().stream())
        .sorted(Comparator.comparing(Problem::severity))
        .toList();
  }
}
