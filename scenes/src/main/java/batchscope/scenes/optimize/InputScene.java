package batchscope.scenes.optimize;

import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.FileTrees;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.StoredScene;
import batchscope.scenes.tree.View;
import java.nio.file.Path;

/**
 * A scene as it is at one moment, which another thread can then make copies of.
 *
 * @param key its file's path from the resource folder or, if it lies outside that, its name
 * @param view the one in which draws are counted
 */
public record InputScene(String key, Path file, StoredScene stored, View view) {
  static InputScene of(Scene scene, Path file, View view) {
    Path resources = scene.assets().root();
    Path whole = file.toAbsolutePath().normalize();
    AssetPath key =
        AssetPath.between(
            whole.startsWith(resources) ? resources : FileTrees.folderOf(whole), whole);
    return new InputScene(key.text(), whole, StoredScene.of(scene), view);
  }
}
