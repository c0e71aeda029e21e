package batchscope.scenes.saving;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import batchscope.scenes.asset.Assets;
import batchscope.scenes.json.SceneJson;
import batchscope.scenes.sample.Sample;
import batchscope.scenes.tree.Scene;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Carries the samples' temporary folders that a scene uses into another run. They may hold more
 * than the samples' assets, such as the optimiser's sheets.
 */
final class TemporaryAssets {
  private final Map<Path, Path> newFolders = new HashMap<>();

  private TemporaryAssets() {}

  /** All files of the temporary folders that {@code root} and the references from it lead into. */
  static Map<Path, byte[]> read(Path root, Set<String> references) throws IOException {
    Assets assets = new Assets(root);
    Set<Path> folders = new HashSet<>();
    references.stream()
        .flatMap(reference -> Stream.ofNullable(Relocation.fileOf(reference, assets)))
        .forEach(file -> Sample.temporaryFolderOf(file).ifPresent(folders::add));
    Sample.temporaryFolderOf(root).ifPresent(folders::add);
    Map<Path, byte[]> files = new HashMap<>();
    for (Path folder : folders) {
      readInto(files, folder.toFile());
    }
    return files;
  }

  private static void readInto(Map<Path, byte[]> files, File folder) throws IOException {
    // A folder that another run has made may be gone by now.
    for (File entry : requireNonNullElse(folder.listFiles(), new File[0])) {
      try {
        if (entry.isDirectory()) {
          readInto(files, entry);
        } else {
          files.put(entry.toPath(), Files.readAllBytes(entry.toPath()));
        }
      } catch (NoSuchFileException gone) {
        // It was the draft of a file that is being written.
      }
    }
  }

  /**
   * The scene with a folder of this run in place of each temporary one.
   *
   * @param files what {@link #read} gave in the other run
   * @param from names the scene in errors
   */
  static Scene restore(Scene scene, Map<Path, byte[]> files, Path from) throws IOException {
    TemporaryAssets moves = new TemporaryAssets();
    for (Map.Entry<Path, byte[]> file : files.entrySet()) {
      if (Sample.isTemporary(file.getKey())) {
        Path place = moves.newPlaceOf(file.getKey());
        Files.createDirectories(place.resolveSibling(""));
        Files.write(place, file.getValue());
      }
    }
    Assets assets = scene.assets();
    Path root = moves.newPlaceOf(assets.root());
    Map<String, String> references = new HashMap<>();
    for (String reference : Relocation.references(scene)) {
      Path file = Relocation.fileOf(reference, assets);
      Path place = file == null ? null : moves.newPlaceOf(file);
      if (place != null && !place.equals(root.resolve(Relocation.slashed(reference)).normalize())) {
        references.put(reference, Relocation.relative(root, place));
      }
    }
    if (moves.newFolders.isEmpty()) {
      return scene;
    }
    String moved = SceneJson.write(scene, path -> references.getOrDefault(path, path));
    return SceneJson.parse(from, moved.getBytes(UTF_8), new Assets(root));
  }

  private Path newPlaceOf(Path file) throws IOException {
    Path folder = Sample.temporaryFolderOf(file).orElse(null);
    if (folder == null) {
      return file;
    }
    Path newFolder = newFolders.get(folder);
    if (newFolder == null) {
      // All samples share one set of assets, which serves where a folder had gone before its read.
      newFolder = Sample.DEFAULT.temporaryCopy().resolveSibling("");
      newFolders.put(folder, newFolder);
    }
    return newFolder.resolve(folder.relativize(file));
  }
}
