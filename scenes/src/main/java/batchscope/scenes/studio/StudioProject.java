package batchscope.scenes.studio;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Xml;
import batchscope.scenes.file.XmlElement;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The scenes of a Cocos Studio project.
 *
 * @param resources the folder that the scenes' paths are relative to
 * @param scenes the {@code .csd} files that exist, sorted
 * @param missing the scenes that the project lists but that are not there
 */
public record StudioProject(String name, Path resources, List<Path> scenes, List<Path> missing) {
  private static final String RESOURCE_FOLDER = "cocosstudio";

  /** Whether {@link #open} is the way to open {@code path}. */
  public static boolean isProject(Path path) {
    return Files.isDirectory(path) || hasExtension(path, ".ccs");
  }

  /** Lists the scenes that a {@code .ccs} file names, or all those in and below a folder. */
  public static StudioProject open(Path ccsOrFolder) throws BadFileException {
    Path path = ccsOrFolder.toAbsolutePath().normalize();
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

  /** The {@code .ccs} files of a resource folder: as a rule one, or none. */
  public static List<Path> filesOf(Path resources) {
    Path home = isResourceFolder(resources) ? resources.resolveSibling("") : resources;
    try (Stream<Path> entries = Files.list(home)) {
      List<Path> files =
          entries
              .filter(file -> hasExtension(file, ".ccs") && Files.isRegularFile(file))
              // macOS leaves a "._" file beside each on other systems' disks.
              .filter(file -> !String.valueOf(file.getFileName()).startsWith("."))
              .sorted()
              .toList();
      return !files.isEmpty() && resourcesOf(files.get(0)).equals(resources) ? files : List.of();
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
    List<Path> scenes;
    try (Stream<Path> files = Files.walk(folder)) {
      scenes =
          files.filter(f -> hasExtension(f, ".csd") && Files.isRegularFile(f)).sorted().toList();
    }
    if (scenes.isEmpty()) {
      throw new BadFileException(folder, "there is no Cocos Studio scene (.csd) in this folder");
    }
    Path resources = resourceFolderOf(scenes.get(0));
    return new StudioProject(
        String.valueOf(folder.getFileName()),
        isResourceFolder(resources) ? resources : folder,
        scenes,
        List.of());
  }

  private static StudioProject ofSolution(Path file) throws IOException {
    XmlElement solution = Xml.read(file);
    if (!solution.name().equals("Solution")) {
      throw solution.error("not a Cocos Studio project: it begins with <" + solution.name() + ">");
    }
    Path resources = resourcesOf(file);
    List<Path> listed = new ArrayList<>();
    collect(solution, resources, listed);
    listed.sort(null);
    @Nullable XmlElement properties = solution.child("PropertyGroup");
    String fileName = String.valueOf(file.getFileName());
    return new StudioProject(
        properties == null ? fileName : properties.string("Name", fileName),
        resources,
        listed.stream().filter(Files::isRegularFile).toList(),
        listed.stream().filter(scene -> !Files.isRegularFile(scene)).toList());
  }

  private static void collect(XmlElement parent, Path folder, List<Path> scenes)
      throws BadFileException {
    for (XmlElement child : parent.children()) {
      switch (child.name()) {
        case "Folder" -> collect(child, entry(folder, child), scenes);
        case "Project" -> scenes.add(entry(folder, child));
        default -> collect(child, folder, scenes);
      }
    }
  }

  /** Projects come from file systems that ignore letter case. */
  private static Path entry(Path folder, XmlElement element) throws BadFileException {
    String name = element.requiredString("Name").replace('\\', '/');
    try {
      Path exact = folder.resolve(name);
      if (Files.exists(exact) || !Files.isDirectory(folder)) {
        return exact;
      }
      try (Stream<Path> entries = Files.list(folder)) {
        return entries.filter(entry -> isNamed(entry, name)).findFirst().orElse(exact);
      }
    } catch (InvalidPathException e) {
      throw element.error("\"" + name + "\" is not a valid file name");
    } catch (IOException e) {
      throw BadFileException.of(folder, e);
    }
  }

  private static boolean isResourceFolder(Path path) {
    return isNamed(path, RESOURCE_FOLDER);
  }

  private static boolean isNamed(Path path, String name) {
    return String.valueOf(path.getFileName()).equalsIgnoreCase(name);
  }

  private static boolean hasExtension(Path file, String extension) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
  }
}
