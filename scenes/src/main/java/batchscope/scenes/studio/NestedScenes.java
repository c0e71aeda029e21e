package batchscope.scenes.studio;

import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.Reporter;
import batchscope.scenes.csb.Csb;
import batchscope.scenes.csb.Reference;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Limits;
import batchscope.scenes.file.Xml;
import batchscope.scenes.file.XmlElement;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Loads the scenes that other scenes show, and holds their sum to the limits. */
final class NestedScenes {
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
  private record Extent(long nodes, int depth) {}

  private static final Assets.Loader<XmlElement> DOCUMENT = (file, assets, reporter) -> parse(file);
  private static final Assets.Loader<Source> SOURCE =
      (file, assets, reporter) -> {
        XmlElement document = parse(file);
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
    return assets.load(SOURCE, existing(reference, assets), reporter);
  }

  /** Refuses files that include each other, and a scene that unfolds beyond the limits. */
  static void requireFinite(Path file, XmlElement document, Assets assets) throws BadFileException {
    new NestedScenes(file, assets).measureFile(file.toAbsolutePath().normalize(), document, 0);
  }

  /** Among published files, a scene has only its {@code .csb}. */
  static String existing(String reference, Assets assets) {
    String published = Reference.publishedName(reference);
    return assets.find(reference, Reporter.SILENT) == null
            && assets.find(published, Reporter.SILENT) != null
        ? published
        : reference;
  }

  private static XmlElement parse(AssetFile file) throws BadFileException {
    boolean published = file.key().toLowerCase(Locale.ROOT).endsWith(".csb");
    return published ? Csb.readSource(file.path()) : Xml.read(file.path());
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
      extent = root == null ? new Extent(0, 0) : measure(root, above);
      open.remove(open.size() - 1);
      measured.put(file, extent);
    }
    requireDepth(above + extent.depth);
    return extent;
  }

  private Extent measure(XmlElement element, int above) throws BadFileException {
    requireDepth(above + 1);
    Extent below = measureNested(element, above + 1);
    for (XmlElement child : CsdContent.childrenOf(element)) {
      Extent more = measure(child, above + 1);
      below = new Extent(below.nodes + more.nodes, Math.max(below.depth, more.depth));
    }
    if (below.nodes >= Limits.NODES) {
      throw new BadFileException(top, "there are more nodes than the limit of " + Limits.NODES);
    }
    return new Extent(below.nodes + 1, below.depth + 1);
  }

  /** A scene that is missing or unreadable counts for nothing: its node reports it. */
  private Extent measureNested(XmlElement element, int above) throws BadFileException {
    XmlElement data = element.child("FileData");
    if (data != null && CsdTypes.of(element).nodeType().equals(ProjectNode.TYPE)) {
      String reference = existing(data.string("Path", ""), assets);
      AssetFile file = assets.find(reference, Reporter.SILENT);
      XmlElement document = assets.load(DOCUMENT, reference, Reporter.SILENT);
      if (file != null && document != null) {
        return measureFile(file.path(), document, above);
      }
    }
    return new Extent(0, 0);
  }

  private void requireDepth(int depth) throws BadFileException {
    if (depth > Limits.NESTING) {
      throw new BadFileException(
          top, "nodes are nested deeper than the limit of " + Limits.NESTING);
    }
  }
}
