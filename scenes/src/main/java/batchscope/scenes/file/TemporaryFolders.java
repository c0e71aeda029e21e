package batchscope.scenes.file;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Folders that go when the program ends or, if it is killed, when the next run makes its first.
 * Beside each lies a locked file. The system frees a lock however its process ends, so a folder
 * whose lock can be had was left behind.
 */
public final class TemporaryFolders {
  private static final String PREFIX = "batchscope-";

  /** A folder with this beside it may be deleted, so no other program should use the name. */
  static final String LOCK = ".temporary-folder-lock";

  private static final Map<Path, LockFile> locks = new HashMap<>();
  private static boolean started;

  private TemporaryFolders() {}

  /** A new folder in the system's temporary one, named {@code batchscope-PURPOSE-NUMBER}. */
  public static synchronized Path create(String purpose) throws IOException {
    String prefix = PREFIX + purpose + "-";
    Path lock = Files.createTempFile(prefix, LOCK);
    LockFile held = LockFile.tryAcquire(lock);
    if (held == null) {
      // Another run has taken it for a leftover, in the moment before it was locked.
      return create(purpose);
    }
    Path folder = folderOf(lock);
    locks.put(folder, held);
    if (!started) {
      started = true;
      Runtime.getRuntime().addShutdownHook(new Thread(TemporaryFolders::deleteAll));
      sweepBeside(lock);
    }
    // Made under another name, for the permissions that keep other users out.
    return Files.move(Files.createTempDirectory(prefix), folder);
  }

  /** Deletes a folder from {@link #create} now, as far as it can. */
  public static synchronized void delete(Path folder) {
    try {
      deleteAndRelease(folder, locks.remove(folder));
    } catch (IOException | UncheckedIOException e) {
      // What is left is marked for a later run to delete.
    }
  }

  private static synchronized void deleteAll() {
    List.copyOf(locks.keySet()).forEach(TemporaryFolders::delete);
  }

  static void sweepBeside(Path own) {
    try (DirectoryStream<Path> all =
        Files.newDirectoryStream(own.resolveSibling(""), PREFIX + "*" + LOCK)) {
      for (Path lock : all) {
        deleteIfLeftBehind(lock, own);
      }
    } catch (IOException | DirectoryIteratorException e) {
      // A folder that cannot be listed can still be used.
    }
  }

  private static void deleteIfLeftBehind(Path lock, Path own) {
    try {
      if (Files.getOwner(lock, NOFOLLOW_LINKS).equals(Files.getOwner(own))) {
        deleteAndRelease(folderOf(lock), LockFile.tryAcquire(lock));
      }
    } catch (IOException | UncheckedIOException e) {
      // It is in use, or another run is deleting it.
    }
  }

  private static void deleteAndRelease(Path folder, @Nullable LockFile lock) throws IOException {
    if (lock == null) {
      return;
    }
    try (lock) {
      deleteTree(folder);
    } finally {
      // Windows deletes no loaded library or font, so the folder stays marked for the next run.
      if (Files.exists(folder)) {
        Files.createFile(Path.of(folder + LOCK));
      }
    }
  }

  private static Path folderOf(Path lock) {
    String name = lock.toString();
    return Path.of(name.substring(0, name.length() - LOCK.length()));
  }

  private static void deleteTree(Path folder) throws IOException {
    if (Files.exists(folder)) {
      try (Stream<Path> tree = Files.walk(folder)) {
        for (Path path : tree.sorted(Comparator.reverseOrder()).toList()) {
          Files.deleteIfExists(path);
        }
      }
    }
  }
}
