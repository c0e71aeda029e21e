package batchscope.scenes.publish;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import batchscope.scenes.file.BadFileException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.UUID;

/**
 * Writes files into a folder as one change. Files are first written aside, then renamed into place,
 * and each step records how to take it back.
 */
final class Installation implements AutoCloseable {
  private interface Step {
    void run() throws IOException;
  }

  /** A file that is written aside, and the name under which what it replaces is kept. */
  private record Staged(Path fresh, Path backup, Path target) {}

  private final Path folder;

  private final List<Staged> staged = new ArrayList<>();

  /** Newest first. Committing clears it. */
  private final Deque<Step> rollback = new ArrayDeque<>();

  /** Newest first. Runs between taking files back and removing the folders made for them. */
  private final Deque<Step> cleanup = new ArrayDeque<>();

  private final Deque<Path> madeFolders = new ArrayDeque<>();

  /** Ctrl-C must not leave the files that were written aside either. */
  private final Thread onExit = new Thread(this::end);

  private final Path aside;
  private boolean ended;

  Installation(Path folder) throws IOException {
    this.folder = real(folder);
    aside = this.folder.resolve(".publishing-" + UUID.randomUUID());
  }

  Path folder() {
    return folder;
  }

  synchronized void begin() throws IOException {
    Runtime.getRuntime().addShutdownHook(onExit);
    makeFolder(folder);
    Files.createDirectory(aside);
    cleanup.push(() -> Files.delete(aside));
  }

  synchronized void stage(Path target, byte[] bytes) throws IOException {
    requireRunning();
    Path parent = real(target.resolveSibling(""));
    if (!parent.startsWith(folder)) {
      throw new BadFileException(target, "a link would put this file outside " + folder);
    }
    if (Files.exists(target) && !Files.isWritable(target)) {
      throw new BadFileException(target, "the file to replace is read-only");
    }
    Staged file =
        new Staged(
            aside.resolve(staged.size() + ".new"), aside.resolve(staged.size() + ".old"), target);
    staged.add(file);
    cleanup.push(() -> Files.deleteIfExists(file.fresh()));
    cleanup.push(() -> Files.deleteIfExists(file.backup()));
    Files.write(file.fresh(), bytes);
    if (Files.exists(target, NOFOLLOW_LINKS)) {
      Files.copy(target, file.backup(), NOFOLLOW_LINKS);
    }
  }

  synchronized void commit() throws IOException {
    requireRunning();
    // Once all are written, so that the disk takes them together.
    for (Staged file : staged) {
      try (FileChannel channel = FileChannel.open(file.fresh(), StandardOpenOption.WRITE)) {
        channel.force(true);
      }
    }
    for (Staged file : staged) {
      makeFolder(file.target().resolveSibling(""));
      Files.move(file.fresh(), file.target(), ATOMIC_MOVE);
      rollback.push(
          Files.exists(file.backup(), NOFOLLOW_LINKS)
              ? () -> Files.move(file.backup(), file.target(), ATOMIC_MOVE)
              : () -> Files.deleteIfExists(file.target()));
    }
    rollback.clear();
    madeFolders.clear();
  }

  @Override
  public void close() {
    end();
    try {
      Runtime.getRuntime().removeShutdownHook(onExit);
    } catch (IllegalStateException alreadyEnding) {
      // The hook finds nothing left to do.
    }
  }

  /** Takes back whatever was not committed. */
  private synchronized void end() {
    if (ended) {
      return;
    }
    ended = true;
    try {
      for (Step step : rollback) {
        step.run();
      }
      for (Step step : cleanup) {
        step.run();
      }
      for (Path made : madeFolders) {
        Files.delete(made);
      }
    } catch (IOException e) {
      // Going on could delete the only copy of a replaced file; the first failure is the one shown.
    }
  }

  private void requireRunning() throws BadFileException {
    if (ended) {
      throw new BadFileException(folder, "publishing was interrupted, and nothing was changed");
    }
  }

  private void makeFolder(Path path) throws IOException {
    if (Files.isDirectory(path)) {
      return;
    }
    if (Files.exists(path, NOFOLLOW_LINKS)) {
      throw new BadFileException(path, "a file is in the way of the folder to publish into");
    }
    makeFolder(path.resolveSibling(""));
    madeFolders.push(Files.createDirectory(path));
  }

  /** The path with its links followed, as far as it exists. */
  static Path real(Path path) throws IOException {
    Path absolute = path.toAbsolutePath();
    Path parent = absolute.getParent();
    return parent == null || Files.exists(absolute)
        ? absolute.toRealPath()
        : real(parent).resolve(absolute.getFileName()).normalize();
  }
}
