package batchscope.app.cli;

import batchscope.scenes.project.PublishResult;
import batchscope.scenes.project.Publisher;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "publish", description = "Writes .csb files and their assets, for the game.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class PublishSubcommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "PROJECT",
      description = "A .ccs file, a folder of scenes, or one scene.")
  private Path project;

  @Option(
      names = {"-o", "--out"},
      required = true,
      paramLabel = "DIR",
      description = "The game's resource folder. Files that are not published are left alone.")
  private Path out;

  @Override
  public Integer call() throws IOException {
    PrintWriter err = spec.commandLine().getErr();
    PublishResult publication = Publisher.publish(project, out, new ProgressLines(err));
    publication.warnings().forEach(warning -> err.println("warning: " + warning));
    spec.commandLine().getOut().println(publication.summary());
    return Cli.DONE;
  }
}
