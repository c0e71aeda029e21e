package batchscope.scenes.saving;

import static java.nio.charset.StandardCharsets.UTF_8;

import batchscope.renderer.file.SafeFiles;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.Reporter;
import batchscope.scenes.csb.Csb;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.json.SceneJson;
import batchscope.scenes.publish.Publisher;
import batchscope.scenes.studio.Csd;
import batchscope.scenes.studio.CsdWriter;
import batchscope.scenes.studio.CsdWriter.Written;
import batchscope.scenes.studio.Losses;
import batchscope.scenes.studio.ProjectNode;
import batchscope.scenes.studio.StudioProject;
import batchscope.scenes.tree.Scene;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Works out a save in each of the formats. */
final class Drafts {
  private final SceneFile from;
  private final Scene scene;
  private final Assets assets;
  private final Path target;
  private final Losses losses = new Losses();

  private Drafts(SceneFile from, Path target) {
    this.from = from;
    this.target = target;
    scene = from.scene();
    assets = scene.assets();
  }

  static Draft of(SceneFile from, Path target) throws BadFileException {
    SceneFormat format = SceneFormat.of(target).filter(SceneFormat::isWritable).orElse(null);
    if (format == null) {
      throw new BadFileException(target, "a scene is saved as .scene.json, .csd or .csb");
    }
    Drafts drafts = new Drafts(from, target);
    byte[] source = from.studioSource();
    if (source != null && from.source().format() == SceneFormat.CSD && format != SceneFormat.CSD) {
      drafts.losses.addSourceOnly(Csd.parse(target, source, drafts.assets), source);
    }
    return switch (format) {
      case CSD -> drafts.csd();
      case CSB -> drafts.csb();
      default -> drafts.json();
    };
  }

  /** A nested scene's paths cannot be rewritten, so the file then names their folder instead. */
  private Draft json() throws BadFileException {
    Path folder = target.resolveSibling("");
    boolean temporary = from.source().temporary();
    boolean keepsFolder =
        !temporary
            && (from.source().namesItsFolder(assets.root())
                || scene.root().subtree().anyMatch(ProjectNode.class::isInstance));
    Path base = keepsFolder ? assets.root() : folder;
    Relocation move = new Relocation(assets, base, file -> temporary);
    Imports imports = Imports.ofBorrowed(from, target, base);
    String resources = keepsFolder ? Relocation.relative(folder, assets.root()) : "";
    byte[] bytes =
        SceneJson.write(scene, resources, imports.before(move::mapKeepingBuiltIns)).getBytes(UTF_8);
    // Whatever is saved must open again.
    SceneJson.parse(target, bytes, assets);
    Map<Path, Path> copies = new HashMap<>(imports.copies());
    if (temporary) {
      copies.putAll(move.copies(fresh -> SceneJson.parse(target, from.json(), fresh)));
    }
    // A new scene that leaves the folder whose assets it borrowed goes on with those of its own.
    boolean keepsAssets = from.source().file() != null || folder.startsWith(assets.root());
    boolean sameFolder = folder.equals(assets.root()) || (!temporary && keepsAssets);
    return writing(bytes, copies, sameFolder && imports.copies().isEmpty());
  }

  /**
   * Studio and the game need every asset inside the resource folder. A Studio scene's paths are
   * also what the game's code uses, so they never change.
   */
  private Draft csd() throws BadFileException {
    Written csd = CsdWriter.write(scene, target, from.studioSource(), losses);
    losses.addDifferences(csd.meant(), Csd.parse(target, csd.bytes(), assets).scene());
    Path folder =
        target.equals(from.source().file())
            ? assets.root()
            : StudioProject.resourceFolderOf(target);
    boolean keepsPaths =
        from.studioSource() != null
            || scene.root().subtree().anyMatch(ProjectNode.class::isInstance);
    Relocation move =
        new Relocation(
            assets,
            folder,
            file -> keepsPaths || from.source().temporary() || !file.startsWith(folder));
    boolean inPlace = from.studioSource() != null && folder.equals(assets.root());
    UnaryOperator<String> paths = inPlace ? UnaryOperator.identity() : move::map;
    Imports imports = importsOf(csd, folder);
    Map<Path, Path> copies = new HashMap<>(imports.copies());
    copies.putAll(move.copies(fresh -> Csd.parse(target, csd.bytes(), fresh).scene()));
    return writing(
        CsdWriter.mapFiles(csd, target, imports.before(paths)).bytes(),
        copies,
        folder.equals(assets.root()) && imports.copies().isEmpty());
  }

  /** A path that the source had already stays, as every line does that was not edited. */
  private Imports importsOf(Written csd, Path folder) throws BadFileException {
    Set<String> outside = new HashSet<>(Relocation.references(csd.meant()));
    outside.removeIf(reference -> !isOutside(reference, folder));
    byte[] source = from.studioSource();
    if (source != null && !outside.isEmpty()) {
      outside.removeAll(Relocation.references(Csd.parse(target, source, assets).scene()));
    }
    return outside.isEmpty() ? Imports.NONE : Imports.of(outside, csd, assets, target, folder);
  }

  /** A nested scene is not counted: its paths start at its own project's folder. */
  private boolean isOutside(String reference, Path folder) {
    Path file = Relocation.fileOf(reference, assets);
    return file != null
        && !file.startsWith(assets.root())
        && !file.startsWith(folder)
        && SceneFormat.of(file).filter(SceneFormat::isStudio).isEmpty()
        && assets.find(reference, Reporter.SILENT) != null;
  }

  private Draft csb() throws BadFileException {
    Written csd = CsdWriter.write(scene, target, from.studioSource(), losses);
    String published = Csb.decompile(target, Csb.compile(csd.document()).bytes());
    losses.addDifferences(csd.meant(), Csd.parse(target, csd.bytes(), assets).scene());
    // Publishing turns backslashes round, which loses nothing.
    losses.addDifferences(
        Csd.parse(target, CsdWriter.mapFiles(csd, target, Relocation::slashed).bytes(), assets)
            .scene(),
        Csd.parse(target, published.getBytes(UTF_8), assets).scene());
    Imports imports = Imports.ofBorrowed(from, target, assets.root());
    UnaryOperator<String> imported = imports.before(UnaryOperator.identity());
    Path folder = folderOfAll(Relocation.references(csd.meant()).stream().map(imported));
    UnaryOperator<String> relocated = Relocation.ofReferences(assets, folder);
    Written moved = CsdWriter.mapFiles(csd, target, path -> relocated.apply(imported.apply(path)));
    return new Draft(
        target,
        Stream.concat(losses.lines().stream(), replacedAssets(moved, folder, imports).stream())
            .toList(),
        imports.copies(),
        target.startsWith(assets.root()) && imports.copies().isEmpty(),
        progress -> Publisher.publishAs(moved.document(), folder, target, progress).warnings());
  }

  /** Publishing outside the resource folder brings the assets there up to date. */
  private List<String> replacedAssets(Written csd, Path folder, Imports imports)
      throws BadFileException {
    List<String> replaced = new ArrayList<>();
    Path to = target.startsWith(folder) ? folder : target.resolveSibling("");
    Map<Path, Path> copies =
        new Relocation(
                new Assets(folder),
                to,
                file -> SceneFormat.of(file).filter(SceneFormat::isStudio).isEmpty())
            .copies(fresh -> Csd.parse(target, csd.bytes(), fresh).scene());
    imports
        .copies()
        .forEach((place, file) -> copies.put(to.resolve(folder.relativize(place)), file));
    for (Map.Entry<Path, Path> copy : copies.entrySet()) {
      if (Draft.isInTheWay(copy.getKey(), copy.getValue())) {
        replaced.add("the present %s, which %s replaces".formatted(copy.getKey(), copy.getValue()));
      }
    }
    return replaced;
  }

  /** A game's paths cannot lead out of its folder, so this is one that holds all the assets. */
  private Path folderOfAll(Stream<String> references) {
    List<Path> files =
        references
            .map(reference -> Relocation.fileOf(reference, assets))
            .filter(Objects::nonNull)
            .toList();
    Predicate<Path> holdsAll = folder -> files.stream().allMatch(file -> file.startsWith(folder));
    return Stream.of(assets.root(), StudioProject.resourceFolderOf(target))
        .filter(holdsAll)
        .findFirst()
        .or(() -> Relocation.commonFolder(files))
        .orElse(assets.root());
  }

  private Draft writing(byte[] bytes, Map<Path, Path> copies, boolean sameAssets)
      throws BadFileException {
    return new Draft(
        target,
        losses.lines(),
        copies,
        sameAssets,
        progress -> {
          Files.createDirectories(target.resolveSibling(""));
          SafeFiles.write(target, bytes);
          return SceneFormat.of(target).orElseThrow() == SceneFormat.CSD
              ? ProjectEntries.add(target, copies.keySet())
              : List.of();
        });
  }
}
