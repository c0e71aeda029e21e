package batchscope.scenes.project.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import batchscope.renderer.progress.Progress;
import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.FileTrees;
import batchscope.scenes.file.Limits;
import batchscope.scenes.file.output.FileSet;
import batchscope.scenes.file.output.OverwritePolicy;
import batchscope.scenes.project.ProjectEntries;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Gives files and folders other paths, and has every file of the project that names them follow.
 */
public final class AssetMove {
  private final Path root;
  private final Map<Path, Path> moves = new TreeMap<>();
  private final List<Path> sources = new ArrayList<>();
  private final Set<Path> newFolders = new HashSet<>();
  private final Map<Path, FileSet.Content> rewritten = new TreeMap<>();

  /**
   * Works the move out, and refuses one that would break a reference or replace a file.
   *
   * @param newPaths of each file or folder to move, by its present path
   */
  public AssetMove(AssetUsers users, Map<AssetPath, AssetPath> newPaths) throws BadFileException {
    root = users.root();
    if (!users.unreadable().isEmpty()) {
      throw new BadFileException(
          users.unreadable().get(0),
          "it cannot be read, so its references could not follow; mend it first");
    }
    for (Map.Entry<AssetPath, AssetPath> path : newPaths.entrySet()) {
      add(path.getKey(), path.getValue());
    }
    for (AssetUsers.User user : users.all()) {
      ReferenceRewriter rewriter = new ReferenceRewriter(user, this::newPlaceOf);
      if (rewriter.isNeeded()) {
        // Once now, so that a refusal comes early, and again while no one else can write.
        rewriter.bytes();
        rewritten.put(user.file(), rewriter::bytes);
      }
    }
  }

  private void add(AssetPath from, AssetPath to) throws BadFileException {
    Path source = from.in(root);
    Path target = to.in(root);
    if (source == null || target == null || !from.isInside() || !to.isInside()) {
      throw new BadFileException(root, "\"" + to + "\" is no path within this folder");
    }
    if (target.startsWith(source)) {
      throw new BadFileException(source, "it cannot be moved into itself");
    }
    boolean isFolder = Files.isDirectory(source);
    if (!isFolder && !to.withExtension(suffixOf(from)).text().equalsIgnoreCase(to.text())) {
      throw new BadFileException(
          source,
          "the new name must end in " + suffixOf(from) + ", by which the engine knows its kind");
    }
    sources.add(source);
    Assets assets = new Assets(root);
    for (Path file : AssetUsers.filesIn(source)) {
      Path place = target.resolve(source.relativize(file));
      // The search ignores letter case, as the disks of some of the team will.
      AssetFile namesake =
          assets.find(AssetPath.between(root, place).text(), ProblemReporter.SILENT);
      boolean taken =
          namesake != null && !assets.isSupplied(namesake) && !namesake.path().equals(file);
      if (taken || Files.exists(place, NOFOLLOW_LINKS) || moves.containsValue(place)) {
        throw new BadFileException(place, "there is a file of this name already");
      }
      moves.put(file, place);
      FileTrees.upFrom(FileTrees.folderOf(place))
          .takeWhile(Files::notExists)
          .forEach(newFolders::add);
    }
  }

  private static String suffixOf(AssetPath file) {
    return file.text().substring(file.withExtension("").text().length());
  }

  /** Moves the files back. Every reference follows, also one that was made since. */
  public AssetMove reversed(AssetUsers now) throws BadFileException {
    Map<AssetPath, AssetPath> oldPaths = new LinkedHashMap<>();
    moves.forEach(
        (from, to) -> oldPaths.put(AssetPath.between(root, to), AssetPath.between(root, from)));
    AssetMove back = new AssetMove(now, oldPaths);
    back.sources.addAll(newFolders);
    return back;
  }

  /** Where a file is afterwards. */
  public Path newPlaceOf(Path file) {
    return moves.getOrDefault(file, file);
  }

  /** The files whose text changes. */
  public Set<Path> rewritten() {
    return Set.copyOf(rewritten.keySet());
  }

  /** Makes all of the changes or none, and returns what the user should know. */
  public List<String> write(Progress progress) throws BadFileException {
    FileSet files = new FileSet(root);
    Map<AssetPath, AssetPath> paths = new LinkedHashMap<>();
    for (Map.Entry<Path, Path> move : moves.entrySet()) {
      Path file = move.getKey();
      AssetPath from = AssetPath.between(root, file);
      AssetPath to = AssetPath.between(root, move.getValue());
      files.add(
          to,
          rewritten.getOrDefault(file, () -> Limits.readEvenIfEmpty(file)),
          OverwritePolicy.REFUSE);
      files.remove(from);
      paths.put(from, to);
    }
    for (Map.Entry<Path, FileSet.Content> user : rewritten.entrySet()) {
      if (!FileTrees.contains(root, user.getKey())) {
        throw new BadFileException(
            user.getKey(), "it would have to change, but a link puts it outside " + root);
      }
      if (!moves.containsKey(user.getKey())) {
        files.update(user.getKey(), notes -> user.getValue().bytes());
      }
    }
    ProjectEntries.move(files, root, paths);
    List<String> notes = files.write(progress);
    moves.keySet().forEach(this::deleteEmptiedFolders);
    return notes;
  }

  private void deleteEmptiedFolders(Path movedFile) {
    // Deleting a folder fails unless it is empty.
    FileTrees.upFrom(FileTrees.folderOf(movedFile))
        .takeWhile(
            folder ->
                sources.stream().anyMatch(folder::startsWith)
                    && Files.isDirectory(folder, NOFOLLOW_LINKS))
        .forEach(folder -> folder.toFile().delete());
  }
}
