package batchscope.scenes.optimize;

import batchscope.scenes.asset.Assets;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.FileTrees;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.StoredScene;
import batchscope.scenes.tree.View;
import java.nio.file.Path;

/**
 * A scene as it is at one moment, which another thread can then make copies of.
 *
 * @param file where the scene is saved, which new files are named after
 * @param assets only ever used to make {@link Assets#fresh} ones
 * @param view the one in which draws are counted
 */
public record OptimizerInput(Path file, Assets assets, StoredScene scene, View view) {
  /** Takes a snapshot, on the thread that owns {@code scene}. */
  public static OptimizerInput of(Scene scene, Path file, View view) {
    return new OptimizerInput(
        file.toAbsolutePath().normalize(), scene.assets().fresh(), StoredScene.of(scene), view);
  }

  Path resources() {
    return assets.root();
  }

  Scene copy(Assets files) {
    return scene.instantiate(files);
  }

  /** The file's path from the resource folder or, if it lies outside that, its name. */
  AssetPath path() {
    return AssetPath.between(
        file.startsWith(resources()) ? resources() : FileTrees.folderOf(file), file);
  }

  /** The path without its extension. */
  String stem() {
    return path().text().replaceFirst("(?i)(\\.scene)?\\.[^./]*$", "");
  }
}
