package batchscope.app.cli;

import batchscope.app.window.WindowLauncher;
import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "attach",
    description = "Opens the window on a running game, to watch, pause, capture and tweak it.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class AttachSubcommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(
      arity = "0..1",
      paramLabel = "GAME",
      description =
          "Its name or process ID, or HOST:PORT for a forwarded one. It may be left out if only one runs.")
  private String game = "";

  @Option(
      names = "--token",
      paramLabel = "TOKEN",
      description = "With HOST:PORT, the token from the game's log.")
  private @Nullable String token;

  @Override
  public Integer call() throws IOException, InterruptedException {
    WindowLauncher.showWindowOn(GameOptions.resolve(spec.commandLine(), game, token));
    return Cli.DONE;
  }
}
