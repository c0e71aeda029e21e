package batchscope.app.saving;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import batchscope.scenes.file.LockFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One running Batchscope's share of the autosave folder. Its files are named after a lock that it
 * holds, which the system frees when the process ends in any way. So an autosave whose lock can be
 * had was left behind, and any other belongs to a window that is still open.
 */
final class AutosaveFolder implements AutoCloseable {
  private static final String SUFFIX = ".autosave";

  private final Path folder;
  private final String owner = UUID.randomUUID().toString();
  private @Nullable LockFile lock;
  private final AtomicInteger files = new AtomicInteger();

  AutosaveFolder(Path folder) {
    this.folder = folder;
  }

  Path path() {
    return folder;
  }

  /** A name for an autosave of this owner. Only this may be called on any thread. */
  Path newFile() {
    return folder.resolve(owner + "." + files.incrementAndGet() + SUFFIX);
  }

  /** Takes the lock, before the first file is written. */
  void claim() throws IOException {
    if (lock == null) {
      Files.createDirectories(folder);
      lock = LockFile.tryAcquire(lockOf(owner));
    }
  }

  /** Takes over the autosaves that were left behind, so that no other window offers them too. */
  List<Path> adoptOrphans() throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    Map<String, List<Path>> byOwner;
    try (Stream<Path> all = Files.list(folder)) {
      byOwner =
          all.filter(file -> file.toString().endsWith(SUFFIX))
              .sorted()
              .collect(
                  Collectors.groupingBy(
                      AutosaveFolder::ownerOf, TreeMap::new, Collectors.toList()));
    }
    List<Path> adopted = new ArrayList<>();
    for (Map.Entry<String, List<Path>> left : byOwner.entrySet()) {
      try (LockFile free = LockFile.tryAcquire(lockOf(left.getKey()))) {
        if (free == null) {
          continue;
        }
        for (Path file : left.getValue()) {
          if (Files.exists(file)) {
            claim();
            adopted.add(Files.move(file, newFile(), ATOMIC_MOVE));
          }
        }
      }
    }
    return adopted;
  }

  private static String ownerOf(Path autosave) {
    return String.valueOf(autosave.getFileName()).replaceFirst("\\..*", "");
  }

  private Path lockOf(String anyOwner) {
    return folder.resolve(anyOwner + ".lock");
  }

  /** Autosaves that are still there are offered by the next Batchscope to start. */
  @Override
  public void close() throws IOException {
    if (lock != null) {
      lock.close();
    }
  }
}
