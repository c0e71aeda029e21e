package batchscope.scenes.asset;

import java.nio.file.Path;

/**
 * A file that exists.
 *
 * @param key its path from the resource folder, with forward slashes and its real letter case
 */
public record AssetFile(String key, Path path) {
  /** The reference to a file that this one names, relative to itself, as {@code relative}. */
  public String sibling(String relative) {
    return ResourceFolder.isAbsolute(relative)
        ? relative
        : key.substring(0, key.lastIndexOf('/') + 1) + relative;
  }
}
