package batchscope.scenes.saving;

import static java.util.Objects.requireNonNull;

import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.Reporter;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.studio.Csd;
import batchscope.scenes.studio.CsdWriter;
import batchscope.scenes.studio.CsdWriter.Written;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Assets that a {@code .csd} takes into its resource folder, which neither Studio nor a game can
 * see out of.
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
    List<Path> files =
        NeededFiles.of(Csd.parse(target, onlyWanted, new Assets(assets.root())).scene()).stream()
            .map(AssetFile::path)
            .filter(file -> !Relocation.isBuiltIn(file))
            .toList();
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
