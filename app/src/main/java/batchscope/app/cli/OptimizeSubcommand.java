package batchscope.app.cli;

import batchscope.renderer.context.GlContext;
import batchscope.renderer.context.GlUnavailableException;
import batchscope.renderer.gl.GlBackend;
import batchscope.scenes.file.Limits;
import batchscope.scenes.optimize.Optimizer;
import batchscope.scenes.optimize.OptimizerInput;
import batchscope.scenes.optimize.OptimizerOptions;
import batchscope.scenes.optimize.WrittenCopy;
import batchscope.scenes.tree.Scene;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "optimize",
    aliases = "optimise",
    description = "Writes a copy that takes fewer draws, and proves that it looks the same.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class OptimizeSubcommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "FILE", description = "The scene. It is never changed.")
  private Path file;

  @Option(
      names = {"-o", "--out"},
      required = true,
      paramLabel = "DIR",
      description = "The folder for the copy and all that it needs.")
  private Path out;

  @Option(
      names = "--reorder",
      description = "Also reorders siblings that do not overlap. The game must keep them apart.")
  private boolean reorder;

  @Option(
      names = "--max-sheet",
      paramLabel = "PIXELS",
      description = "The longest side of a sheet. Default: ${DEFAULT-VALUE}.")
  private int maxSide = OptimizerOptions.USUAL_MAX_SIDE;

  @Option(names = "--json", description = "Prints JSON.")
  private boolean json;

  @Mixin private SceneOptions options;

  @Override
  public Integer call() throws IOException, GlUnavailableException {
    if (maxSide < 1 || maxSide > Limits.PIXELS_A_SIDE) {
      throw new ParameterException(
          spec.commandLine(), "--max-sheet must be 1 to " + Limits.PIXELS_A_SIDE);
    }
    Scene scene = options.open(file);
    OptimizerInput input = OptimizerInput.of(scene, file, options.view(scene));
    PrintWriter err = spec.commandLine().getErr();
    OptimizeReport report;
    try (GlContext ignored = GlContext.create();
        GlBackend backend = new GlBackend();
        Optimizer optimizer =
            Optimizer.search(
                input, new OptimizerOptions(reorder, maxSide), backend, new ProgressLines(err))) {
      WrittenCopy copy = optimizer.writeCopy(out);
      copy.warnings().forEach(warning -> err.println("warning: " + warning));
      report =
          new OptimizeReport(
              optimizer.before(), optimizer.all(), optimizer.remainingBreaks(), copy.scene());
    }
    if (json) {
      report.writeJson(spec.commandLine().getOut());
    } else {
      report.print(spec.commandLine().getOut());
    }
    return Cli.DONE;
  }
}
