package batchscope.app.cli;

import batchscope.app.inspection.Inspection;
import batchscope.renderer.context.GlContext;
import batchscope.renderer.context.GlUnavailableException;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.gl.GlBackend;
import batchscope.renderer.material.Programs;
import batchscope.renderer.problem.Problem;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "inspect",
    description = "Lists batches, commands, the causes of each break, and problems.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class InspectCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "FILE", description = "The scene.")
  private Path file;

  @Option(names = "--json", description = "Prints JSON in place of a table.")
  private boolean json;

  @Mixin private SceneOptions options;

  @Override
  public Integer call() throws IOException {
    Inspection inspection = options.inspect(file);
    inspection = inspection.with(shaderProblems(inspection.frame()));
    PrintWriter out = spec.commandLine().getOut();
    if (json) {
      FrameJson.write(inspection, out);
    } else {
      FrameTable.write(inspection, out);
    }
    return Cli.DONE;
  }

  /** Only a user's shaders need OpenGL, and the rest of the report does without it. */
  private List<Problem> shaderProblems(Frame frame) {
    if (IntStream.range(0, frame.drawCount())
        .allMatch(draw -> Programs.isBuiltIn(frame.drawMaterial(draw).program()))) {
      return List.of();
    }
    try (GlContext ignored = GlContext.create();
        GlBackend backend = new GlBackend()) {
      return backend.shaderProblems(frame);
    } catch (GlUnavailableException e) {
      spec.commandLine().getErr().println("batchscope: no OpenGL, so shaders were not compiled");
      return List.of();
    }
  }
}
