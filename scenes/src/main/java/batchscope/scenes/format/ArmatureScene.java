package batchscope.scenes.format;

import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.armature.ArmatureFile;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.node.armature.Armature;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import java.nio.file.Path;

/** An {@code .ExportJson} opened by itself: one Armature that plays its first animation. */
final class ArmatureScene {
  private ArmatureScene() {}

  static Scene read(Path file, Assets assets) throws BadFileException {
    String reference = AssetPath.between(assets.root(), file.toAbsolutePath().normalize()).text();
    // Inside a scene a bad armature is only a problem; here it is the file that could not be
    // opened.
    assets.require(ArmatureFile.LOADER, new AssetFile(reference, file));
    Armature node = Armature.playing(reference, assets);
    node.set(Node.NAME, ArmatureFile.rigNameOf(reference));
    return new Scene(assets, node);
  }
}
