package batchscope.scenes.edit.structure;

import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.edit.RefusedEditException;
import batchscope.scenes.edit.Selections;
import batchscope.scenes.file.Limits;
import batchscope.scenes.format.OpenOptions;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.node.studio.ProjectNode;
import batchscope.scenes.tree.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Refuses a tree that could be saved but not opened again: too deep, or inside itself. */
final class NestingCheck {
  private final Assets assets;
  private final Path file;
  private final Map<Path, Integer> nestedHeights = new HashMap<>();

  /** For the scene that is kept in {@code file}. */
  NestingCheck(Assets assets, Path file) {
    this.assets = assets;
    this.file = file;
  }

  void require(List<Node> nodes, Node parent) {
    long above = Selections.ancestors(parent).count() + 1;
    if (nodes.stream().anyMatch(node -> above + height(node) > Limits.NESTING)) {
      throw new RefusedEditException(
          "Nodes can be nested only " + Limits.NESTING + " deep, and this would be deeper.");
    }
  }

  private int height(Node node) {
    int below = node instanceof ProjectNode ? nestedHeight(node.stored(ProjectNode.FILE)) : 0;
    for (Node child : node.children()) {
      below = Math.max(below, height(child));
    }
    return below + 1;
  }

  private int nestedHeight(String reference) {
    AssetFile nested = reference.isEmpty() ? null : assets.find(reference, ProblemReporter.SILENT);
    if (nested == null) {
      return 0;
    }
    Path path = nested.path();
    try {
      if (Files.exists(file) && Files.isSameFile(path, file)) {
        throw new RefusedEditException(reference + " would be nested inside itself.");
      }
      if (nestedHeights.putIfAbsent(path, 0) == null) {
        OpenOptions options = new OpenOptions(assets.root());
        nestedHeights.put(path, height(SceneFormat.open(path, options).root()));
      }
    } catch (IOException unreadable) {
      return 0; // It shows nothing, and its node reports why.
    }
    return nestedHeights.getOrDefault(path, 0);
  }
}
