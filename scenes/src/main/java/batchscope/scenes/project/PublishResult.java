package batchscope.scenes.project;

import batchscope.renderer.text.Formatting;
import java.nio.file.Path;
import java.util.List;

/**
 * What a publish did. Paths are relative to {@code folder}, with forward slashes, and sorted.
 *
 * @param warnings what the game will lack or must do, each naming the scene concerned
 */
public record PublishResult(
    Path folder, List<String> scenes, List<String> assets, List<String> warnings) {
  /** One sentence for the user. */
  public String summary() {
    return "Published "
        + Formatting.count(scenes.size(), "scene")
        + " and "
        + Formatting.count(assets.size(), "asset")
        + " to "
        + folder;
  }
}
