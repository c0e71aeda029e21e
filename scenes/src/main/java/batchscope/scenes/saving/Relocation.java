package batchscope.scenes.saving;

import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.Reporter;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.standin.StandInFiles;
import batchscope.scenes.standin.StandIns;
import batchscope.scenes.tree.Scene;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps references right when a scene gets another resource folder. A reference is either rewritten
 * to lead to the same file, or kept while its file is copied.
 */
public final class Relocation {
  private final Assets assets;
  private final Path to;
  private final Predicate<Path> copied;

  /**
   * @param copied which of the files in the old folder to copy
   */
  Relocation(Assets assets, Path to, Predicate<Path> copied) {
    this.assets = assets;
    this.to = to;
    this.copied = file -> file.startsWith(assets.root()) && copied.test(file);
  }

  /** Rewrites references into {@code assets} so that they lead to the same files from elsewhere. */
  public static UnaryOperator<String> ofReferences(Assets assets, Path to) {
    return new Relocation(assets, to, file -> false)::map;
  }

  /** The reference as the saved file must have it. */
  String map(String reference) {
    String builtIn = builtInPath(reference, assets);
    if (builtIn != null) {
      return to.equals(assets.root()) ? reference : builtIn;
    }
    Path file = fileOf(reference, assets);
    boolean stays = to.equals(assets.root()) || (file != null && copied.test(file));
    if (file == null || (stays && !Path.of(slashed(reference)).isAbsolute())) {
      return reference;
    }
    return relative(stays ? assets.root() : to, file);
  }

  /**
   * Like {@link #map}, but where Studio has published its own {@code Default/} file beside the
   * project, the reference goes on leading to that, and not to a stand-in.
   */
  String mapKeepingBuiltIns(String reference) {
    String path = builtInPath(reference, assets);
    boolean differs =
        path != null
            && !Objects.equals(
                StandInFiles.find(assets.root(), reference), StandInFiles.find(to, path));
    return differs
        ? relative(to, assets.root().resolve(slashed(reference)).normalize())
        : map(reference);
  }

  /** The {@code Default/} path that a reference ends in, unless a real file is there. */
  private static @Nullable String builtInPath(String reference, Assets assets) {
    AssetFile file = assets.find(reference, Reporter.SILENT);
    return StandIns.paths().stream()
        .filter(path -> ("/" + slashed(reference)).endsWith("/" + path))
        .filter(
            path -> file != null && file.path().equals(StandInFiles.find(assets.root(), reference)))
        .findFirst()
        .orElse(null);
  }

  /** Where a reference leads, even if nothing is there; null for a stand-in or another system's. */
  static @Nullable Path fileOf(String reference, Assets assets) {
    if (slashed(reference).startsWith("//")) {
      return null;
    }
    try {
      Path file = assets.root().resolve(slashed(reference)).normalize();
      boolean builtIn = builtInPath(reference, assets) != null;
      boolean foreignDrive = reference.matches("[A-Za-z]:.*") && !Path.of(reference).isAbsolute();
      return builtIn || foreignDrive ? null : file;
    } catch (InvalidPathException notOnThisSystem) {
      return null;
    }
  }

  /** Whether it is one of Studio's {@code Default/} files, which every game has. */
  static boolean isBuiltIn(Path file) {
    return StandIns.paths().stream().anyMatch(file::endsWith);
  }

  /** The innermost folder that holds all the files. There is none across drives. */
  static Optional<Path> commonFolder(List<Path> files) {
    return files.stream()
        .limit(1)
        .flatMap(file -> Stream.iterate(file.getParent(), Objects::nonNull, Path::getParent))
        .filter(folder -> files.stream().allMatch(file -> file.startsWith(folder)))
        .findFirst();
  }

  static String slashed(String reference) {
    return reference.replace('\\', '/');
  }

  /** With forward slashes. There is no relative way to another drive. */
  static String relative(Path folder, Path file) {
    boolean reachable = Objects.equals(folder.getRoot(), file.getRoot());
    return (reachable ? folder.relativize(file) : file).toString().replace(File.separatorChar, '/');
  }

  /** The files to copy for {@code scene}, by their new places. It is asked only if need be. */
  Map<Path, Path> copies(Reading reading) throws BadFileException {
    Map<Path, Path> copies = new TreeMap<>();
    if (!to.equals(assets.root())) {
      NeededFiles.of(reading.read(new Assets(assets.root()))).stream()
          .map(AssetFile::path)
          .filter(copied)
          .forEach(file -> copies.put(to.resolve(assets.root().relativize(file)), file));
    }
    return copies;
  }

  /** Reads the scene that is being saved, as it is before its references are rewritten. */
  interface Reading {
    Scene read(Assets assets) throws BadFileException;
  }

  /** Every path that the scene itself names. */
  static Set<String> references(Scene scene) {
    Set<String> references = new LinkedHashSet<>();
    UnaryOperator<String> collect =
        path -> {
          references.add(path);
          return path;
        };
    scene.toData(collect);
    scene.root().subtree().forEach(node -> node.toData(collect));
    return references;
  }
}
