package batchscope.app.cli;

import batchscope.scenes.project.PublishResult;
import batchscope.scenes.project.Publisher;
import batchscope.scenes.project.code.GameCode;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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

  @Option(
      names = "--code",
      paramLabel = "DIR",
      description =
          "A folder of the game's code, to check sheets against. Default: those beside the project or DIR.")
  private List<Path> code = new ArrayList<>();

  @Override
  public Integer call() throws IOException {
    PrintWriter err = spec.commandLine().getErr();
    PublishResult publication =
        Publisher.publish(
            project, out, resources -> GameCode.read(code, resources, out), new ProgressLines(err));
    publication.warnings().forEach(warning -> err.println("warning: " + warning));
    spec.commandLine().getOut().println(publication.summary());
    return Cli.DONE;
  }
}
