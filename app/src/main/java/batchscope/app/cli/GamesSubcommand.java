package batchscope.app.cli;

import batchscope.app.game.RunningGame;
import batchscope.app.game.RunningGames;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "games", description = "Lists the games on this machine that run with the agent.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class GamesSubcommand implements Callable<Integer> {
  private static final String ROW = "%8s  %-20s  %s%n";

  @Spec private CommandSpec spec;

  @Option(names = "--json", description = "Print JSON.")
  private boolean json;

  @Override
  public Integer call() throws IOException {
    List<RunningGame> games = RunningGames.ofThisUser().list();
    PrintWriter out = spec.commandLine().getOut();
    if (json) {
      CliOutput.printJson(out, generator -> write(games, generator));
    } else if (games.isEmpty()) {
      spec.commandLine().getErr().println("No game with the agent is running.");
    } else {
      out.printf(ROW, "process", "engine", "name");
      games.forEach(game -> out.printf(ROW, game.pid(), game.engine(), game.name()));
    }
    return Cli.DONE;
  }

  private static void write(List<RunningGame> games, JsonGenerator json) throws IOException {
    json.writeStartArray();
    for (RunningGame game : games) {
      json.writeStartObject();
      json.writeStringField("name", game.name());
      json.writeNumberField("pid", game.pid());
      json.writeStringField("engine", game.engine());
      json.writeNumberField("port", game.address().port());
      json.writeEndObject();
    }
    json.writeEndArray();
  }
}
