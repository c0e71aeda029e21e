package batchscope.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import batchscope.app.cli.Cli;
import batchscope.app.cli.WindowsProcess;
import java.io.PrintWriter;

/** The entry point. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    boolean windows = System.getProperty("os.name").startsWith("Windows");
    if (windows) {
      WindowsProcess.useUtf8Console();
    }
    PrintWriter out = new PrintWriter(System.out, false, UTF_8);
    PrintWriter err = new PrintWriter(System.err, true, UTF_8);
    System.exit(Cli.run(out, err, windows ? WindowsProcess.unicodeArguments(args) : args));
  }
}
