package batchscope.scenes.optimize;

import static java.nio.charset.StandardCharsets.UTF_8;

import batchscope.scenes.asset.Assets;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.json.SceneJson;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.View;
import java.io.File;
import java.nio.file.Path;
import java.util.function.UnaryOperator;

/**
 * A scene as it is at one moment, which another thread can then make copies of.
 *
 * @param file where the scene is saved, which new files are named after
 * @param view the one in which draws are counted
 */
public record Subject(Path file, Path resources, String json, View view) {
  /** On the thread that owns {@code scene}. */
  public static Subject of(Scene scene, Path file, View view) {
    String json = SceneJson.write(scene, UnaryOperator.identity());
    return new Subject(file.toAbsolutePath().normalize(), scene.assets().root(), json, view);
  }

  Scene copy(Assets assets) throws BadFileException {
    return SceneJson.parse(file, json.getBytes(UTF_8), assets);
  }

  /** The file's path from the resource folder or, if it lies outside that, its name. */
  String path() {
    Path from = file.startsWith(resources) ? resources : file.resolveSibling("");
    return from.relativize(file).toString().replace(File.separatorChar, '/');
  }

  /** The path without its extension. */
  String stem() {
    return path().replaceFirst("(?i)(\\.scene)?\\.[^./]*$", "");
  }
}
