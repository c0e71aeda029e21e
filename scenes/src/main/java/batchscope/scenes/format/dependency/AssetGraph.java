package batchscope.scenes.format.dependency;

import static java.util.Objects.requireNonNull;

import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.asset.packing.SheetList;
import batchscope.scenes.file.AssetKind;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.format.csb.Csb;
import batchscope.scenes.tree.Scene;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Every file that some references need, shown or not, with those that each names in turn. Saving,
 * publishing, optimising, capturing and the limits all ask it.
 */
public final class AssetGraph {
  private record Key(AssetKind kind, String path) {}

  private final Assets assets;
  private final List<AssetReference> roots;
  private final Map<Key, Asset> found = new LinkedHashMap<>();
  private final Map<Key, Boolean> verified = new HashMap<>();

  public AssetGraph(Assets assets, List<AssetReference> roots) {
    this.assets = assets;
    this.roots = List.copyOf(roots);
    Deque<AssetReference> waiting = new ArrayDeque<>(roots);
    while (!waiting.isEmpty()) {
      AssetReference next = waiting.remove();
      Key key = new Key(next.kind(), next.path());
      if (!found.containsKey(key)) {
        Asset asset = resolve(next);
        found.put(key, asset);
        waiting.addAll(asset.parts());
      }
    }
  }

  /** For the thread that owns the scene. */
  public static AssetGraph of(Scene scene) {
    return new AssetGraph(scene.assets(), AssetReference.allIn(scene));
  }

  private Asset resolve(AssetReference reference) {
    AssetKind kind = reference.kind();
    AssetPath name = new AssetPath(reference.path());
    String list = name.withExtension(SheetList.EXTENSION).text();
    // A .plist beside a .csi of its name is only an earlier packing of that.
    if (kind == AssetKind.SHEET && name.endsWith(".plist") && find(list) != null) {
      kind = AssetKind.MARKED_SHEET;
    }
    AssetFile file =
        find(
            switch (kind) {
              case MARKED_SHEET -> list;
              case SCENE -> Csb.sourceOrPublished(name.text(), assets);
              default -> name.text();
            });
    if (file == null) {
      Path place = name.in(assets.root());
      AssetPath location = place == null ? name : AssetPath.between(assets.root(), place);
      return new Asset(kind, name, location, null, List.of(), null);
    }
    AssetPath builtIn = assets.builtInName(file);
    AssetPath location = builtIn == null ? new AssetPath(file.key()) : builtIn;
    // Its parts are absolute only if it spells them so.
    name = name.isAbsolute() ? new AssetPath(file.key()).sibling(name.fileName()) : name;
    try {
      // The text of a private file must not turn up as the names of missing ones.
      boolean readable = kind == AssetKind.IMAGE || mayCopy(kind, file);
      return new Asset(
          kind,
          name,
          location,
          file,
          readable ? AssetContents.partsOf(kind, name, file, assets) : List.of(),
          null);
    } catch (BadFileException e) {
      return new Asset(kind, name, location, file, List.of(), e.reason());
    }
  }

  private @Nullable AssetFile find(String path) {
    return assets.find(path, ProblemReporter.SILENT);
  }

  public Assets assets() {
    return assets;
  }

  public List<AssetReference> roots() {
    return roots;
  }

  /** What one of the graph's references leads to. */
  public Asset get(AssetReference reference) {
    return requireNonNull(get(reference.kind(), reference.path()));
  }

  @Nullable Asset get(AssetKind kind, String path) {
    return found.get(new Key(kind, path));
  }

  /** A file that is spelled in several ways is here once for each. */
  public Collection<Asset> all() {
    return Collections.unmodifiableCollection(found.values());
  }

  /** The roots, and then what each asset names. */
  public Stream<AssetReference> references() {
    return Stream.concat(roots.stream(), all().stream().flatMap(asset -> asset.parts().stream()));
  }

  /** The files that exist. */
  public List<Path> files() {
    return all().stream()
        .flatMap(asset -> Stream.ofNullable(asset.file()))
        .map(AssetFile::path)
        .distinct()
        .toList();
  }

  /** Whether it exists, and is the project's own or reads as the kind that its reference says. */
  public boolean mayCopy(Asset asset) {
    return asset.file() != null && mayCopy(asset.kind(), asset.file());
  }

  private boolean mayCopy(AssetKind kind, AssetFile file) {
    return verified.computeIfAbsent(
        new Key(kind, file.key()),
        key -> !assets.isForeign(file) || AssetContents.readsAs(kind, file, assets));
  }

  /** Why an asset is not copied, or not whole, in words for {@link AssetReference#describe}. */
  public Optional<String> faultOf(Asset asset) {
    if (asset.file() == null) {
      // Publishing makes a marked sheet, with or without a list.
      return asset.kind() == AssetKind.MARKED_SHEET ? Optional.empty() : Optional.of("is missing");
    }
    if (!mayCopy(asset)) {
      return Optional.of(
          "is not copied: it lies outside the resource folder, and is not "
              + asset.kind().description());
    }
    return Optional.ofNullable(asset.fault()).map("is copied without the files it names: "::concat);
  }

  /** Lists those of the assets that come from outside the project, for the user to see. */
  public Optional<String> describeForeign(Stream<Asset> copied) {
    Set<String> files = new TreeSet<>();
    copied
        .filter(this::mayCopy)
        .map(asset -> requireNonNull(asset.file()))
        .filter(assets::isForeign)
        .forEach(file -> files.add(file.key()));
    return files.isEmpty()
        ? Optional.empty()
        : Optional.of("copied from outside the resource folder: " + String.join(", ", files));
  }
}
