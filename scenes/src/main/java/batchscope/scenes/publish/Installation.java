package batchscope.scenes.publish;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import batchscope.renderer.file.SafeFiles;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.publish.Output.Role;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;

/**
 * Writes a manifest into a folder as one change. Files are first written aside, then renamed into
 * place, and each step records how to take it back.
 */
final class Installation {
  private interface Step {
    void run() throws IOException;
  }

  /** A file that is written aside, and the name under which what it replaces is kept. */
  private record Staged(Path fresh, Path backup, Path target) {}

  private final Path folder;
  private final Path resources;
  private final List<Staged> staged = new ArrayList<>();

  /** Newest first. Committing clears it. */
  private final Deque<Step> rollback = new ArrayDeque<>();

  /** Newest first. Runs between taking files back and removing the folders made for them. */
  private final Deque<Step> cleanup = new ArrayDeque<>();

  private final Deque<Path> madeFolders = new ArrayDeque<>();
  private boolean ended;

  private Installation(Path folder, Path resources) {
    this.folder = folder;
    this.resources = resources;
  }

  static void install(Manifest manifest, Path folder, Progress progress) throws BadFileException {
    try {
      new Installation(real(folder), real(manifest.resources())).run(manifest.outputs(), progress);
    } catch (IOException e) {
      throw BadFileException.of(folder, e);
    } catch (InvalidPathException e) {
      throw new BadFileException(folder, "no file can be named " + e.getInput() + " here");
    }
  }

  private void run(List<Map.Entry<String, Output>> outputs, Progress progress) throws IOException {
    // Ctrl-C must not leave the files that were written aside either.
    Thread onExit = new Thread(this::end);
    Runtime.getRuntime().addShutdownHook(onExit);
    try {
      Path aside = begin();
      for (int i = 0; i < outputs.size(); i++) {
        progress.step("Writing " + outputs.get(i).getKey(), i, outputs.size());
        stage(aside, outputs.get(i).getKey(), outputs.get(i).getValue());
      }
      commit();
    } finally {
      if (end()) {
        Runtime.getRuntime().removeShutdownHook(onExit);
      }
    }
  }

  private synchronized Path begin() throws IOException {
    makeFolder(folder);
    Path aside = Files.createTempDirectory(folder, ".publishing-");
    cleanup.push(() -> Files.delete(aside));
    return aside;
  }

  private synchronized void stage(Path aside, String name, Output output) throws IOException {
    requireRunning();
    Path target = folder.resolve(name);
    boolean exists = Files.exists(target);
    if (Files.isDirectory(target)) {
      throw new BadFileException(target, "a folder is in the way of the file to publish");
    }
    if (exists && output.role() == Role.STAND_IN) {
      return;
    }
    byte[] bytes = output.content().bytes();
    if (exists
        && Files.size(target) == bytes.length
        && Arrays.equals(Files.readAllBytes(target), bytes)) {
      return;
    }
    Path parent = real(target.resolveSibling(""));
    if (!parent.startsWith(folder)) {
      throw new BadFileException(target, "a link would put this file outside " + folder);
    }
    if (exists && parent.startsWith(resources) && output.role() != Role.SCENE) {
      throw new BadFileException(
          target,
          "publishing would replace this source file; choose a folder outside " + resources);
    }
    if (exists && !Files.isWritable(target)) {
      throw new BadFileException(target, "the file to replace is read-only");
    }
    Staged file =
        new Staged(
            aside.resolve(staged.size() + ".new"), aside.resolve(staged.size() + ".old"), target);
    staged.add(file);
    cleanup.push(() -> Files.deleteIfExists(file.fresh()));
    cleanup.push(() -> Files.deleteIfExists(file.backup()));
    SafeFiles.write(file.fresh(), bytes);
    if (Files.exists(target, NOFOLLOW_LINKS)) {
      Files.copy(target, file.backup(), NOFOLLOW_LINKS);
    }
  }

  private synchronized void commit() throws IOException {
    requireRunning();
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

  /** Takes back whatever was not committed. Returns false if that was done already. */
  private synchronized boolean end() {
    if (ended) {
      return false;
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
    return true;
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
  private static Path real(Path path) throws IOException {
    Path absolute = path.toAbsolutePath();
    Path parent = absolute.getParent();
    return parent == null || Files.exists(absolute)
        ? absolute.toRealPath()
        : real(parent).resolve(absolute.getFileName()).normalize();
  }
}
