package batchscope.scenes.saving;

import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.Reporter;
import batchscope.scenes.standin.StandInFiles;
import batchscope.scenes.studio.ProjectNode;
import batchscope.scenes.timeline.Channel;
import batchscope.scenes.timeline.Timeline;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import java.util.List;

/** The files that a scene names, shown or not, with those that they name in turn. */
public final class NeededFiles {
  private NeededFiles() {}

  /** For a scene whose assets nothing else has used. Stand-ins are not the user's to copy. */
  public static List<AssetFile> of(Scene scene) {
    // Looking for problems builds every node, and so loads all but what follows.
    scene.problems();
    scene.toData(path -> find(path, scene));
    loadPictures(scene.get(Scene.TIMELINE), scene);
    visit(scene.root(), scene);
    return scene.assets().files().stream()
        .filter(file -> !StandInFiles.isStandIn(file.path()))
        .toList();
  }

  private static void visit(Node node, Scene scene) {
    node.toData(path -> find(path, scene));
    if (node instanceof ProjectNode project) {
      loadPictures(project.timeline(), scene);
      node.content().parts().forEach(part -> visit(part, scene));
    }
    node.children().forEach(child -> visit(child, scene));
  }

  private static String find(String path, Scene scene) {
    scene.assets().find(path, Reporter.SILENT);
    return path;
  }

  private static void loadPictures(Timeline timeline, Scene scene) {
    List<String> atlases = scene.get(Scene.ATLASES);
    timeline.tracks().stream()
        .flatMap(track -> track.of(Channel.PICTURE).stream())
        .flatMap(track -> track.keys().stream())
        .forEach(key -> scene.assets().images().region(key.value(), atlases, Reporter.SILENT));
  }
}
