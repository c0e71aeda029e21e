package batchscope.scenes.project;

import batchscope.renderer.progress.Progress;
import batchscope.scenes.asset.packing.SheetList;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.FileTrees;
import batchscope.scenes.file.Limits;
import batchscope.scenes.file.output.FileSet;
import batchscope.scenes.file.output.FileTransaction;
import batchscope.scenes.format.ccs.StudioProject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * New content for some files of a project, with their present content, so that it can be undone.
 */
public final class ProjectChange {
  /** One file. Null stands for a file that is not there. */
  private static final class Content {
    final byte @Nullable [] before;
    final byte @Nullable [] after;

    Content(byte @Nullable [] before, byte @Nullable [] after) {
      this.before = before;
      this.after = after;
    }
  }

  private final Path resources;
  private final Map<Path, Content> files;

  /** Those that the change had to make, innermost first. Taking it back leaves none empty. */
  private final List<Path> newFolders;

  private ProjectChange(Path resources, Map<Path, Content> files, List<Path> newFolders) {
    this.newFolders = newFolders;
    this.resources = resources;
    this.files = files;
  }

  /**
   * Writes {@code written} and deletes {@code deleted}, and keeps the project's list in step. Both
   * go by paths from the resource folder. Nothing happens until {@link #apply}.
   */
  public static ProjectChange of(Path resources, Map<String, byte[]> written, Set<String> deleted)
      throws BadFileException {
    Map<Path, Content> files = new TreeMap<>();
    Map<AssetPath, FileSet.Content> added = new TreeMap<>();
    for (String name : Stream.concat(written.keySet().stream(), deleted.stream()).toList()) {
      Path file = resources.resolve(name).normalize();
      if (!FileTrees.contains(resources, file)) {
        throw new BadFileException(file, "this lies outside the project, so it is not changed");
      }
      byte[] after = written.get(name);
      files.put(file, new Content(contentOf(file), after));
      if (after != null && !Files.exists(file)) {
        added.put(new AssetPath(name), () -> after);
      }
    }
    for (Path project : StudioProject.filesOf(resources)) {
      byte[] listing =
          ProjectEntries.updated(
              project, added, deleted.stream().map(AssetPath::new).toList(), note -> {});
      if (listing != null) {
        files.put(project, new Content(contentOf(project), listing));
      }
    }
    files.values().removeIf(file -> Arrays.equals(file.before, file.after));
    List<Path> newFolders =
        files.keySet().stream()
            .flatMap(file -> FileTrees.upFrom(FileTrees.folderOf(file)).takeWhile(Files::notExists))
            .distinct()
            .sorted(Comparator.reverseOrder())
            .toList();
    return new ProjectChange(resources, files, newFolders);
  }

  private static byte @Nullable [] contentOf(Path file) throws BadFileException {
    return Files.exists(file) ? Limits.readEvenIfEmpty(file) : null;
  }

  public Set<Path> files() {
    return Collections.unmodifiableSet(files.keySet());
  }

  /** A line for each file, such as "Menu.csd (changed)". */
  public List<String> describe() {
    List<String> lines = new ArrayList<>();
    files.forEach(
        (file, content) -> {
          String fate =
              content.before == null ? "new" : content.after == null ? "deleted" : "changed";
          Path name = file.startsWith(resources) ? resources.relativize(file) : file.getFileName();
          lines.add(AssetPath.slashed(String.valueOf(name)) + " (" + fate + ")");
        });
    return lines;
  }

  public ProjectChange reversed() {
    Map<Path, Content> opposite = new TreeMap<>();
    files.forEach(
        (file, content) -> opposite.put(file, new Content(content.after, content.before)));
    return new ProjectChange(resources, opposite, newFolders);
  }

  /** The same change, but that it deletes no file other than a {@code .csi}. */
  public ProjectChange keepingArt() {
    Map<Path, Content> rest = new TreeMap<>(files);
    rest.entrySet()
        .removeIf(
            file ->
                file.getValue().after == null
                    && !file.getKey().toString().endsWith(SheetList.EXTENSION));
    return new ProjectChange(resources, rest, newFolders);
  }

  /** Changes all of the files, or none if one has been changed by something else since. */
  public void apply(Progress progress) throws BadFileException {
    FileSet set = new FileSet(resources);
    for (Map.Entry<Path, Content> file : files.entrySet()) {
      set.update(
          file.getKey(),
          notes -> {
            byte[] present = contentOf(file.getKey());
            if (!Arrays.equals(present, file.getValue().before)
                && !Arrays.equals(present, file.getValue().after)) {
              throw new BadFileException(
                  file.getKey(), "this has been changed since, so all files were left as they are");
            }
            return file.getValue().after;
          });
      if (file.getValue().after == null && Files.exists(file.getKey())) {
        set.remove(AssetPath.between(resources, file.getKey()));
      }
    }
    set.write(progress);
    newFolders.forEach(FileTransaction::deleteIfEmpty);
  }
}
