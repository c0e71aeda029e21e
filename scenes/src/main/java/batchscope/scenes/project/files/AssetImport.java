package batchscope.scenes.project.files;

import static java.util.Objects.requireNonNull;

import batchscope.renderer.progress.Progress;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.file.AssetKind;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.FileTrees;
import batchscope.scenes.file.Limits;
import batchscope.scenes.file.output.FileSet;
import batchscope.scenes.file.output.OverwritePolicy;
import batchscope.scenes.format.dependency.AssetGraph;
import batchscope.scenes.project.ProjectEntries;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Copies files into a project, each with those that it names, and lists them in the project. */
public final class AssetImport {
  private AssetImport() {}

  /**
   * Writes all of the files or none, and replaces none.
   *
   * @param folder from the resource folder; empty for that itself
   * @return the paths of the copies
   */
  public static List<AssetPath> copy(
      List<Path> chosen, Path resources, AssetPath folder, Progress progress)
      throws BadFileException {
    Map<AssetPath, Path> sources = new LinkedHashMap<>();
    for (Path file : chosen) {
      List<Path> group = groupOf(file);
      Path top =
          FileTrees.upFrom(FileTrees.folderOf(file))
              .filter(above -> group.stream().allMatch(member -> member.startsWith(above)))
              .findFirst()
              .orElseThrow(() -> new BadFileException(file, "it names a file on another drive"));
      for (Path member : group) {
        Path target = resources.resolve(folder.text()).resolve(top.relativize(member));
        Path other = sources.put(AssetPath.between(resources, target), member);
        if ((other != null && !other.equals(member))
            || (Files.exists(target)
                && !Arrays.equals(
                    Limits.readEvenIfEmpty(target), Limits.readEvenIfEmpty(member)))) {
          throw new BadFileException(
              target, "another file has this name already; rename one of them");
        }
      }
    }
    FileSet files = new FileSet(resources);
    Map<AssetPath, FileSet.Content> added = new LinkedHashMap<>();
    for (Map.Entry<AssetPath, Path> source : sources.entrySet()) {
      FileSet.Content content = () -> Limits.readEvenIfEmpty(source.getValue());
      files.add(source.getKey(), content, OverwritePolicy.REFUSE);
      added.put(source.getKey(), content);
    }
    ProjectEntries.addTo(files, resources, added);
    files.write(progress);
    return List.copyOf(added.keySet());
  }

  /** A file with those that it names, or all that can be seen in a folder. */
  private static List<Path> groupOf(Path chosen) throws BadFileException {
    if (Files.isDirectory(chosen)) {
      return AssetUsers.filesIn(chosen).stream()
          .filter(file -> FileTrees.contains(chosen, file) && !AssetUsers.isHidden(chosen, file))
          .toList();
    }
    AssetGraph graph =
        AssetUsers.graphOf(
            new AssetPath(String.valueOf(chosen.getFileName())),
            new Assets(FileTrees.folderOf(chosen)));
    if (graph.get(graph.roots().get(0)).kind().namesFromResourceFolder()) {
      throw new BadFileException(
          chosen,
          "its paths start in its own project; open the scene, and use Save As to bring it in with its assets");
    }
    Set<Path> group = new LinkedHashSet<>(List.of(chosen));
    graph.all().stream()
        .filter(asset -> asset.kind() != AssetKind.MARKED_SHEET && graph.mayCopy(asset))
        .forEach(asset -> group.add(requireNonNull(asset.file()).path()));
    return List.copyOf(group);
  }
}
