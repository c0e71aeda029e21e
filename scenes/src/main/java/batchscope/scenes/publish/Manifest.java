package batchscope.scenes.publish;

import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.Reporter;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.publish.Output.Role;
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
  private static final Set<Role> SCENES = Set.of(Role.SCENE, Role.CHOSEN);

  private final Assets sources;
  private final Map<String, Output> outputs = new TreeMap<>();
  private final Set<String> warnings = new LinkedHashSet<>();

  Manifest(Path resources) {
    sources = new Assets(resources);
  }

  Path resources() {
    return sources.root();
  }

  String nameOf(Path file) throws BadFileException {
    Path resources = resources();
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
    AssetFile file = sources.find(name, Reporter.SILENT);
    return file == null ? null : file.path();
  }

  boolean has(String name) {
    return outputs.containsKey(name);
  }

  void put(String name, Output output) throws BadFileException {
    if (outputs.putIfAbsent(name, output) != null) {
      throw new BadFileException(
          resources(), "two different files would be published as " + name + "; rename one");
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

  /** The files that are copied. */
  List<Path> inputs() {
    return outputs.values().stream().flatMap(output -> Stream.ofNullable(output.source())).toList();
  }

  Publication publication(Path folder) {
    return new Publication(folder, names(true), names(false), List.copyOf(warnings));
  }

  private List<String> names(boolean scenes) {
    return outputs.entrySet().stream()
        .filter(entry -> SCENES.contains(entry.getValue().role()) == scenes)
        .map(Map.Entry::getKey)
        .toList();
  }
}
