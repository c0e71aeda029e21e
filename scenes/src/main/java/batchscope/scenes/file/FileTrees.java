package batchscope.scenes.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Questions about where files lie. */
public final class FileTrees {
  /** Linux gives up on a chain of links at this length too. */
  private static final int MOST_LINKS = 40;

  private FileTrees() {}

  /** Where a path leads once its links are followed, even if nothing is there yet. */
  public static Path real(Path path) throws BadFileException {
    try {
      return real(path.toAbsolutePath(), 0);
    } catch (IOException e) {
      throw BadFileException.of(path, e);
    }
  }

  private static Path real(Path path, int links) throws IOException {
    Path parent = path.getParent();
    if (parent == null || links == MOST_LINKS || Files.exists(path)) {
      return path.toRealPath();
    }
    return Files.isSymbolicLink(path)
        ? real(parent.resolve(Files.readSymbolicLink(path)), links + 1)
        : real(parent, links).resolve(path.getFileName()).normalize();
  }

  /** Whether a file lies in a folder once the links of both are followed. */
  public static boolean contains(Path folder, Path file) {
    try {
      return real(file).startsWith(real(folder));
    } catch (BadFileException leadsNowhere) {
      return false;
    }
  }

  /** The folder of a file, as an absolute path. */
  public static Path folderOf(Path file) {
    return file.toAbsolutePath().normalize().resolveSibling("");
  }

  /** A folder and those above it, the nearest first. */
  public static Stream<Path> upFrom(Path folder) {
    return Stream.iterate(folder, Objects::nonNull, Path::getParent);
  }

  /** A word that changes when the file does. */
  public static String stamp(Path file) {
    try {
      BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
      return now.size() + "@" + now.lastModifiedTime().to(TimeUnit.MICROSECONDS);
    } catch (IOException e) {
      return "missing";
    }
  }
}
