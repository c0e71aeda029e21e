package batchscope.app.cli;

import batchscope.app.game.AndroidGame;
import batchscope.app.game.GameFinder;
import batchscope.app.game.ReachableGame;
import batchscope.app.game.RunningGame;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "games",
    description = "Lists the games that run with the agent, here and on Android devices.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class GamesSubcommand implements Callable<Integer> {
  private static final String ROW = "%8s  %-20s  %s%n";

  @Spec private CommandSpec spec;

  @Option(names = "--json", description = "Print JSON.")
  private boolean json;

  @Override
  public Integer call() throws IOException {
    GameFinder.Found found = GameFinder.ofThisUser().search();
    PrintWriter out = spec.commandLine().getOut();
    PrintWriter err = spec.commandLine().getErr();
    found.notes().forEach(note -> err.println("note: " + note));
    if (json) {
      CliOutput.printJson(out, generator -> write(found.games(), generator));
    } else if (found.games().isEmpty()) {
      err.println("No game with the agent is running.");
    } else {
      out.printf(ROW, "process", "engine or device", "name");
      for (ReachableGame game : found.games()) {
        if (game instanceof RunningGame here) {
          out.printf(ROW, here.pid(), here.engine(), here.name());
        } else {
          out.printf(ROW, "", game instanceof AndroidGame far ? far.model() : "", game);
        }
      }
    }
    return Cli.DONE;
  }

  private static void write(List<ReachableGame> games, JsonGenerator json) throws IOException {
    json.writeStartArray();
    for (ReachableGame game : games) {
      json.writeStartObject();
      json.writeStringField("name", game.name());
      if (game instanceof RunningGame here) {
        json.writeNumberField("pid", here.pid());
        json.writeStringField("engine", here.engine());
        json.writeNumberField("port", here.address().port());
      } else if (game instanceof AndroidGame far) {
        json.writeStringField("device", far.serial());
        json.writeStringField("model", far.model());
      }
      json.writeEndObject();
    }
    json.writeEndArray();
  }
}
