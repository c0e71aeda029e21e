package batchscope.scenes.format.dependency;

import static java.util.Objects.requireNonNull;

import batchscope.scenes.asset.MarkedSheet;
import batchscope.scenes.asset.packing.KeepFile;
import batchscope.scenes.file.AssetKind;
import batchscope.scenes.file.AssetPath;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One spelling for each file and folder that a game gets. Windows and macOS cannot hold both {@code
 * ui} and {@code UI}, and Android and iOS find a file only by the exact one.
 *
 * <p>A spelling that all references share stays. Where they differ, that of a sheet, a font or a
 * map wins, since scenes can be rewritten to agree with it. Otherwise the disk's does.
 */
final class Spellings {
  /**
   * How one reference spells the way to a file.
   *
   * @param place where the file lies, with as many names as {@code name}
   * @param fixedFrom the first of the names that cannot be rewritten
   */
  private record Use(AssetPath name, AssetPath place, int fixedFrom) {}

  private final Map<AssetPath, AssetPath> respelled = new HashMap<>();

  Spellings(
      AssetGraph graph, Function<Asset, AssetPath> nameOf, Function<Asset, AssetPath> placeOf) {
    List<Use> uses = new ArrayList<>();
    BiConsumer<AssetReference, @Nullable AssetPath> add =
        (reference, fixedOwner) -> {
          Asset asset = graph.get(reference);
          AssetPath name = nameOf.apply(asset);
          AssetPath place = placeOf.apply(asset);
          if (asset.file() != null
              && (reference.sheet().isEmpty() || isFileToo(asset, reference.sheet(), graph))
              && name.names().size() == place.names().size()) {
            uses.add(
                new Use(
                    name,
                    place,
                    fixedOwner == null ? name.names().size() : sharedFolders(fixedOwner, name)));
          }
        };
    graph.roots().forEach(root -> add.accept(root, null));
    for (Asset owner : graph.all()) {
      if (owner.kind() != AssetKind.MARKED_SHEET) {
        for (AssetReference part : owner.parts()) {
          boolean inOwnersText =
              owner.kind() != AssetKind.SCENE && part.kind() != AssetKind.MARKED_SHEET;
          add.accept(part, inOwnersText ? nameOf.apply(owner) : null);
        }
      }
    }
    // The last one wins, so that a spelling which cannot be rewritten is always published.
    uses.sort(Comparator.comparingInt(Use::fixedFrom).reversed());
    Map<List<String>, String> chosen = choose(uses);
    // The list of a sheet has no say, and follows the scenes.
    graph.all().stream()
        .filter(owner -> owner.kind() == AssetKind.MARKED_SHEET)
        .forEach(
            list ->
                list.parts().stream()
                    .map(graph::get)
                    .filter(image -> isFileToo(image, list.name().text(), graph))
                    .map(
                        image ->
                            new Use(
                                nameOf.apply(image),
                                placeOf.apply(image),
                                nameOf.apply(image).names().size()))
                    .filter(
                        use ->
                            use.fixedFrom == use.place.names().size()
                                && chosen.containsKey(use.place.names()))
                    .forEach(use -> uses.add(0, use)));
    for (Use use : uses) {
      List<String> names = new ArrayList<>(use.name.names());
      for (int i = 0; i < use.fixedFrom; i++) {
        String spelling = requireNonNull(chosen.get(use.place.names().subList(0, i + 1)));
        // A scene is named by its .csd or by its .csb.
        if (AssetPath.folded(spelling).equals(AssetPath.folded(names.get(i)))) {
          names.set(i, spelling);
        }
      }
      respelled.put(use.name, new AssetPath(String.join("/", names)));
    }
  }

  /**
   * The path of any other image on a sheet is only the name of a frame, which the game's code may
   * use.
   */
  private static boolean isFileToo(Asset image, String sheet, AssetGraph graph) {
    return image.file() != null
        && MarkedSheet.named(sheet, graph.assets()).entryOf(image.file()).keepFile()
            != KeepFile.NEVER;
  }

  AssetPath of(AssetPath name) {
    return respelled.getOrDefault(name, name);
  }

  /** The spelling of each file and folder, by the names of its place. */
  private static Map<List<String>, String> choose(List<Use> uses) {
    record Vote(boolean fixed, boolean asOnDisk, String spelling) {}
    Comparator<Vote> order =
        Comparator.comparing(Vote::fixed)
            .thenComparing(Vote::asOnDisk)
            .thenComparing(Vote::spelling);
    Map<List<String>, Vote> votes = new HashMap<>();
    for (Use use : uses) {
      List<String> names = use.name.names();
      List<String> place = use.place.names();
      for (int i = 0; i < names.size(); i++) {
        Vote vote =
            new Vote(
                i >= use.fixedFrom,
                stemOf(names.get(i)).equals(AssetPath.composed(stemOf(place.get(i)))),
                names.get(i));
        votes.merge(place.subList(0, i + 1), vote, BinaryOperator.maxBy(order));
      }
    }
    return votes.entrySet().stream()
        .collect(Collectors.toMap(Map.Entry::getKey, entry -> entry.getValue().spelling));
  }

  /** A marked sheet is asked for as a {@code .plist}, and lies on the disk as a {@code .csi}. */
  private static String stemOf(String name) {
    return name.replaceFirst("(?i)\\.(plist|csi|cs[db])$", "");
  }

  /** A sheet, a font or a map names its parts from its own folder, and spells only the rest. */
  private static int sharedFolders(AssetPath owner, AssetPath part) {
    int most = Math.min(owner.names().size(), part.names().size()) - 1;
    return (int)
        IntStream.range(0, most)
            .takeWhile(i -> owner.names().get(i).equals(part.names().get(i)))
            .count();
  }
}
