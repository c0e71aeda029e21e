package batchscope.scenes.project;

import batchscope.renderer.progress.Progress;
import batchscope.scenes.file.AssetKind;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.FileTrees;
import batchscope.scenes.file.Limits;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The images of a resource folder that cost disk space or texture memory for nothing.
 *
 * @param unused those that no scene needs, the largest first. The game's code may still load them.
 * @param duplicates groups of files with the same bytes, the most wasteful first
 */
public record ArtAudit(List<ImageFile> unused, List<List<ImageFile>> duplicates) {
  /** An image's path from the resource folder, and its size on disk. */
  public record ImageFile(AssetPath name, long bytes) {}

  /** {@code used} holds the files of every scene's asset graph. */
  public static ArtAudit of(Path resources, Set<Path> used, Progress progress)
      throws BadFileException {
    List<ImageFile> images = imagesIn(resources);
    Map<Long, Long> countsBySize =
        images.stream().collect(Collectors.groupingBy(ImageFile::bytes, Collectors.counting()));
    Map<UUID, List<ImageFile>> byContent = new LinkedHashMap<>();
    for (ImageFile image : images) {
      if (countsBySize.getOrDefault(image.bytes, 0L) > 1) {
        progress.step("Comparing images");
        byte[] content = Limits.readEvenIfEmpty(resources.resolve(image.name.text()));
        byContent
            .computeIfAbsent(UUID.nameUUIDFromBytes(content), hash -> new ArrayList<>())
            .add(image);
      }
    }
    return new ArtAudit(
        images.stream()
            .filter(image -> !used.contains(resources.resolve(image.name.text())))
            .toList(),
        byContent.values().stream()
            .filter(group -> group.size() > 1)
            .map(List::copyOf)
            .sorted(Comparator.comparingLong(ArtAudit::wastedBytes).reversed())
            .toList());
  }

  /** The bytes of all but one file of a group of duplicates. */
  public static long wastedBytes(List<ImageFile> group) {
    return group.get(0).bytes * (group.size() - 1);
  }

  /** Studio unpacks sheets into hidden folders, whose files are not the user's art. */
  private static List<ImageFile> imagesIn(Path resources) throws BadFileException {
    try (Stream<Path> files = Files.walk(FileTrees.real(resources))) {
      Path root = FileTrees.real(resources);
      return files
          .filter(Files::isRegularFile)
          .map(file -> new ImageFile(AssetPath.between(root, file), file.toFile().length()))
          .filter(image -> AssetKind.suggestedBy(image.name) == AssetKind.IMAGE)
          .filter(image -> image.name.names().stream().noneMatch(name -> name.startsWith(".")))
          .sorted(
              Comparator.comparingLong(ImageFile::bytes).reversed().thenComparing(ImageFile::name))
          .toList();
    } catch (IOException e) {
      throw BadFileException.of(resources, e);
    } catch (UncheckedIOException e) {
      throw new BadFileException(resources, "a folder in it cannot be read: " + e.getMessage());
    }
  }
}
