package batchscope.app.document;

import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_DELETE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** Tells when anything in some folders has changed. */
final class FolderWatcher implements AutoCloseable {
  /** A change is reported after this long without events, since programs save in steps. */
  private static final long QUIET_MILLIS = 200;

  /** The longest that a report is delayed, for a folder that changes constantly. */
  private static final long MOST_NANOS = TimeUnit.SECONDS.toNanos(2);

  private final WatchService service = FileSystems.getDefault().newWatchService();
  private final Set<WatchKey> keys = new HashSet<>();

  /** Calls {@code onChange} on a thread of its own. */
  FolderWatcher(Runnable onChange) throws IOException {
    Thread thread = new Thread(() -> report(onChange), "Batchscope folder watcher");
    thread.setDaemon(true);
    thread.start();
  }

  /** Adds to the folders that are watched, and says whether any was new. */
  boolean watch(Collection<Path> folders) throws IOException {
    boolean grew = false;
    for (Path folder : folders) {
      if (Files.isDirectory(folder) && Files.isReadable(folder)) {
        grew |= keys.add(folder.register(service, ENTRY_CREATE, ENTRY_MODIFY, ENTRY_DELETE));
      }
    }
    return grew;
  }

  private void report(Runnable onChange) {
    try {
      while (true) {
        WatchKey folder = service.take();
        long first = System.nanoTime();
        while (folder != null) {
          folder.pollEvents();
          folder.reset();
          boolean overdue = System.nanoTime() - first > MOST_NANOS;
          folder = overdue ? null : service.poll(QUIET_MILLIS, TimeUnit.MILLISECONDS);
        }
        onChange.run();
      }
    } catch (InterruptedException | ClosedWatchServiceException e) {
      // Closing the watcher is what ends its thread.
    }
  }

  @Override
  public void close() {
    try {
      service.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
