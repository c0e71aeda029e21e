package batchscope.scenes.format.csd;

import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Limits;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.format.csb.Csb;
import batchscope.scenes.node.studio.ProjectNode;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Holds a scene, with those nested in it, to the limits on nodes and depth. */
public final class NestingLimits {

  /** How many nodes a scene unfolds to, and how deep. */
  private record Extent(long nodes, int depth) {
    static final Extent NONE = new Extent(0, 0);

    Extent beside(Extent other) {
      return new Extent(nodes + other.nodes, Math.max(depth, other.depth));
    }
  }

  private final Path top;
  private final Assets assets;
  private final List<Path> open = new ArrayList<>();
  private final Map<Path, Extent> measured = new HashMap<>();

  private NestingLimits(Path top, Assets assets) {
    this.top = top;
    this.assets = assets;
  }

  /** Refuses files that include each other, and a scene that unfolds beyond the limits. */
  static void require(Path file, XmlElement document, Assets assets) throws BadFileException {
    new NestingLimits(file, assets).measureFile(file.toAbsolutePath().normalize(), document, 0);
  }

  /** The same for a scene of any format. */
  public static void require(Path file, Scene scene) throws BadFileException {
    new NestingLimits(file, scene.assets()).measure(scene.root(), 0);
  }

  private Extent measureFile(Path file, XmlElement document, int above) throws BadFileException {
    if (open.contains(file)) {
      String loop =
          Stream.concat(open.stream().skip(open.indexOf(file)), Stream.of(file))
              .map(each -> String.valueOf(each.getFileName()))
              .collect(Collectors.joining(" includes "));
      throw new BadFileException(top, "scenes must not include each other, but " + loop);
    }
    Extent extent = measured.get(file);
    if (extent == null) {
      open.add(file);
      XmlElement root = CsdContent.findRoot(document);
      extent = root == null ? Extent.NONE : measure(root, above);
      open.remove(open.size() - 1);
      measured.put(file, extent);
    }
    requireDepth(above + extent.depth);
    return extent;
  }

  private Extent measure(XmlElement element, int above) throws BadFileException {
    requireDepth(above + 1);
    XmlElement data = element.child("FileData");
    boolean nests = CsdTypes.of(element).nodeType().equals(ProjectNode.TYPE);
    Extent below =
        data != null && nests ? measureNested(data.string("Path", ""), above + 1) : Extent.NONE;
    for (XmlElement child : CsdContent.childrenOf(element)) {
      below = below.beside(measure(child, above + 1));
    }
    return withParent(below);
  }

  private Extent measure(Node node, int above) throws BadFileException {
    Extent below =
        node instanceof ProjectNode
            ? measureNested(node.stored(ProjectNode.FILE), above + 1)
            : Extent.NONE;
    for (Node child : node.children()) {
      below = below.beside(measure(child, above + 1));
    }
    return withParent(below);
  }

  private Extent withParent(Extent below) throws BadFileException {
    if (below.nodes >= Limits.NODES) {
      throw new BadFileException(top, "there are more nodes than the limit of " + Limits.NODES);
    }
    return new Extent(below.nodes + 1, below.depth + 1);
  }

  /** A scene that is missing or unreadable counts for nothing: its node reports it. */
  private Extent measureNested(String path, int above) throws BadFileException {
    String reference = Csb.sourceOrPublished(path, assets);
    AssetFile file = assets.find(reference, ProblemReporter.SILENT);
    XmlElement document = assets.load(Csb.DOCUMENT, reference, ProblemReporter.SILENT);
    return file == null || document == null
        ? Extent.NONE
        : measureFile(file.path(), document, above);
  }

  private void requireDepth(int depth) throws BadFileException {
    if (depth > Limits.NESTING) {
      throw new BadFileException(
          top, "nodes are nested deeper than the limit of " + Limits.NESTING);
    }
  }
}
