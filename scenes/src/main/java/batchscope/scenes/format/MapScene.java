package batchscope.scenes.format;

import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.asset.map.MapClass;
import batchscope.scenes.asset.map.MapReader;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.node.TileMap;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.value.Vec2;
import java.nio.file.Path;

/** A {@code .tmx} opened by itself: one TileMap at the origin of a frame of its own size. */
final class MapScene {
  /** A whole large map in view is nothing that a game would draw. */
  private static final int MAX_SIDE = 2048;

  private MapScene() {}

  static Scene read(Path file, Assets assets, MapClass mapClass) throws BadFileException {
    String reference = AssetPath.between(assets.root(), file.toAbsolutePath().normalize()).text();
    TileMap node = new TileMap();
    node.set(TileMap.FILE, reference);
    node.set(TileMap.MAP_CLASS, mapClass);
    Scene scene = new Scene(assets, node);
    Vec2 size = node.content().size();
    if (size.equals(Vec2.ZERO)) {
      // Inside a scene a bad map is only a problem; here it is the file that could not be opened.
      size =
          MapReader.read(
                  new AssetFile(reference, file), name -> assets.find(name, ProblemReporter.SILENT))
              .grid()
              .nominalSize();
    }
    scene.set(Scene.SIZE, new Vec2(Math.min(size.x(), MAX_SIDE), Math.min(size.y(), MAX_SIDE)));
    return scene;
  }
}
