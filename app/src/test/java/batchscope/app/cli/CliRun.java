package batchscope.app.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.Stream;

/** One run of the command line, in this JVM. */
public record CliRun(int status, String out, String err) {
  public static CliRun of(Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] words = Stream.of(arguments).map(String::valueOf).toArray(String[]::new);
    int status = Cli.run(new PrintWriter(out), new PrintWriter(err), words);
    return new CliRun(status, out.toString(), err.toString());
  }

  /** A run that must succeed. */
  public static CliRun ok(Object... arguments) {
    CliRun run = of(arguments);
    if (run.status != 0) {
      throw new AssertionError("exit status " + run.status + ": " + run.err);
    }
    return run;
  }

  public JsonNode json() throws IOException {
    return new ObjectMapper().readTree(out);
  }
}
