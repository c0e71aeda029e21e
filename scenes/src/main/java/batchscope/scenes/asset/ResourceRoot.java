package batchscope.scenes.asset;

import java.nio.file.Path;

/**
 * The folder that a scene's paths start at.
 *
 * @param trusted the folder whose files count as the project's own. A file that someone sent can
 *     claim any resource folder, so the two may differ.
 */
public record ResourceRoot(Path folder, Path trusted) {
  public ResourceRoot {
    folder = folder.toAbsolutePath().normalize();
    trusted = trusted.toAbsolutePath().normalize();
  }

  /** For a folder that the user chose, or that follows from where the scene lies. */
  public static ResourceRoot of(Path folder) {
    return new ResourceRoot(folder, folder);
  }
}
