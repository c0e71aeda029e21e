package batchscope.scenes.sample;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.tree.Scene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * A built-in scene: an ordinary {@code .scene.json} with ordinary assets.
 *
 * @param name its file's name without the suffix
 * @param description one line
 */
public record Sample(String name, String title, String description) {
  public static final Sample DEFAULT =
      new Sample(
          "lantern-vale",
          "Lantern Vale",
          "A platform game's screen, whose batches break as a real game's do.");

  /** The default comes first. */
  public static final List<Sample> ALL = List.of(DEFAULT);

  public String fileName() {
    return name + SceneFormat.SCENE_JSON.suffix();
  }

  /** Opens a copy of its own, in a temporary folder that goes when the program ends. */
  public Scene open() throws IOException {
    return SceneFormat.open(temporaryCopy());
  }

  /** The scene's file in such a copy. */
  public Path temporaryCopy() throws IOException {
    return copyTo(SampleFiles.temporaryFolder());
  }

  /**
   * Copies the scene and the assets into a folder. Nothing is replaced: if a different file is in
   * the way, a {@link BadFileException} names it and nothing is written.
   *
   * @return the scene's file
   */
  public Path copyTo(Path folder) throws IOException {
    SampleFiles.write(SampleFiles.assetsWith(fileName()), folder);
    return folder.resolve(fileName());
  }

  /** As {@link #copyTo}, without the scene: for the folder that an edited sample is saved in. */
  public void copyAssetsTo(Path folder) throws IOException {
    SampleFiles.write(SampleFiles.assetsWith(), folder);
  }
}
