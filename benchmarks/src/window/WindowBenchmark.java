import java.nio.file.Path;
import java.util.Locale;

/** Runs one part of {@code benchmarks/window}, in a scratch folder. */
public final class WindowBenchmark {
  public static void main(String[] arguments) throws Exception {
    Locale.setDefault(Locale.ROOT);
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, error) -> {
          error.printStackTrace();
          Runtime.getRuntime().halt(1);
        });
    Driver driver = new Driver(Path.of(arguments[1]));
    switch (arguments[0]) {
      case "large" -> {
        new LargeScene(driver).measure(1);
        new LargeScene(driver).measure(8);
      }
      case "timeline" -> new LargeTimeline(driver).measure();
      case "editor" -> new LargeInputs(driver).measure();
      case "debug" -> new Debugging(driver).measure(Path.of(System.getenv("SCENE")));
      case "idle" -> new Idling(driver).measure();
      case "leaks" -> new Reopening(driver).measure();
      default ->
          System.err.println(
              "usage: benchmarks/window [large] [timeline] [editor] [debug] [idle] [leaks]");
    }
    driver.stop();
    System.exit(0);
  }
}
