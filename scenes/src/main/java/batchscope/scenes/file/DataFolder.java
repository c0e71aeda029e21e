package batchscope.scenes.file;

import java.nio.file.Path;
import java.util.Map;

/** The folder for a user's settings, autosaves and copy of the samples. */
public final class DataFolder {
  private DataFolder() {}

  public static Path ofThisUser() {
    return of(
        System.getProperty("os.name"), Path.of(System.getProperty("user.home")), System.getenv());
  }

  /** Where the samples are unpacked. */
  public static Path samples() {
    return ofThisUser().resolve("samples");
  }

  /** Whether a file is Batchscope's own, so that no other machine has it at this path. */
  public static boolean holds(Path file) {
    return file.startsWith(ofThisUser());
  }

  public static Path of(String system, Path home, Map<String, String> environment) {
    if (system.startsWith("Mac")) {
      return home.resolve("Library/Application Support/Batchscope");
    }
    boolean windows = system.startsWith("Windows");
    Path data = Path.of(environment.getOrDefault(windows ? "APPDATA" : "XDG_DATA_HOME", ""));
    Path usual = home.resolve(windows ? "AppData/Roaming" : ".local/share");
    return (data.isAbsolute() ? data : usual).resolve(windows ? "Batchscope" : "batchscope");
  }
}
