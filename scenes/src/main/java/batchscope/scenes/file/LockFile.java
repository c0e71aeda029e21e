package batchscope.scenes.file;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * A file that one owner at a time holds, among all threads and processes. The system frees it
 * however its process ends, so whatever it guarded was left behind if it can be had again.
 */
public final class LockFile implements AutoCloseable {
  private static final Duration RETRY_INTERVAL = Duration.ofMillis(10);

  /** On POSIX, a second try from this process would free the lock that it holds. */
  private static final Set<Path> HELD = new HashSet<>();

  private final Path file;
  private final FileChannel locked;

  /** Stays open, because closing any channel of a file frees its lock on POSIX. */
  private final FileChannel probe;

  private LockFile(Path file, FileChannel locked, FileChannel probe) {
    this.file = file;
    this.locked = locked;
    this.probe = probe;
  }

  /** Makes the file and its folder if need be, and waits until no one else holds it. */
  public static LockFile acquire(Path file, Runnable whileWaiting) throws IOException {
    while (true) {
      Files.createDirectories(FileTrees.folderOf(file));
      LockFile lock = tryAcquire(file);
      if (lock != null) {
        return lock;
      }
      whileWaiting.run();
      if (Thread.currentThread().isInterrupted()) {
        throw new CancellationException();
      }
      LockSupport.parkNanos(RETRY_INTERVAL.toNanos());
    }
  }

  /** Null if someone else holds the file, or has just deleted it or its folder. */
  public static @Nullable LockFile tryAcquire(Path path) throws IOException {
    Path file = FileTrees.real(FileTrees.folderOf(path)).resolve(path.getFileName());
    synchronized (HELD) {
      try {
        LockFile lock = HELD.contains(file) ? null : lock(file);
        if (lock != null) {
          HELD.add(file);
        }
        return lock;
      } catch (NoSuchFileException gone) {
        return null;
      }
    }
  }

  private static @Nullable LockFile lock(Path file) throws IOException {
    FileChannel channel = FileChannel.open(file, CREATE, WRITE, NOFOLLOW_LINKS);
    LockFile lock = null;
    try {
      if (channel.tryLock() != null) {
        // The last owner may have deleted the file between its being opened and locked here.
        FileChannel probe = FileChannel.open(file, WRITE, NOFOLLOW_LINKS);
        if (isLockedByThisProcess(probe)) {
          lock = new LockFile(file, channel, probe);
        } else {
          probe.close();
        }
      }
      return lock;
    } finally {
      if (lock == null) {
        channel.close();
      }
    }
  }

  private static boolean isLockedByThisProcess(FileChannel channel) throws IOException {
    try {
      channel.tryLock();
      return false;
    } catch (OverlappingFileLockException sameFile) {
      return true;
    }
  }

  /** Deletes the file, and frees it for the next owner. */
  @Override
  public void close() throws IOException {
    synchronized (HELD) {
      if (locked.isOpen()) {
        HELD.remove(file);
        try (locked;
            probe) {
          Files.deleteIfExists(file);
        }
      }
    }
  }
}
