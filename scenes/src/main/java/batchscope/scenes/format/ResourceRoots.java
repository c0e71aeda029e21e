package batchscope.scenes.format;

import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.asset.ResourceRoot;
import batchscope.scenes.file.AssetKind;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.FileTrees;
import batchscope.scenes.file.Xml;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.format.ccs.StudioProject;
import batchscope.scenes.format.csb.Csb;
import batchscope.scenes.format.dependency.StudioReferences;
import java.nio.file.Path;
import java.util.List;

/** Finds the resource folders that a scene's content, and not its place, leads to. */
public final class ResourceRoots {
  /** The names that Cocos2d-x's project templates give to a game's folder. */
  private static final List<String> GAME_FOLDERS = List.of("res", "resources");

  private ResourceRoots() {}

  /** The nearest folder above a scene that holds the most of the files it names. */
  private static ResourceRoot ofContent(Path scene, XmlElement source) {
    boolean isPublished = Csb.isPublished(scene);
    List<String> paths =
        StudioReferences.in(source, "").stream()
            .map(
                it ->
                    isPublished && it.kind() == AssetKind.SCENE
                        ? Csb.publishedName(it.path())
                        : it.path())
            .distinct()
            .toList();
    Path best = FileTrees.folderOf(scene);
    long most = 0;
    for (Path folder = best; folder != null && most < paths.size(); folder = folder.getParent()) {
      Assets assets = new Assets(folder);
      long found =
          paths.stream()
              .map(path -> assets.find(path, ProblemReporter.SILENT))
              .filter(file -> file != null && !assets.isSupplied(file))
              .count();
      if (found > most) {
        most = found;
        best = folder;
      }
    }
    return claimedBy(scene, best);
  }

  /** For a Studio scene of either form, without opening it as a scene. */
  public static ResourceRoot ofStudioScene(Path scene) throws BadFileException {
    return ofStudioScene(scene, Xml.parse(scene, Csb.sourceOf(scene)));
  }

  static ResourceRoot ofStudioScene(Path scene, XmlElement source) {
    Path own = StudioProject.resourceFolderOf(scene);
    return Csb.isPublished(scene) || !StudioProject.isResourceFolder(own)
        ? ofContent(scene, source)
        : ResourceRoot.of(own);
  }

  /** A scene that someone sent could claim the user's home folder, so a claim earns no trust. */
  public static ResourceRoot claimedBy(Path scene, Path folder) {
    boolean isGameFolder =
        scene.toAbsolutePath().normalize().startsWith(folder)
            && GAME_FOLDERS.contains(AssetPath.folded(String.valueOf(folder.getFileName())));
    Path own = StudioProject.resourceFolderOf(scene);
    return new ResourceRoot(folder, isGameFolder || FileTrees.contains(own, folder) ? folder : own);
  }
}
