package batchscope.renderer.file;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNullElse;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;

/** Writes beside the target, forces to disk, then renames: the old file is whole until then. */
public final class AtomicFiles {
  /** Produces a file's bytes. It need not close the stream. */
  @FunctionalInterface
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private static final String DRAFT_NAME = ".batchscope-%s.tmp";

  /** The age at which a temporary file is taken to have lost its writer. */
  private static final Duration ABANDONED_AFTER = Duration.ofMinutes(1);

  /** With the pauses between them, the attempts at a rename take about two seconds. */
  private static final int RENAME_ATTEMPTS = 20;

  private static final Duration RENAME_PAUSE = Duration.ofMillis(100);

  /** One attempt at a rename. */
  interface Rename {
    void attempt() throws IOException;
  }

  private AtomicFiles() {}

  public static void write(Path file, byte[] bytes) throws IOException {
    write(file, out -> out.write(bytes));
  }

  public static void write(Path file, Content content) throws IOException {
    boolean replaces = Files.exists(file);
    // Renaming onto a link would replace the link, and onto a read-only file would succeed.
    Path target = replaces ? file.toRealPath() : file.toAbsolutePath();
    if (replaces && !Files.isRegularFile(target)) {
      throw new IOException("this is not an ordinary file");
    }
    if (replaces && !Files.isWritable(target)) {
      throw new AccessDeniedException(file.toString());
    }
    String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
    Path draft = target.resolveSibling(DRAFT_NAME.formatted(unique));
    try {
      try (FileChannel channel = FileChannel.open(draft, CREATE_NEW, WRITE)) {
        if (replaces) {
          copyPermissions(target, draft);
        }
        OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel));
        content.writeTo(out);
        out.flush();
        channel.force(true);
      }
      rename(draft, target);
    } finally {
      Files.deleteIfExists(draft);
    }
    sweep(target.resolveSibling(""));
  }

  /** Renames at one stroke. Windows refuses while a virus scanner reads the file, so it waits. */
  public static void rename(Path from, Path to) throws IOException {
    retry(() -> Files.move(from, to, ATOMIC_MOVE), to, RENAME_PAUSE);
  }

  static void retry(Rename rename, Path target, Duration pause) throws IOException {
    for (int attempt = 1; ; attempt++) {
      try {
        rename.attempt();
        return;
      } catch (FileSystemException e) {
        // A sharing violation has no class of its own.
        if (!(e instanceof AccessDeniedException) && e.getClass() != FileSystemException.class) {
          throw e;
        }
        if (attempt == RENAME_ATTEMPTS) {
          throw new IOException(
              "%s cannot be replaced; close any program that has it open (%s)"
                  .formatted(
                      target.getFileName(), requireNonNullElse(e.getReason(), "permission denied")),
              e);
        }
        LockSupport.parkNanos(pause.toNanos());
      }
    }
  }

  /** Deletes the temporary files that killed writers left in a folder, as far as it may. */
  private static void sweep(Path folder) {
    long limit = Instant.now().minus(ABANDONED_AFTER).toEpochMilli();
    String names = DRAFT_NAME.replace(".", "\\.").formatted("[0-9a-f]+");
    File[] drafts = folder.toFile().listFiles((parent, name) -> name.matches(names));
    for (File draft : requireNonNullElse(drafts, new File[0])) {
      if (draft.lastModified() < limit) {
        draft.delete();
      }
    }
  }

  /** Does nothing on a file system without POSIX permissions. */
  public static void copyPermissions(Path from, Path to) throws IOException {
    PosixFileAttributeView posix = Files.getFileAttributeView(from, PosixFileAttributeView.class);
    if (posix != null) {
      Files.setPosixFilePermissions(to, posix.readAttributes().permissions());
    }
  }
}
