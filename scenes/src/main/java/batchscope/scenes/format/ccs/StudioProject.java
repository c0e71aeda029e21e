package batchscope.scenes.format.ccs;

import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.file.AssetKind;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.FileTrees;
import batchscope.scenes.file.Xml;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.file.output.FileTransaction;
import batchscope.scenes.format.dependency.AssetReference;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The scenes of a Cocos Studio project.
 *
 * @param resources the folder that the scenes' paths are relative to
 * @param scenes the {@code .csd} files that exist, sorted
 * @param missing the scenes that the project lists but that are not there
 * @param assets the other files that it lists
 */
public record StudioProject(
    String name,
    Path resources,
    List<Path> scenes,
    List<Path> missing,
    List<AssetReference> assets) {
  /** The name by which a scene finds its resource folder. */
  public static final String RESOURCE_FOLDER = "cocosstudio";

  /** Stands for the project in messages about the files that it lists. */
  public static final String USER = "the project";

  /** Whether {@link #open} is the way to open {@code path}. */
  public static boolean isProject(Path path) {
    return Files.isDirectory(path) || hasExtension(path, ".ccs");
  }

  /** Lists the scenes that a {@code .ccs} file names, or all those in and below a folder. */
  public static StudioProject open(Path ccsOrFolder) throws BadFileException {
    Path path = ccsOrFolder.toAbsolutePath().normalize();
    // An interrupted save may have yet to add its scene to the project.
    FileTransaction.recover(
        (Files.isDirectory(path) ? path : FileTrees.folderOf(path)).resolve(RESOURCE_FOLDER));
    try {
      return Files.isDirectory(path) ? ofFolder(path) : ofSolution(path);
    } catch (IOException e) {
      throw BadFileException.of(path, e);
    } catch (UncheckedIOException e) {
      throw new BadFileException(path, "a folder in it cannot be read: " + e.getMessage());
    }
  }

  /** The nearest {@code cocosstudio} folder above a scene, or else the scene's own folder. */
  public static Path resourceFolderOf(Path scene) {
    Path own = scene.toAbsolutePath().normalize().resolveSibling("");
    for (Path folder = own; folder != null; folder = folder.getParent()) {
      if (isResourceFolder(folder)) {
        return folder;
      }
    }
    return own;
  }

  /** The resource folder of a {@code .csd} that has no {@code cocosstudio} folder to find it by. */
  public @Nullable Path rootFor(Path scene) {
    return hasExtension(scene, ".csd") && !isResourceFolder(resourceFolderOf(scene))
        ? resources
        : null;
  }

  /** The {@code .ccs} files of a resource folder: as a rule one, or none. */
  public static List<Path> filesOf(Path resources) {
    Path home = isResourceFolder(resources) ? resources.resolveSibling("") : resources;
    try (Stream<Path> entries = Files.list(home)) {
      List<Path> files =
          entries
              .filter(file -> hasExtension(file, ".ccs") && Files.isRegularFile(file))
              .filter(file -> !isHidden(file))
              .sorted()
              .toList();
      boolean theirs =
          isResourceFolder(resources)
              || (!files.isEmpty() && resourcesOf(files.get(0)).equals(resources));
      return theirs ? files : List.of();
    } catch (IOException | UncheckedIOException unlistable) {
      return List.of();
    }
  }

  private static Path resourcesOf(Path solution) throws IOException {
    Path beside = solution.resolveSibling("");
    try (Stream<Path> siblings = Files.list(beside)) {
      return siblings.filter(StudioProject::isResourceFolder).findFirst().orElse(beside);
    }
  }

  private static StudioProject ofFolder(Path folder) throws IOException {
    List<Path> scenes = new ArrayList<>();
    findScenes(folder, new HashSet<>(), scenes);
    // Published files count only where there are no sources.
    if (scenes.stream().anyMatch(scene -> hasExtension(scene, ".csd"))) {
      scenes.removeIf(scene -> !hasExtension(scene, ".csd"));
    }
    scenes.sort(null);
    if (scenes.isEmpty()) {
      throw new BadFileException(
          folder, "there is no Cocos Studio scene (.csd or .csb) in this folder");
    }
    Path resources = resourceFolderOf(scenes.get(0));
    return new StudioProject(
        String.valueOf(folder.getFileName()),
        isResourceFolder(resources) ? resources : folder,
        scenes,
        List.of(),
        List.of());
  }

  /** Follows links, but none that leads back to or above a folder that is being searched. */
  private static void findScenes(Path folder, Set<Path> searched, List<Path> scenes)
      throws IOException {
    searched.add(folder.toRealPath());
    try (Stream<Path> entries = Files.list(folder)) {
      // Links come last, so that a scene with two paths is listed by its own.
      for (Path entry :
          entries
              .filter(it -> !isHidden(it))
              .sorted(
                  Comparator.<Path, Boolean>comparing(Files::isSymbolicLink)
                      .thenComparing(it -> it))
              .toList()) {
        if (Files.isDirectory(entry)) {
          Path real = entry.toRealPath();
          if (!Files.isSymbolicLink(entry)
              || searched.stream().noneMatch(each -> each.startsWith(real))) {
            findScenes(entry, searched, scenes);
          }
        } else if ((hasExtension(entry, ".csd") || hasExtension(entry, ".csb"))
            && Files.isRegularFile(entry)) {
          scenes.add(entry);
        }
      }
    }
  }

  /** On other systems' disks, macOS leaves a "._" file beside each. */
  private static boolean isHidden(Path file) {
    return String.valueOf(file.getFileName()).startsWith(".");
  }

  private static StudioProject ofSolution(Path file) throws IOException {
    XmlElement solution = Xml.read(file);
    if (!solution.name().equals("Solution")) {
      throw solution.error("not a Cocos Studio project: it begins with <" + solution.name() + ">");
    }
    Path resources = resourcesOf(file);
    List<AssetReference> entries = new ArrayList<>();
    collect(solution, "", entries);
    Assets files = new Assets(resources);
    List<Path> listed = new ArrayList<>();
    for (AssetReference entry :
        entries.stream().filter(it -> it.kind() == AssetKind.SCENE).toList()) {
      AssetFile found = files.find(entry.path(), ProblemReporter.SILENT);
      Path scene = found == null ? new AssetPath(entry.path()).in(resources) : found.path();
      if (scene == null) {
        throw solution.error("\"" + entry.path() + "\" is not a valid file name");
      }
      listed.add(scene);
    }
    listed.sort(null);
    @Nullable XmlElement properties = solution.child("PropertyGroup");
    String fileName = String.valueOf(file.getFileName());
    return new StudioProject(
        properties == null ? fileName : properties.string("Name", fileName),
        resources,
        listed.stream().filter(Files::isRegularFile).toList(),
        listed.stream().filter(scene -> !Files.isRegularFile(scene)).toList(),
        entries.stream().filter(it -> it.kind() != AssetKind.SCENE).toList());
  }

  private static void collect(XmlElement parent, String folder, List<AssetReference> entries)
      throws BadFileException {
    for (XmlElement child : parent.children()) {
      switch (child.name()) {
        case "SolutionFolder", "Group", "RootFolder" -> collect(child, folder, entries);
        case "Folder" -> collect(child, folder + child.requiredString("Name") + "/", entries);
        case "PropertyGroup" -> {}
        // Studio lists a sheet as the folder that it unpacks the frames into.
        case "PlistImageFolder" ->
            Stream.of("PListFile", "Image")
                .forEach(name -> entryOf(child, name, folder).ifPresent(entries::add));
        default -> entryOf(child, "Name", folder).ifPresent(entries::add);
      }
    }
  }

  private static Optional<AssetReference> entryOf(
      XmlElement entry, String attribute, String folder) {
    String name = entry.string(attribute, "");
    AssetPath path = new AssetPath(folder + name);
    AssetKind kind =
        switch (entry.name()) {
          case "Project" -> AssetKind.SCENE;
          case "PlistInfo" -> AssetKind.MARKED_SHEET;
          case "PlistImageFolder" -> attribute.equals("Image") ? AssetKind.IMAGE : AssetKind.SHEET;
          case "PlistParticleFile" -> AssetKind.PARTICLES;
          // These two endings may as well be the game's own data.
          default ->
              path.endsWith(".plist") || path.endsWith(".json")
                  ? AssetKind.OTHER
                  : AssetKind.suggestedBy(path);
        };
    AssetPath published = kind == AssetKind.MARKED_SHEET ? path.withExtension(".plist") : path;
    return name.isEmpty()
        ? Optional.empty()
        : Optional.of(new AssetReference(kind, published.text(), USER));
  }

  public static boolean isResourceFolder(Path path) {
    return isNamed(path, RESOURCE_FOLDER);
  }

  private static boolean isNamed(Path path, String name) {
    return String.valueOf(path.getFileName()).equalsIgnoreCase(name);
  }

  private static boolean hasExtension(Path file, String extension) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
  }
}
