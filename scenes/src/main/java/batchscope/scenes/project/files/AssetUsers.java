package batchscope.scenes.project.files;

import batchscope.renderer.progress.Progress;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.packing.SheetList;
import batchscope.scenes.file.AssetKind;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.format.dependency.Asset;
import batchscope.scenes.format.dependency.AssetGraph;
import batchscope.scenes.format.dependency.AssetReference;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Which files of a resource folder name which. It reads them all, so make it in the background. */
public final class AssetUsers {
  /**
   * A file that names others.
   *
   * @param assets where the paths of its {@code references} start
   */
  record User(Path file, AssetKind kind, Assets assets, Map<AssetReference, Path> references) {}

  private final Path root;
  private final List<User> users = new ArrayList<>();
  private final List<Path> unreadable = new ArrayList<>();

  private AssetUsers(Path root) {
    this.root = root;
  }

  public static AssetUsers in(Path root, Progress progress) throws BadFileException {
    AssetUsers all = new AssetUsers(root);
    Assets assets = new Assets(root);
    List<Path> files = filesIn(root).stream().filter(file -> !isHidden(root, file)).toList();
    for (int i = 0; i < files.size(); i++) {
      progress.step("Reading the project", i, files.size());
      all.read(files.get(i), assets);
    }
    return all;
  }

  /** The file itself, or all that lie in and below a folder. */
  static List<Path> filesIn(Path fileOrFolder) throws BadFileException {
    try (Stream<Path> all = Files.walk(fileOrFolder, FileVisitOption.FOLLOW_LINKS)) {
      return all.filter(Files::isRegularFile).sorted().toList();
    } catch (IOException e) {
      throw BadFileException.of(fileOrFolder, e);
    } catch (UncheckedIOException e) {
      throw new BadFileException(fileOrFolder, "a folder in it cannot be read: " + e.getMessage());
    }
  }

  static boolean isHidden(Path root, Path file) {
    return AssetPath.between(root, file).names().stream().anyMatch(name -> name.startsWith("."));
  }

  private void read(Path file, Assets assets) {
    AssetPath path = AssetPath.between(root, file);
    if (path.endsWith(SceneFormat.SCENE_JSON.suffix())) {
      readOwnScene(file);
      return;
    }
    AssetGraph graph = graphOf(path, assets);
    Asset asset = graph.get(graph.roots().get(0));
    if (asset.fault() != null && asset.kind().namesFromResourceFolder()) {
      unreadable.add(file);
    }
    add(file, asset.kind(), graph, asset.parts());
  }

  private void readOwnScene(Path file) {
    try {
      AssetGraph graph = AssetGraph.of(SceneFormat.open(file));
      add(file, AssetKind.SCENE, graph, graph.roots());
    } catch (BadFileException e) {
      unreadable.add(file);
    }
  }

  /** The graph whose one root is a file, taken for what its name and content say. */
  static AssetGraph graphOf(AssetPath file, Assets assets) {
    if (file.endsWith(SheetList.EXTENSION)) {
      return graphOf(AssetKind.MARKED_SHEET, file.withExtension(".plist"), assets);
    }
    AssetKind kind = file.endsWith(".tsx") ? AssetKind.MAP : AssetKind.suggestedBy(file);
    AssetGraph graph = graphOf(kind, file, assets);
    Asset asset = graph.get(graph.roots().get(0));
    boolean noSheet = kind == AssetKind.SHEET && asset.parts().isEmpty();
    return noSheet ? graphOf(AssetKind.PARTICLES, file, assets) : graph;
  }

  private static AssetGraph graphOf(AssetKind kind, AssetPath file, Assets assets) {
    return new AssetGraph(assets, List.of(new AssetReference(kind, file.text(), file.text())));
  }

  private void add(Path file, AssetKind kind, AssetGraph graph, List<AssetReference> references) {
    Map<AssetReference, Path> named = new LinkedHashMap<>();
    for (AssetReference reference : references) {
      Path place = graph.get(reference).location().in(graph.assets().root());
      // A font or an atlas belongs to a marked sheet without naming it.
      boolean isSpelled = kind == AssetKind.SCENE || reference.kind() != AssetKind.MARKED_SHEET;
      // Any JSON may be the game's own data, which names no atlas.
      boolean isGuessed = kind == AssetKind.SKELETON && graph.get(reference).file() == null;
      if (place != null && isSpelled && !isGuessed) {
        named.put(reference, place);
      }
    }
    if (!named.isEmpty()) {
      users.add(new User(file, kind, graph.assets(), named));
    }
  }

  Path root() {
    return root;
  }

  List<User> all() {
    return users;
  }

  /** The scenes and lists that could not be read, and so may name anything. */
  public List<Path> unreadable() {
    return List.copyOf(unreadable);
  }

  /** Words for each place that names a file, or a file in a folder, from outside that. */
  public List<String> of(AssetPath fileOrFolder) {
    Path sought = root.resolve(fileOrFolder.text());
    Set<String> places = new TreeSet<>();
    for (User user : users) {
      String name = AssetPath.between(root, user.file).text();
      user.references.forEach(
          (reference, file) -> {
            if (file.startsWith(sought) && !user.file.startsWith(sought)) {
              String words = reference.user();
              places.add(
                  user.kind != AssetKind.SCENE
                      ? name
                      : words.startsWith(name) ? words : name + ": " + words);
            }
          });
    }
    return List.copyOf(places);
  }
}
