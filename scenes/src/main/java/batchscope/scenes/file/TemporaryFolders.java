package batchscope.scenes.file;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Folders that go when the program ends or, if it is killed, when the next run makes its first.
 * Beside each lies a locked file. The system frees a lock however its process ends, so a folder
 * whose lock can be had was left behind.
 */
public final class TemporaryFolders {
  private static final String PREFIX = "batchscope-";

  /** It licenses deleting a folder, so it is no name that a script would give a lock of its own. */
  static final String LOCK = ".temporary-folder-lock";

  private static final Map<Path, FileChannel> locks = new HashMap<>();
  private static boolean started;

  private TemporaryFolders() {}

  /** A new folder in the system's temporary one, named {@code batchscope-PURPOSE-NUMBER}. */
  public static synchronized Path create(String purpose) throws IOException {
    String prefix = PREFIX + purpose + "-";
    Path lock = Files.createTempFile(prefix, LOCK);
    FileChannel channel = FileChannel.open(lock, WRITE);
    if (channel.tryLock() == null || !Files.exists(lock)) {
      // Another run has taken it for a leftover, in the moment before it was locked.
      channel.close();
      return create(purpose);
    }
    Path folder = folderOf(lock);
    locks.put(folder, channel);
    if (!started) {
      started = true;
      Runtime.getRuntime().addShutdownHook(new Thread(TemporaryFolders::deleteAll));
      sweepBeside(lock);
    }
    // Made under another name, for the permissions that keep other users out.
    return Files.move(Files.createTempDirectory(prefix), folder);
  }

  /** The folder of any run that has this purpose and holds a file, given by its absolute path. */
  public static Optional<Path> holding(Path file, String purpose) {
    Path system = Path.of(System.getProperty("java.io.tmpdir")).toAbsolutePath().normalize();
    return Optional.of(file)
        .filter(path -> path.startsWith(system))
        .map(path -> system.relativize(path).getName(0))
        .filter(name -> name.toString().startsWith(PREFIX + purpose + "-"))
        .map(system::resolve);
  }

  /** Deletes a folder from {@link #create} now. What cannot go yet is left for the next run. */
  public static synchronized void delete(Path folder) {
    try (FileChannel lock = locks.remove(folder)) {
      if (lock != null) {
        deleteWithLock(folder);
      }
    } catch (IOException | UncheckedIOException e) {
      // The lock's file goes last, so it still marks the rest.
    }
  }

  private static synchronized void deleteAll() {
    List.copyOf(locks.keySet()).forEach(TemporaryFolders::delete);
  }

  static void sweepBeside(Path own) {
    try (DirectoryStream<Path> all =
        Files.newDirectoryStream(own.resolveSibling(""), PREFIX + "*" + LOCK)) {
      for (Path lock : all) {
        // On POSIX, even a failed try would free a lock that this process holds.
        if (!lock.equals(own)) {
          deleteIfLeftBehind(lock, own);
        }
      }
    } catch (IOException | DirectoryIteratorException e) {
      // A folder that cannot be listed can still be used.
    }
  }

  private static void deleteIfLeftBehind(Path lock, Path own) {
    try {
      if (Files.getOwner(lock, NOFOLLOW_LINKS).equals(Files.getOwner(own))) {
        try (FileChannel channel = FileChannel.open(lock, WRITE)) {
          if (channel.tryLock() != null) {
            deleteWithLock(folderOf(lock));
          }
        }
      }
    } catch (IOException | UncheckedIOException | OverlappingFileLockException e) {
      // It is in use, or another run is deleting it.
    }
  }

  private static Path folderOf(Path lock) {
    String name = lock.toString();
    return Path.of(name.substring(0, name.length() - LOCK.length()));
  }

  private static void deleteWithLock(Path folder) throws IOException {
    if (Files.exists(folder)) {
      try (Stream<Path> tree = Files.walk(folder)) {
        for (Path path : tree.sorted(Comparator.reverseOrder()).toList()) {
          Files.deleteIfExists(path);
        }
      }
    }
    Files.deleteIfExists(Path.of(folder + LOCK));
  }
}
