package batchscope.app.cli;

import batchscope.app.inspection.InputFile;
import batchscope.inspector.analysis.diff.DiffLine;
import batchscope.inspector.analysis.diff.FrameDiff;
import batchscope.renderer.capture.Capture;
import batchscope.renderer.context.GlContext;
import batchscope.renderer.context.GlUnavailableException;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.gl.GlBackend;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.measure.PictureDiff;
import batchscope.scenes.file.output.OutputTarget;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "diff",
    description = "Compares two frames' commands and batches, and exits with 1 if they differ.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class DiffSubcommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(index = "0", paramLabel = "A", description = "The scene or capture before.")
  private Path first;

  @Parameters(index = "1", paramLabel = "B", description = "The scene or capture after.")
  private Path second;

  @Option(names = "--json", description = "Prints JSON in place of a list.")
  private boolean json;

  @Option(
      names = {"-o", "--out"},
      paramLabel = "OUT.png",
      description = "Also compares the pictures, and writes one of the difference. Needs OpenGL.")
  private @Nullable Path out;

  @Mixin private SceneOptions options;

  @Override
  public Integer call() throws IOException, GlUnavailableException {
    if (out != null) {
      CliOutput.requireSuffix(spec, out, ".png");
    }
    FrameDiff diff = FrameDiff.of(frameOf(first, second), frameOf(second, first));
    PictureDiff pictures = out == null ? null : drawDifference(diff, out);
    PrintWriter results = spec.commandLine().getOut();
    if (json) {
      DiffJson.write(diff, pictures, results);
    } else {
      print(diff, pictures, results);
    }
    return diff.isEmpty() ? Cli.DONE : Cli.FAILED_CHECK;
  }

  /** Where a scene is compared with a capture, the options are the scene's. */
  private Frame frameOf(Path file, Path other) throws IOException {
    InputFile input =
        Capture.isCapture(file) && !Capture.isCapture(other)
            ? InputFile.ofCapture(file)
            : options.inspect(file);
    if (out != null) {
      OutputTarget.requireReplaceable(out, input.files());
    }
    CliOutput.reportErrors(spec, input.inspected());
    return input.inspected().frame();
  }

  private static PictureDiff drawDifference(FrameDiff diff, Path out)
      throws IOException, GlUnavailableException {
    try (GlContext ignored = GlContext.create();
        GlBackend backend = new GlBackend()) {
      backend.draw(diff.before());
      Pixels before = backend.read(null);
      backend.draw(diff.after());
      PictureDiff pictures = PictureDiff.of(before, backend.read(null), 0);
      CliOutput.writePng(out, pictures.picture());
      return pictures;
    }
  }

  private static void print(FrameDiff diff, @Nullable PictureDiff pictures, PrintWriter out) {
    for (DiffLine line : DiffLine.listOf(diff)) {
      out.println(
          FrameTable.printable(
              "%-8s %s: %s".formatted(line.kind(), line.subject(), line.detail())));
    }
    out.println(
        (diff.isEmpty() ? "The frames are the same: " : "\nThe frames differ: ")
            + DiffLine.totals(diff)
            + (pictures == null ? "" : "; " + pictures.summary()));
  }
}
