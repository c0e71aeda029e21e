package batchscope.scenes.publish;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.publish.Output.Role;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files to publish from a resource folder, under the names that the game will ask for. */
final class Manifest {
  private final Path resources;
  private final Map<String, Output> outputs = new TreeMap<>();
  private final Set<String> warnings = new LinkedHashSet<>();

  Manifest(Path resources) {
    this.resources = resources.toAbsolutePath().normalize();
  }

  Path resources() {
    return resources;
  }

  String nameOf(Path file) throws BadFileException {
    Path normal = file.normalize();
    if (!normal.startsWith(resources)) {
      throw new BadFileException(
          file, "this scene is not in " + resources + "; publish one project at a time");
    }
    return resources
        .relativize(normal)
        .toString()
        .replace(file.getFileSystem().getSeparator(), "/");
  }

  /** The source of {@code name}, whatever its letter case on disk. */
  @Nullable Path find(String name) {
    Path file = resources;
    try {
      for (String part : name.split("/", -1)) {
        Path exact = file.resolve(part);
        if (Files.exists(exact)) {
          file = exact;
          continue;
        }
        try (Stream<Path> entries = Files.list(file)) {
          file =
              entries
                  .filter(entry -> part.equalsIgnoreCase(String.valueOf(entry.getFileName())))
                  .sorted()
                  .findFirst()
                  .orElse(exact);
        }
      }
    } catch (IOException | InvalidPathException e) {
      return null;
    }
    return Files.isRegularFile(file) ? file : null;
  }

  boolean has(String name) {
    return outputs.containsKey(name);
  }

  void put(String name, Output output) throws BadFileException {
    if (outputs.putIfAbsent(name, output) != null) {
      throw new BadFileException(
          resources, "two different files would be published as " + name + "; rename one");
    }
  }

  void warn(String warning) {
    warnings.add(warning);
  }

  /** In the order of writing. */
  List<Map.Entry<String, Output>> outputs() {
    return outputs.entrySet().stream()
        .sorted(Comparator.comparing(entry -> entry.getValue().role()))
        .toList();
  }

  Publication publication(Path folder) {
    return new Publication(folder, names(true), names(false), List.copyOf(warnings));
  }

  private List<String> names(boolean scenes) {
    return outputs.entrySet().stream()
        .filter(entry -> (entry.getValue().role() == Role.SCENE) == scenes)
        .map(Map.Entry::getKey)
        .toList();
  }
}
