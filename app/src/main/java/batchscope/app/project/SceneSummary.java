package batchscope.app.project;

import static java.util.Objects.requireNonNull;

import batchscope.app.inspection.InputFile;
import batchscope.inspector.analysis.problem.ProblemGroup;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.problem.Problem;
import batchscope.renderer.problem.Severity;
import batchscope.renderer.text.Formatting;
import batchscope.scenes.asset.SharedAssets;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.format.ccs.StudioProject;
import batchscope.scenes.project.TextureMemory;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one scene of a project costs.
 *
 * @param name its path from the resource folder
 * @param textures the bytes of each texture that the game loads for it, by key
 * @param gaps the problems that make its count incomplete
 * @param files all that it needs
 * @param thumbnail a PNG as Base64 text, or null if none was asked for or could be drawn
 */
public record SceneSummary(
    AssetPath name,
    Path file,
    int drawCalls,
    int peakDrawCalls,
    Map<String, Long> textures,
    List<Problem> problems,
    List<Problem> gaps,
    List<Path> files,
    @Nullable String thumbnail) {

  private static final String UNOPENED = " cannot be opened: ";

  /** A scene that cannot be opened has that as its one problem, and does not stop the others. */
  static SceneSummary of(
      StudioProject project,
      Path file,
      ProjectSurvey.SceneOpener opener,
      SharedAssets shared,
      ThumbnailRenderer thumbnails) {
    AssetPath name = AssetPath.between(project.resources(), file);
    try {
      InputFile input = opener.open(file, project.rootFor(file), shared);
      Frame frame = input.inspected().frame();
      List<Problem> problems = input.inspected().problems();
      return new SceneSummary(
          name,
          file,
          frame.drawCount(),
          input.peak().drawCalls(),
          TextureMemory.of(requireNonNull(input.scene())),
          problems,
          input.gapsAmong(problems),
          input.files(),
          thumbnails.render(frame));
    } catch (IOException e) {
      String reason =
          e instanceof BadFileException bad ? bad.reason() : String.valueOf(e.getMessage());
      List<Problem> fault =
          List.of(
              new Problem(Severity.ERROR, Problem.UNREADABLE_FILE, null, name + UNOPENED + reason));
      return new SceneSummary(name, file, 0, 0, Map.of(), fault, fault, List.of(file), null);
    }
  }

  public long textureBytes() {
    return TextureMemory.total(textures);
  }

  /** The number of causes, however many nodes each has. */
  public int problemCount(Severity severity) {
    return ProblemGroup.of(
            problems.stream().filter(problem -> problem.severity() == severity).toList())
        .size();
  }

  /** Words such as "1 error, 2 hints", or why the scene has no count, or nothing. */
  public String problemCounts() {
    if (drawCalls == 0 && gaps.size() == 1 && gaps.get(0).message().startsWith(name + UNOPENED)) {
      return gaps.get(0).message().substring(name.text().length()).strip();
    }
    return Stream.of(Severity.values())
        .filter(severity -> problemCount(severity) > 0)
        .map(severity -> Formatting.count(problemCount(severity), severity.toString()))
        .collect(Collectors.joining(", "));
  }
}
