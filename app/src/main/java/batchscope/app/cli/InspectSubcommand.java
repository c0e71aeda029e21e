package batchscope.app.cli;

import batchscope.app.inspection.InputFile;
import batchscope.app.inspection.InspectedFrame;
import batchscope.inspector.analysis.replay.ReplayCheck;
import batchscope.renderer.context.GlContext;
import batchscope.renderer.context.GlUnavailableException;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.gl.GlBackend;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.Programs;
import batchscope.renderer.problem.Problem;
import batchscope.scenes.format.ccs.StudioProject;
import batchscope.scenes.tree.playback.PeakDraws;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "inspect",
    description = "Lists batches, commands, the causes of each break, and problems.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class InspectSubcommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "FILE",
      description = "A scene, a capture, or a project: a .ccs or a folder.")
  private Path file;

  @Option(names = "--json", description = "Prints JSON in place of a table.")
  private boolean json;

  @Option(
      names = "--max-draws",
      paramLabel = "N",
      description =
          "Exits with 1, naming the costliest nodes, if any moment has more draw calls. An incomplete count fails too.")
  private @Nullable Integer maxDraws;

  @Mixin private ProjectInspection project;
  @Mixin private SceneOptions options;

  @Override
  public Integer call() throws IOException {
    if (maxDraws != null && maxDraws < 0) {
      throw new ParameterException(spec.commandLine(), "--max-draws cannot be " + maxDraws);
    }
    if (StudioProject.isProject(file)) {
      return project.run(spec, file, options, maxDraws, json);
    }
    project.requireUnused(spec);
    InputFile input = options.inspect(file);
    InspectedFrame inspected = input.inspected().with(problemsOnGl(input.inspected().frame()));
    // The problems will need the texels, which decode while the scene is played through.
    Pixels.decodeAhead(inspected.frame().deferredImages());
    PeakDraws peak = input.peak();
    PrintWriter out = spec.commandLine().getOut();
    if (json) {
      FrameJson.write(inspected, peak.drawCalls(), out);
    } else {
      FrameTable.write(inspected, peak, out);
    }
    if (maxDraws != null && peak.drawCalls() > maxDraws) {
      out.flush();
      BudgetReport.write(input, peak, maxDraws, spec.commandLine().getErr());
      return Cli.FAILED_CHECK;
    }
    List<Problem> gaps = maxDraws == null ? List.of() : input.gapsInCount();
    if (!gaps.isEmpty()) {
      out.flush();
      BudgetReport.writeIncomplete(file, gaps, spec.commandLine().getErr());
      return Cli.FAILED_CHECK;
    }
    return Cli.DONE;
  }

  /**
   * Only a user's shaders and a game's replay need OpenGL, and the rest of the report does without
   * it.
   */
  private List<Problem> problemsOnGl(Frame frame) {
    if (!frame.isReplayable()
        || IntStream.range(0, frame.drawCount())
            .allMatch(draw -> Programs.isBuiltIn(frame.drawMaterial(draw).program()))) {
      return List.of();
    }
    try (GlContext ignored = GlContext.create();
        GlBackend backend = new GlBackend()) {
      return ReplayCheck.problems(backend, frame);
    } catch (GlUnavailableException e) {
      spec.commandLine().getErr().println("batchscope: no OpenGL, so shaders were not compiled");
      return List.of();
    }
  }
}
