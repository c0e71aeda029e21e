package batchscope.app.cli;

import batchscope.app.inspection.InputFile;
import batchscope.app.inspection.InspectedFrame;
import batchscope.inspector.analysis.replay.ReplayCheck;
import batchscope.renderer.context.GlContext;
import batchscope.renderer.context.GlUnavailableException;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.frame.GameRecord;
import batchscope.renderer.gl.GlBackend;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.Texture;
import batchscope.scenes.file.output.OutputTarget;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "render", description = "Draws the frame, or part of it, into a PNG file.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class RenderSubcommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "FILE", description = "A scene or a capture.")
  private Path file;

  @Option(
      names = {"-o", "--out"},
      required = true,
      paramLabel = "OUT.png",
      description = "The file to write.")
  private Path out;

  @Option(
      names = "--upto",
      paramLabel = "N",
      description = "Stops after command N, from 0. Inside a render texture, writes that texture.")
  private @Nullable Integer upTo;

  @Option(
      names = "--screenshot",
      description =
          "Writes the game's own picture from a capture of a running game. Needs no OpenGL.")
  private boolean screenshot;

  @Mixin private SceneOptions options;

  @Override
  public Integer call() throws IOException, GlUnavailableException {
    CliOutput.requireSuffix(spec, out, ".png");
    InputFile input = options.inspect(file);
    OutputTarget.requireReplaceable(out, input.files());
    InspectedFrame inspected = input.inspected();
    Frame frame = inspected.frame();
    if (screenshot || !frame.isReplayable()) {
      CliOutput.writePng(out, screenshotOf(frame).opaque());
      return Cli.DONE;
    }
    if (upTo != null && (upTo < 0 || upTo >= frame.commandCount())) {
      String range = frame.commandCount() == 0 ? "none" : "0 to " + (frame.commandCount() - 1);
      throw new ParameterException(
          spec.commandLine(), "there is no command " + upTo + "; the frame has " + range);
    }
    // The images decode while the context is made. Decoders load libraries, so OpenGL's come first.
    GlContext.loadLibraries();
    Pixels.decodeAhead(frame.deferredImages());
    Pixels picture;
    try (GlContext ignored = GlContext.create();
        GlBackend backend = new GlBackend()) {
      backend.drawUpTo(frame, upTo == null ? frame.commandCount() : upTo + 1);
      Texture target = upTo == null ? null : frame.state(upTo).target();
      picture = backend.read(target).opaque();
      inspected = inspected.with(ReplayCheck.problems(backend, frame));
    }
    CliOutput.writePng(out, picture);
    CliOutput.reportErrors(spec, inspected);
    inspected.known().stream()
        .filter(problem -> problem.code().equals(ReplayCheck.REPLAY_DIFFERS))
        .forEach(problem -> spec.commandLine().getErr().println(FrameTable.line(problem)));
    return Cli.DONE;
  }

  private Pixels screenshotOf(Frame frame) {
    if (upTo != null) {
      throw new ParameterException(
          spec.commandLine(),
          screenshot
              ? "--screenshot shows the whole frame, so it cannot go with --upto"
              : "this game does not draw with OpenGL, so only its whole frame can be shown");
    }
    Pixels picture =
        frame
            .game()
            .map(GameRecord::screenshot)
            .orElseThrow(
                () ->
                    new ParameterException(
                        spec.commandLine(),
                        file + " has no screenshot; only a capture of a running game holds one"));
    if (!screenshot) {
      spec.commandLine()
          .getErr()
          .println("note: this game does not draw with OpenGL, so this is its own screenshot");
    }
    return picture;
  }
}
