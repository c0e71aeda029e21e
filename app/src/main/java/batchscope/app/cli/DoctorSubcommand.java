package batchscope.app.cli;

import batchscope.app.window.SystemInfo;
import batchscope.app.window.WindowLauncher;
import batchscope.renderer.context.GlContext;
import batchscope.renderer.context.GlUnavailableException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
    name = "doctor",
    description = "Names the GL driver, the JavaFX pipeline, and the surface in use and why.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class DoctorSubcommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Override
  public Integer call() throws IOException, InterruptedException {
    int status = Cli.DONE;
    String openGl;
    try (GlContext context = GlContext.create()) {
      openGl = context.description().toString();
    } catch (GlUnavailableException e) {
      openGl = String.valueOf(e.getMessage());
      status = Cli.BAD_INPUT;
    }
    List<SystemInfo.Line> lines;
    try {
      lines = WindowLauncher.diagnose();
    } catch (WindowLauncher.UnavailableException e) {
      lines = new ArrayList<>(SystemInfo.ofSystem(openGl));
      lines.add(new SystemInfo.Line("JavaFX", String.valueOf(e.getMessage())));
      lines.add(new SystemInfo.Line("Surface", "none, without a window"));
    }
    lines.forEach(
        line -> spec.commandLine().getOut().printf("%-12s%s%n", line.name(), line.value()));
    return status;
  }
}
