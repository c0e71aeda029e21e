package batchscope.scenes.file.output;

import batchscope.renderer.file.AtomicFiles;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.FileTrees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds and corrects names that Windows and macOS take for the same, and a phone does not. */
public final class LetterCase {
  private LetterCase() {}

  /** The files and folders among the paths that have several spellings, each as "a and A". */
  public static List<String> clashesIn(Collection<AssetPath> paths) {
    return withFolders(paths).stream()
        .collect(
            Collectors.groupingBy(
                path -> path.sibling(AssetPath.folded(path.fileName())),
                TreeMap::new,
                Collectors.mapping(AssetPath::text, Collectors.toList())))
        .values()
        .stream()
        .filter(spellings -> spellings.size() > 1)
        .map(spellings -> String.join(" and ", spellings))
        .toList();
  }

  /**
   * Renames the files and folders that a disk which ignores case holds under another spelling, and
   * returns their new paths. On any other disk there is nothing to do.
   */
  static List<AssetPath> correct(Path folder, Collection<AssetPath> paths) throws IOException {
    Map<Path, List<String>> listings = new HashMap<>();
    List<AssetPath> renamed = new ArrayList<>();
    for (AssetPath path : withFolders(paths)) {
      Path wanted = folder.resolve(path.text());
      Path parent = FileTrees.folderOf(wanted);
      if (Files.exists(wanted)) {
        if (!listings.containsKey(parent)) {
          listings.put(parent, namesIn(parent));
        }
        Optional<String> present = otherSpelling(path.fileName(), listings.get(parent));
        if (present.isPresent()) {
          respell(parent.resolve(present.get()), wanted);
          renamed.add(path);
        }
      }
    }
    return renamed;
  }

  private static void respell(Path present, Path wanted) throws IOException {
    AtomicFiles.rename(present, wanted);
    // Some disks do nothing, since both names are of one file. Those need a third name between.
    String name = String.valueOf(wanted.getFileName());
    if (otherSpelling(name, namesIn(FileTrees.folderOf(wanted))).isPresent()) {
      Path aside = wanted.resolveSibling(name + "." + UUID.randomUUID());
      AtomicFiles.rename(present, aside);
      AtomicFiles.rename(aside, wanted);
    }
  }

  private static List<String> namesIn(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.map(entry -> String.valueOf(entry.getFileName())).toList();
    }
  }

  /** The entry that stands for {@code name} in a folder that has none spelled like it. */
  static Optional<String> otherSpelling(String name, List<String> entries) {
    return entries.contains(name)
        ? Optional.empty()
        : entries.stream()
            .filter(entry -> AssetPath.folded(entry).equals(AssetPath.folded(name)))
            .filter(entry -> !AssetPath.composed(entry).equals(AssetPath.composed(name)))
            .findFirst();
  }

  /** A folder comes before what it holds. */
  private static Set<AssetPath> withFolders(Collection<AssetPath> paths) {
    Set<AssetPath> all = new TreeSet<>();
    for (AssetPath path : paths) {
      List<String> names = path.names();
      for (int count = 1; count <= names.size(); count++) {
        all.add(new AssetPath(String.join("/", names.subList(0, count))));
      }
    }
    return all;
  }
}
