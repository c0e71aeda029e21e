package batchscope.app.assets;

import batchscope.app.assets.AssetItem.Kind;
import batchscope.renderer.progress.Progress;
import batchscope.renderer.text.Formatting;
import batchscope.scenes.asset.atlas.AtlasFiles;
import batchscope.scenes.asset.particle.ParticleFiles;
import batchscope.scenes.edit.RefusedEditException;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.property.ValueTypes;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The assets in a resource folder and below it, by path.
 *
 * @param stamp differs once any of the files does
 * @param shortfall why there may be more than is listed, or empty
 */
public record AssetCatalog(List<AssetItem> assets, long stamp, String shortfall) {
  static final AssetCatalog PENDING = new AssetCatalog(List.of(), 0, "");
  private static final int MOST_FILES = 50_000;

  static AssetCatalog scan(Path root, Progress progress) throws IOException {
    Map<String, BasicFileAttributes> files = new TreeMap<>();
    Files.walkFileTree(
        root,
        EnumSet.of(FileVisitOption.FOLLOW_LINKS),
        Integer.MAX_VALUE,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes unused) {
            return isHidden(folder) && !folder.equals(root)
                ? FileVisitResult.SKIP_SUBTREE
                : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            progress.step("Listing the assets");
            if (attributes.isRegularFile() && !isHidden(file)) {
              files.put(reference(root, file), attributes);
            }
            return files.size() < MOST_FILES ? FileVisitResult.CONTINUE : FileVisitResult.TERMINATE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException unreadable) {
            return FileVisitResult.CONTINUE;
          }
        });
    List<AssetItem> assets = new ArrayList<>();
    long stamp = 1;
    for (var file : files.entrySet()) {
      assets.addAll(identify(root, file.getKey()));
      BasicFileAttributes now = file.getValue();
      stamp = 31 * stamp + Objects.hash(file.getKey(), now.size(), now.lastModifiedTime());
    }
    String cut =
        "Only the first " + Formatting.whole(MOST_FILES) + " files of the folder are listed.";
    return new AssetCatalog(List.copyOf(assets), stamp, files.size() < MOST_FILES ? "" : cut);
  }

  /** What lies directly in a folder or a sheet, with the folders first. */
  List<AssetItem> in(String place) {
    Stream<AssetItem> folders =
        assets.stream()
            .map(AssetItem::path)
            .filter(
                path ->
                    path.startsWith(place) && path.indexOf('/', place.length()) > place.length())
            .map(path -> path.substring(0, path.indexOf('/', place.length())))
            .distinct()
            .map(path -> new AssetItem(Kind.FOLDER, path, ""));
    return Stream.concat(folders, assets.stream().filter(asset -> asset.place().equals(place)))
        .toList();
  }

  private static boolean isHidden(Path path) {
    return String.valueOf(path.getFileName()).startsWith(".");
  }

  /** How a scene whose resource folder is {@code root} names a file. */
  public static String reference(Path root, Path file) {
    try {
      return new AssetPath(root.relativize(file.normalize()).toString()).text();
    } catch (IllegalArgumentException e) {
      throw new RefusedEditException(
          file + " is on another drive than the scene's assets. Copy it to " + root + " first.");
    }
  }

  /** The file and then, for a sprite sheet, its frames. Only its content tells a .plist's kind. */
  static List<AssetItem> identify(Path root, String path) {
    AssetItem file = AssetItem.named(path);
    if (!file.endsIn(ValueTypes.ATLAS.choices())) {
      return List.of(file);
    }
    try {
      List<AssetItem> all = new ArrayList<>(List.of(new AssetItem(Kind.SHEET, path, "")));
      AtlasFiles.read(root.resolve(path))
          .frames()
          .keySet()
          .forEach(frame -> all.add(new AssetItem(Kind.FRAME, path, frame)));
      return all;
    } catch (BadFileException noSheet) {
      return List.of(isParticles(root.resolve(path)) ? file : new AssetItem(Kind.OTHER, path, ""));
    }
  }

  private static boolean isParticles(Path file) {
    try {
      ParticleFiles.read(file);
      return true;
    } catch (BadFileException e) {
      return false;
    }
  }
}
