package batchscope.scenes.file.output;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.StandardOpenOption.WRITE;

import batchscope.renderer.file.AtomicFiles;
import batchscope.renderer.progress.Progress;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.FileTrees;
import batchscope.scenes.file.LockFile;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * Replaces any number of files as one change. Each is staged beside its target, and all are then
 * renamed into place. A folder has one transaction at a time, which first ends any that a killed
 * process left there.
 */
public final class FileTransaction implements AutoCloseable {
  /** Begins the name of every file that Batchscope keeps in a user's folder. */
  static final String PREFIX = ".batchscope-";

  private static final String LOCK = PREFIX + "lock";

  /** Is reached before each change to the disk, which lets a test fail there. */
  interface Checkpoint {
    void reach() throws IOException;
  }

  private final Path folder;
  private final List<Path> foldersMadeForLock;
  private final LockFile lock;
  private final Journal journal;
  private final Checkpoint checkpoint;
  private final List<Journal.Entry> entries = new ArrayList<>();
  private final List<Journal.Entry> removals = new ArrayList<>();

  /** Ctrl-C must not leave staged files either. */
  private final Thread onExit = new Thread(this::end);

  private boolean ended;

  /** Waits for any other transaction in {@code folder}, which is a real path. */
  FileTransaction(Path folder, Progress progress, Checkpoint checkpoint) throws IOException {
    this.folder = folder;
    this.checkpoint = checkpoint;
    journal = new Journal(folder);
    foldersMadeForLock = missingFolders(folder);
    recover(FileTrees.folderOf(folder));
    lock =
        LockFile.acquire(
            folder.resolve(LOCK),
            () -> progress.step("Waiting for another Batchscope to finish with " + folder));
    try {
      journal.end();
    } catch (IOException e) {
      lock.close();
      throw e;
    }
    Runtime.getRuntime().addShutdownHook(onExit);
  }

  /** Ends the transactions that killed processes left in a folder or above it, as far as it may. */
  public static void recover(Path folder) {
    FileTrees.upFrom(folder)
        .filter(each -> new Journal(each).exists())
        .forEach(FileTransaction::recoverIn);
  }

  private static void recoverIn(Path folder) {
    try (LockFile lock = LockFile.tryAcquire(folder.resolve(LOCK))) {
      if (lock != null) {
        new Journal(FileTrees.real(folder)).end();
      }
    } catch (IOException e) {
      // Reading needs no right to write. The next writer there reports the cause.
    }
  }

  /** Writes aside the new content of a real path, with the permissions of {@code modeSource}. */
  synchronized void stage(Path target, byte[] bytes, Path modeSource) throws IOException {
    requireRunning();
    boolean replaces = Files.exists(target);
    if (replaces && !Files.isWritable(target)) {
      throw new BadFileException(target, "the file to replace is read-only");
    }
    for (Path missing : missingFolders(FileTrees.folderOf(target))) {
      checkpoint.reach();
      journal.addFolder(missing);
      Files.createDirectories(missing);
    }
    checkpoint.reach();
    Journal.Entry entry = journal.addFile(target);
    entries.add(entry);
    Files.createFile(entry.staged());
    if (Files.exists(modeSource)) {
      AtomicFiles.copyPermissions(modeSource, entry.staged());
    }
    if (replaces) {
      checkpoint.reach();
      Files.copy(target, entry.backup(), COPY_ATTRIBUTES);
    }
    checkpoint.reach();
    Files.write(entry.staged(), bytes);
  }

  /** Has the commit delete the file at a real path. */
  synchronized void stageRemoval(Path target) throws IOException {
    requireRunning();
    checkpoint.reach();
    removals.add(journal.addRemoval(target));
  }

  synchronized void commit() throws IOException {
    requireRunning();
    if (entries.isEmpty() && removals.isEmpty()) {
      return;
    }
    // They are forced only now, so that the disk can take them together.
    for (Journal.Entry entry : entries) {
      force(entry.staged());
    }
    setRemovalsAside();
    checkpoint.reach();
    journal.commit();
    int renamed = 0;
    try {
      for (Journal.Entry entry : entries) {
        checkpoint.reach();
        AtomicFiles.rename(entry.staged(), entry.target());
        renamed++;
      }
    } catch (IOException e) {
      rollBack(entries.subList(0, renamed));
      throw e;
    }
  }

  private void setRemovalsAside() throws IOException {
    if (!removals.isEmpty()) {
      journal.force();
    }
    for (Journal.Entry removal : removals) {
      checkpoint.reach();
      AtomicFiles.rename(removal.target(), removal.backup());
    }
  }

  /** Stages the new files again as it goes, so that a crash in here can still be finished. */
  private void rollBack(List<Journal.Entry> renamed) throws IOException {
    for (Journal.Entry entry : renamed) {
      checkpoint.reach();
      AtomicFiles.rename(entry.target(), entry.staged());
      checkpoint.reach();
      if (Files.exists(entry.backup())) {
        AtomicFiles.rename(entry.backup(), entry.target());
      }
    }
    checkpoint.reach();
    journal.revokeCommit();
  }

  /** Takes back whatever was not committed. */
  @Override
  public void close() {
    end();
    try {
      Runtime.getRuntime().removeShutdownHook(onExit);
    } catch (IllegalStateException alreadyExiting) {
      // The hook finds nothing left to do.
    }
  }

  private synchronized void end() {
    if (ended) {
      return;
    }
    ended = true;
    try (lock) {
      journal.end();
    } catch (IOException e) {
      // The journal stays for the next run, and the first failure is the one to report.
    }
    for (int i = foldersMadeForLock.size() - 1; i >= 0; i--) {
      deleteIfEmpty(foldersMadeForLock.get(i));
    }
  }

  private void requireRunning() throws BadFileException {
    if (ended) {
      throw new BadFileException(folder, "writing was interrupted, and nothing was changed");
    }
  }

  /** The folders to make so that {@code folder} exists, the outermost first. */
  private static List<Path> missingFolders(Path folder) throws BadFileException {
    Deque<Path> missing = new ArrayDeque<>();
    for (Path path :
        FileTrees.upFrom(folder).takeWhile(each -> !Files.isDirectory(each)).toList()) {
      if (Files.isRegularFile(path)) {
        throw new BadFileException(path, "a file is in the way of the folder to write into");
      }
      missing.push(path);
    }
    return List.copyOf(missing);
  }

  public static void deleteIfEmpty(Path folder) {
    if (Files.isDirectory(folder, NOFOLLOW_LINKS)) {
      folder.toFile().delete();
    }
  }

  static void force(Path file) throws IOException {
    try (FileChannel channel = FileChannel.open(file, WRITE)) {
      channel.force(true);
    }
  }
}
