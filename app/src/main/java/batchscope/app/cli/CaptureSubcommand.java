package batchscope.app.cli;

import batchscope.app.inspection.InputFile;
import batchscope.renderer.capture.Capture;
import batchscope.scenes.file.output.OutputTarget;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "capture",
    description = "Saves the frame, with its textures and shaders, as one file.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class CaptureSubcommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "FILE", description = "The scene.")
  private Path file;

  @Option(
      names = {"-o", "--out"},
      required = true,
      paramLabel = "OUT.bscap",
      description = "The file to write.")
  private Path out;

  @Mixin private SceneOptions options;

  @Override
  public Integer call() throws IOException {
    CliOutput.requireSuffix(spec, out, Capture.EXTENSION);
    InputFile input = options.inspect(file);
    OutputTarget.requireReplaceable(out, List.of(file));
    input
        .inspected()
        .saveCapture(out, input.scene())
        .ifPresent(note -> spec.commandLine().getErr().println("note: " + note));
    CliOutput.reportErrors(spec, input.inspected());
    return Cli.DONE;
  }
}
