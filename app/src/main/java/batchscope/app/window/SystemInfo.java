package batchscope.app.window;

import batchscope.app.surface.BestSurface;
import batchscope.app.viewport.RenderThread;
import java.lang.module.ModuleDescriptor;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.stage.Screen;

/** What Batchscope runs on, for {@code doctor} and the About box. */
public final class SystemInfo {
  /** One finding. */
  public record Line(String name, String value) {}

  private SystemInfo() {}

  /** The version of the installers' module, or else in the jar's manifest. */
  public static String version() {
    return Optional.ofNullable(SystemInfo.class.getModule().getDescriptor())
        .flatMap(ModuleDescriptor::rawVersion)
        .or(() -> Optional.ofNullable(SystemInfo.class.getPackage().getImplementationVersion()))
        .orElse("(unpackaged)");
  }

  static List<Line> ofRuntime() {
    return List.of(
        new Line("Batchscope", version()),
        new Line("Java", Runtime.version() + ", " + System.getProperty("java.vendor")),
        new Line("System", System.getProperty("os.name") + ", " + System.getProperty("os.arch")));
  }

  /** The lines that need no display. */
  public static List<Line> ofSystem(String openGl) {
    List<Line> lines = new ArrayList<>(ofRuntime());
    lines.add(new Line("OpenGL", openGl));
    return lines;
  }

  /** For the JavaFX thread. */
  static List<Line> of(RenderThread renderer) {
    Exception failure = renderer.failure().get();
    List<Line> lines =
        new ArrayList<>(
            ofSystem(
                String.valueOf(failure == null ? renderer.driver().get() : failure.getMessage())));
    lines.add(
        new Line(
            "JavaFX",
            System.getProperty("javafx.version")
                + (BestSurface.hasHardwarePipeline() ? ", hardware" : ", software")
                + " pipeline, at "
                + Math.round(Screen.getPrimary().getOutputScaleX() * 100)
                + "% scale"));
    RenderThread.Shown shown = renderer.shown().get();
    String surface = renderer.surface().choice().get().toString();
    if (failure != null) {
      surface = "none, without OpenGL";
    } else if (shown != null && shown.failure() != null) {
      surface += "; the last picture failed: " + shown.failure();
    }
    lines.add(new Line("Surface", surface));
    return lines;
  }
}
