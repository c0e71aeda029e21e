package batchscope.scenes.studio;

import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.Reporter;
import batchscope.scenes.csb.Csb;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Limits;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Loads the scenes that other scenes show, and holds their sum to the limits. */
public final class NestedScenes {
  /** A nested scene that is known to be readable. Each node that shows it makes its own tree. */
  static final class Source {
    private final XmlElement document;
    private final Assets assets;

    private Source(XmlElement document, Assets assets) {
      this.document = document;
      this.assets = assets;
    }

    CsdContent instantiate() {
      try {
        return CsdContent.read(document, assets);
      } catch (BadFileException e) {
        throw new IllegalStateException("this document has been read before", e);
      }
    }
  }

  /** How many nodes a scene unfolds to, and how deep. */
  private record Extent(long nodes, int depth) {
    static final Extent NONE = new Extent(0, 0);

    Extent beside(Extent other) {
      return new Extent(nodes + other.nodes, Math.max(depth, other.depth));
    }
  }

  private static final Assets.Loader<Source> SOURCE =
      (file, assets, reporter) -> {
        XmlElement document = assets.require(Csb.DOCUMENT, file);
        requireFinite(file.path(), document, assets);
        CsdContent.read(document, assets).report(file.key(), reporter);
        return new Source(document, assets);
      };

  private final Path top;
  private final Assets assets;
  private final List<Path> open = new ArrayList<>();
  private final Map<Path, Extent> measured = new HashMap<>();

  private NestedScenes(Path top, Assets assets) {
    this.top = top;
    this.assets = assets;
  }

  /** The scene, or null after reporting why not. */
  static @Nullable Source load(String reference, Assets assets, Reporter reporter) {
    return assets.load(SOURCE, Csb.sourceOrPublished(reference, assets), reporter);
  }

  /** Refuses files that include each other, and a scene that unfolds beyond the limits. */
  static void requireFinite(Path file, XmlElement document, Assets assets) throws BadFileException {
    new NestedScenes(file, assets).measureFile(file.toAbsolutePath().normalize(), document, 0);
  }

  /** The same for a scene of any format. */
  public static void requireFinite(Path file, Scene scene) throws BadFileException {
    new NestedScenes(file, scene.assets()).measure(scene.root(), 0);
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
    AssetFile file = assets.find(reference, Reporter.SILENT);
    XmlElement document = assets.load(Csb.DOCUMENT, reference, Reporter.SILENT);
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
