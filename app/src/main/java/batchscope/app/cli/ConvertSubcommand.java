package batchscope.app.cli;

import batchscope.scenes.saving.Draft;
import batchscope.scenes.saving.SceneFile;
import batchscope.scenes.tree.Scene;
import java.io.IOException;
import java.io.PrintWriter;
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
    name = "convert",
    description = "Saves a scene as .scene.json, .csd or .csb, and lists what that format drops.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ConvertSubcommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "FILE", description = "A .scene.json, .csd, .csb, .ExportJson or .tmx.")
  private Path file;

  @Option(
      names = {"-o", "--out"},
      required = true,
      paramLabel = "OUT",
      description = "The file to write. Its suffix names the format.")
  private Path out;

  @Mixin private SceneOptions options;

  @Override
  public Integer call() throws IOException {
    SceneFile scene = SceneFile.open(file, options.openOptions());
    options.size().ifPresent(size -> scene.scene().set(Scene.SIZE, size));
    Draft draft = scene.draft(out);
    List<String> notes = scene.save(draft);
    PrintWriter result = spec.commandLine().getOut();
    result.println("Wrote " + out);
    draft.losses().forEach(loss -> result.println("dropped " + loss));
    notes.forEach(note -> spec.commandLine().getErr().println("note: " + note));
    return Cli.DONE;
  }
}
