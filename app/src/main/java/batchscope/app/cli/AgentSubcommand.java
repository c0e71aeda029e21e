package batchscope.app.cli;

import batchscope.app.game.AgentSources;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "agent", description = "Writes the C++ that lets Batchscope capture your game.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class AgentSubcommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Option(
      names = {"-o", "--out"},
      required = true,
      paramLabel = "DIR",
      description = "A folder among the game's sources, such as Classes/batchscope.")
  private Path out;

  @Override
  public Integer call() throws IOException {
    AgentSources.writeTo(out).forEach(note -> spec.commandLine().getErr().println("note: " + note));
    Path folder = out.toAbsolutePath().normalize().getFileName();
    spec.commandLine()
        .getOut()
        .print(
            """
            1. Add %s to the game's build.
            2. In AppDelegate.cpp, include "%s/%s", and begin applicationDidFinishLaunching with:

                   batchscope::start();

            3. Run a debug build of the game, and then: batchscope capture --game -o frame.bscap
            """
                .formatted(out.resolve(AgentSources.SOURCE), folder, AgentSources.HEADER));
    return Cli.DONE;
  }
}
