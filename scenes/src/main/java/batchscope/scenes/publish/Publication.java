package batchscope.scenes.publish;

import java.nio.file.Path;
import java.util.List;

/**
 * What a publish did. Paths are relative to {@code folder}, with forward slashes, and sorted.
 *
 * @param warnings what the game will lack or must do, each naming the scene concerned
 */
public record Publication(
    Path folder, List<String> scenes, List<String> assets, List<String> warnings) {
  /** One sentence for the user. */
  public String summary() {
    return "Published "
        + count(scenes, "scene")
        + " and "
        + count(assets, "asset")
        + " to "
        + folder;
  }

  private static String count(List<String> names, String noun) {
    return names.size() + " " + noun + (names.size() == 1 ? "" : "s");
  }
}
