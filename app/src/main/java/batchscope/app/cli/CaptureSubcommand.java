package batchscope.app.cli;

import batchscope.app.inspection.InputFile;
import batchscope.renderer.capture.Capture;
import batchscope.renderer.text.Formatting;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.output.OutputTarget;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "capture",
    description =
        "Saves a frame of a running game or a scene, with all that it draws, as one file.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class CaptureSubcommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description = "The scene, unless --game is given.")
  private @Nullable Path file;

  @ArgGroup(exclusive = false)
  private @Nullable GameOptions game;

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
    if (game != null && file == null && !options.isGiven()) {
      return captureGame(game);
    }
    if (game == null && file != null) {
      return captureScene(file);
    }
    throw new ParameterException(
        spec.commandLine(), "give either --game, or a FILE with its options");
  }

  private int captureGame(GameOptions game) throws IOException {
    OutputTarget.requireReplaceable(out, List.of());
    Optional<Capture> capture = game.capture(spec.commandLine());
    if (capture.isEmpty()) {
      return Cli.FAILED_CHECK;
    }
    try {
      capture.get().save(out);
    } catch (IOException e) {
      throw BadFileException.of(out, e);
    }
    int draws = capture.get().frame().drawCount();
    spec.commandLine().getOut().println(out + ": " + Formatting.count(draws, "draw call"));
    return Cli.DONE;
  }

  private int captureScene(Path file) throws IOException {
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
