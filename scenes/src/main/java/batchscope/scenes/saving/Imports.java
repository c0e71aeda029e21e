package batchscope.scenes.saving;

import static java.util.Objects.requireNonNull;

import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.Reporter;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.json.SceneJson;
import batchscope.scenes.sample.Sample;
import batchscope.scenes.studio.Csd;
import batchscope.scenes.studio.CsdWriter;
import batchscope.scenes.studio.CsdWriter.Written;
import batchscope.scenes.tree.Scene;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Assets that a saved scene takes into its resource folder: those in a temporary folder and, for a
 * {@code .csd}, any outside, since neither Studio nor a game can see out of it.
 *
 * @param references the new spelling of each path that led outside
 * @param copies the files to copy, by their new places
 */
record Imports(Map<String, String> references, Map<Path, Path> copies) {
  static final Imports NONE = new Imports(Map.of(), Map.of());

  private static final String FOLDER = "imported";

  /**
   * @param wanted paths in {@code csd}, each of which leads to a file
   * @param folder the resource folder of {@code target}
   */
  static Imports of(Set<String> wanted, Written csd, Assets assets, Path target, Path folder)
      throws BadFileException {
    byte[] onlyWanted =
        CsdWriter.mapFiles(csd, target, path -> wanted.contains(path) ? path : "").bytes();
    Scene scene = Csd.parse(target, onlyWanted, new Assets(assets.root())).scene();
    return copying(wanted, neededBy(scene).toList(), assets, folder);
  }

  /** Whatever {@code from} has from the temporary folder of another scene, as by pasting. */
  static Imports ofBorrowed(SceneFile from, Path target, Path folder) throws BadFileException {
    Assets assets = from.scene().assets();
    Predicate<Path> borrowed = file -> Sample.isTemporary(file) && !file.startsWith(assets.root());
    Set<String> wanted = new HashSet<>(Relocation.references(from.scene()));
    wanted.removeIf(
        reference -> {
          AssetFile file = assets.find(reference, Reporter.SILENT);
          return file == null || !borrowed.test(file.path());
        });
    if (wanted.isEmpty()) {
      return NONE;
    }
    Scene scene = SceneJson.parse(target, from.json(), new Assets(assets.root()));
    return copying(wanted, neededBy(scene).filter(borrowed).toList(), assets, folder);
  }

  /** Leads to the imported files, and leaves all other paths to {@code others}. */
  UnaryOperator<String> before(UnaryOperator<String> others) {
    return path -> references.getOrDefault(path, others.apply(path));
  }

  private static Stream<Path> neededBy(Scene scene) {
    return NeededFiles.of(scene).stream()
        .map(AssetFile::path)
        .filter(file -> !Relocation.isBuiltIn(file));
  }

  private static Imports copying(Set<String> wanted, List<Path> files, Assets assets, Path folder)
      throws BadFileException {
    // Fonts, sheets and maps name their images by relative paths, so the layout must stay.
    Path from = Relocation.commonFolder(files).orElse(null);
    if (from == null) {
      return NONE;
    }
    Path to = folder.resolve(FOLDER);
    for (int number = 2; isTaken(to, from, files); number++) {
      to = folder.resolve(FOLDER + "-" + number);
    }
    Map<Path, Path> copies = new TreeMap<>();
    for (Path file : files) {
      copies.put(to.resolve(from.relativize(file)), file);
    }
    Map<String, String> references = new HashMap<>();
    for (String reference : wanted) {
      Path file = requireNonNull(assets.find(reference, Reporter.SILENT)).path();
      references.put(reference, Relocation.relative(folder, to.resolve(from.relativize(file))));
    }
    return new Imports(references, copies);
  }

  private static boolean isTaken(Path to, Path from, List<Path> files) throws BadFileException {
    for (Path file : files) {
      if (Draft.isInTheWay(to.resolve(from.relativize(file)), file)) {
        return true;
      }
    }
    return false;
  }
}
