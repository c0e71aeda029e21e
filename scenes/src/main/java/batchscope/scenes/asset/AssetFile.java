package batchscope.scenes.asset;

import batchscope.scenes.file.AssetPath;
import java.nio.file.Path;

/**
 * A file that exists.
 *
 * @param key its path from the resource folder, with forward slashes and its real letter case
 */
public record AssetFile(String key, Path path) {
  /** The reference to a file that this one names, relative to itself, as {@code relative}. */
  public String sibling(String relative) {
    return new AssetPath(key).sibling(relative).text();
  }

  /** Its {@link AssetPath#portable} name. */
  public String portableName() {
    return new AssetPath(key).portable();
  }
}
