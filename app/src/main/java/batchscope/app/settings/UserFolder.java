package batchscope.app.settings;

import java.nio.file.Path;
import java.util.Map;

/** The folder for a user's settings and autosaves. */
public final class UserFolder {
  private UserFolder() {}

  public static Path ofThisUser() {
    return of(
        System.getProperty("os.name"), Path.of(System.getProperty("user.home")), System.getenv());
  }

  static Path of(String system, Path home, Map<String, String> environment) {
    if (system.startsWith("Mac")) {
      return home.resolve("Library/Application Support/Batchscope");
    }
    boolean windows = system.startsWith("Windows");
    Path data = Path.of(environment.getOrDefault(windows ? "APPDATA" : "XDG_DATA_HOME", ""));
    Path usual = home.resolve(windows ? "AppData/Roaming" : ".local/share");
    return (data.isAbsolute() ? data : usual).resolve(windows ? "Batchscope" : "batchscope");
  }
}
