package batchscope.scenes.file.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import batchscope.renderer.file.AtomicFiles;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.FileTrees;
import batchscope.scenes.file.Limits;
import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The record of a {@link FileTransaction}, from which another process can end it. Until the commit
 * the record is undone, and from then on it is finished.
 *
 * <p>A journal may come with a project that someone sent. That is harmless, because acting on one
 * only moves or deletes files with a staging name, and moves them only within their own folder.
 */
final class Journal {
  /**
   * A file to write. Its new content, and a copy of its old one, wait beside it.
   *
   * @param stamp that of the file that is replaced
   */
  record Entry(Path target, String token, String stamp) {
    Path staged() {
      return target.resolveSibling(FileTransaction.PREFIX + token + ".new");
    }

    Path backup() {
      return target.resolveSibling(FileTransaction.PREFIX + token + ".old");
    }
  }

  private static final Pattern FILE_LINE =
      Pattern.compile("(file|removal) (\\S+) ([0-9a-f]+) (\\S+);");
  private static final Pattern FOLDER_LINE = Pattern.compile("folder (\\S+);");

  private final Path folder;
  private final Path open;
  private final Path committed;

  Journal(Path folder) {
    this.folder = folder;
    open = folder.resolve(FileTransaction.PREFIX + "journal");
    committed = folder.resolve(FileTransaction.PREFIX + "committed");
  }

  boolean exists() {
    return Files.exists(open, NOFOLLOW_LINKS) || Files.exists(committed, NOFOLLOW_LINKS);
  }

  Entry addFile(Path target) throws IOException {
    return add("file", target);
  }

  /** Notes a file that takes its backup's name before the commit, and is deleted under that. */
  Entry addRemoval(Path target) throws IOException {
    return add("removal", target);
  }

  private Entry add(String kind, Path target) throws IOException {
    String token = Long.toHexString(ThreadLocalRandom.current().nextLong());
    Entry entry = new Entry(target, token, FileTrees.stamp(target));
    append(kind + " " + encode(target) + " " + token + " " + entry.stamp);
    return entry;
  }

  void addFolder(Path made) throws IOException {
    append("folder " + encode(made));
  }

  /** The semicolon tells a whole line from one that a crash cut short. */
  private void append(String line) throws IOException {
    Files.writeString(open, line + ";\n", CREATE, APPEND, NOFOLLOW_LINKS);
  }

  /** Has what was noted so far outlast a loss of power. */
  void force() throws IOException {
    FileTransaction.force(open);
  }

  void commit() throws IOException {
    force();
    AtomicFiles.rename(open, committed);
  }

  void revokeCommit() throws IOException {
    AtomicFiles.rename(committed, open);
  }

  /** Finishes or undoes what the journal records, and deletes it. The caller holds the lock. */
  void end() throws IOException {
    end(committed, true);
    end(open, false);
  }

  private void end(Path file, boolean finish) throws IOException {
    List<String> lines =
        Files.isRegularFile(file, NOFOLLOW_LINKS)
            ? new String(Limits.readEvenIfEmpty(file), UTF_8).lines().toList()
            : List.of();
    Deque<Path> madeFolders = new ArrayDeque<>();
    try {
      for (String line : lines) {
        Matcher entry = FILE_LINE.matcher(line);
        Matcher made = FOLDER_LINE.matcher(line);
        if (entry.matches()) {
          Entry noted = new Entry(decode(entry.group(2)), entry.group(3), entry.group(4));
          if (!finish && entry.group(1).equals("removal")) {
            bringBack(noted);
          }
          end(noted, finish);
        } else if (!finish && made.matches()) {
          madeFolders.push(decode(made.group(1)));
        }
      }
    } catch (IllegalArgumentException e) {
      throw new BadFileException(file, "this record of an interrupted save is damaged; delete it");
    }
    madeFolders.stream()
        .filter(made -> FileTrees.contains(folder, made))
        .forEach(FileTransaction::deleteIfEmpty);
    Files.deleteIfExists(file);
  }

  /** A file that has taken the name since the crash is newer, and stays. */
  private static void bringBack(Entry removed) throws IOException {
    if (Files.exists(removed.backup()) && !Files.exists(removed.target, NOFOLLOW_LINKS)) {
      AtomicFiles.rename(removed.backup(), removed.target);
    }
  }

  private static void end(Entry entry, boolean finish) throws IOException {
    // What someone has saved since the crash is newer than what was staged.
    boolean untouched =
        !Files.exists(entry.target)
            || FileTrees.stamp(entry.target).equals(entry.stamp)
            || (Files.exists(entry.backup()) && Files.mismatch(entry.backup(), entry.target) < 0);
    if (finish && untouched && Files.exists(entry.staged())) {
      AtomicFiles.rename(entry.staged(), entry.target);
    }
    for (Path leftover : List.of(entry.staged(), entry.backup())) {
      if (Files.exists(leftover, NOFOLLOW_LINKS)) {
        Files.delete(leftover);
      }
    }
  }

  private String encode(Path path) {
    Path relative =
        Objects.equals(folder.getRoot(), path.getRoot()) ? folder.relativize(path) : path;
    return URLEncoder.encode(relative.toString(), UTF_8);
  }

  private Path decode(String path) {
    return folder.resolve(URLDecoder.decode(path, UTF_8)).normalize();
  }
}
