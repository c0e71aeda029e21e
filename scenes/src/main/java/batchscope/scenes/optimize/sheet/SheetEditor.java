package batchscope.scenes.optimize.sheet;

import static java.util.Objects.requireNonNull;

import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.MarkedSheet;
import batchscope.scenes.asset.Picture;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.asset.SheetMemberReader;
import batchscope.scenes.asset.packing.PackedSheet;
import batchscope.scenes.asset.packing.SheetList;
import batchscope.scenes.asset.packing.SheetMember;
import batchscope.scenes.file.AssetKind;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Limits;
import batchscope.scenes.format.ccs.StudioProject;
import batchscope.scenes.format.csb.Csb;
import batchscope.scenes.format.csd.Csd;
import batchscope.scenes.format.csd.CsdWriter;
import batchscope.scenes.format.csd.FormatLosses;
import batchscope.scenes.format.dependency.AssetGraph;
import batchscope.scenes.format.dependency.AssetReference;
import batchscope.scenes.node.Sprite;
import batchscope.scenes.optimize.change.EditStep;
import batchscope.scenes.optimize.change.FreeNames;
import batchscope.scenes.optimize.proof.TestState;
import batchscope.scenes.optimize.rule.AnimatedChannels;
import batchscope.scenes.project.ProjectChange;
import batchscope.scenes.property.Property;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.timeline.Channel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Creates, renames, changes and deletes a project's sheets, and marks its scenes' images to match.
 */
public final class SheetEditor {
  private final StudioProject project;
  private final Assets assets;

  public SheetEditor(StudioProject project) {
    this.project = project;
    assets = new Assets(project.resources());
  }

  /**
   * The sheets in the resource folder itself, and those that the project lists or its scenes use.
   */
  public List<MarkedSheet> sheets() {
    Stream<AssetReference> scenes =
        project.scenes().stream()
            .map(scene -> new AssetReference(AssetKind.SCENE, keyOf(scene), StudioProject.USER));
    Stream<MarkedSheet> named =
        new AssetGraph(assets, Stream.concat(scenes, project.assets().stream()).toList())
            .all().stream()
                .filter(asset -> asset.kind() == AssetKind.MARKED_SHEET && asset.file() != null)
                .map(
                    asset ->
                        MarkedSheet.named(asset.location().withExtension(".plist").text(), assets));
    return Stream.concat(MarkedSheet.topLevel(assets).stream(), named)
        .distinct()
        .sorted(Comparator.comparing(MarkedSheet::name))
        .toList();
  }

  private String keyOf(Path file) {
    return AssetPath.between(project.resources(), file).text();
  }

  /** The page that a sheet of this name and list would have, or none if it is empty. */
  public Optional<PackedSheet> preview(String stem, SheetList list) throws BadFileException {
    AssetPath name = new AssetPath(stem + ".plist");
    List<SheetMember> members = new ArrayList<>();
    Set<String> atlasFolders = new HashSet<>();
    for (SheetList.Entry entry :
        list.entries().stream().sorted(Comparator.comparing(SheetList.Entry::path)).toList()) {
      AssetFile file = assets.find(entry.path(), ProblemReporter.SILENT);
      if (file == null || !new AssetPath(file.key()).isInside()) {
        throw refusal(entry.path(), "this file is not in the project");
      }
      if (entry.kind() != AssetKind.IMAGE && name.names().size() > 1) {
        throw refusal(
            entry.path(), "only a sheet that is in no subfolder can hold fonts and atlases");
      }
      if (entry.kind() == AssetKind.SHEET) {
        atlasFolders.add(file.sibling("."));
        if (atlasFolders.size() > 1 || !SheetMemberReader.canMove(file, assets)) {
          throw refusal(
              entry.path(), "the atlases of a sheet must lie in one folder, each with its PNG");
        }
      }
      members.add(SheetMemberReader.read(file, entry, assets));
    }
    Optional<PackedSheet> packed = PackedSheet.of(name, members, list.maxSide());
    if (packed.isEmpty() && !members.isEmpty()) {
      throw refusal(stem, "the art does not fit in " + SheetList.MAX_SIDE + " pixels a side");
    }
    return packed;
  }

  /**
   * The change that gives a sheet this name and list. An empty list deletes it.
   *
   * @param oldStem its present path without the extension, or null for a new sheet
   */
  public ProjectChange change(@Nullable String oldStem, String stem, SheetList list)
      throws BadFileException {
    boolean isNewName = !stem.equals(oldStem);
    if (stem.isBlank()
        || !new AssetPath(stem).isInside()
        || !stem.matches("[^\\\\:*?\"<>|\\p{Cntrl}]*[^./ ]")
        || stem.startsWith(".")) {
      throw refusal(".", "\"" + stem + "\" cannot be the name of a file in the project");
    }
    if (isNewName
        && !new FreeNames(assets).stem(stem, SheetList.EXTENSION, ".plist", ".png").equals(stem)) {
      throw refusal(stem, "a sheet or an image has this name already");
    }
    preview(stem, list);
    Set<AssetFile> members = new HashSet<>();
    list.entries().forEach(entry -> members.add(assets.find(entry.path(), ProblemReporter.SILENT)));
    MarkedSheet old = oldStem == null ? null : MarkedSheet.named(oldStem + ".plist", assets);
    for (MarkedSheet other : sheets()) {
      Optional<AssetFile> taken = other.members().stream().filter(members::contains).findFirst();
      if (!other.equals(old) && taken.isPresent()) {
        throw refusal(
            taken.get().key(),
            "this is on " + other.listName() + " already; remove it from there first");
      }
    }
    Map<String, byte[]> written = new TreeMap<>();
    AssetFile oldList =
        old == null ? null : assets.find(old.listName().text(), ProblemReporter.SILENT);
    String listName = oldList != null && !isNewName ? oldList.key() : stem + SheetList.EXTENSION;
    if (!members.isEmpty()) {
      written.put(
          listName,
          list.write(
              project.resources().resolve(listName),
              oldList == null ? null : Limits.read(oldList.path())));
    }
    for (Path scene : project.scenes()) {
      if (!Csb.isPublished(scene)) {
        remark(scene, picture -> sheetFor(picture, old, stem + ".plist", members), written);
      }
    }
    boolean oldGoes = oldList != null && !written.containsKey(oldList.key());
    return ProjectChange.of(
        project.resources(), written, oldGoes ? Set.of(requireNonNull(oldList).key()) : Set.of());
  }

  private Picture sheetFor(
      Picture picture, @Nullable MarkedSheet old, String name, Set<AssetFile> members) {
    if (picture.image().isEmpty() || !picture.frame().isEmpty()) {
      return picture;
    }
    if (members.contains(assets.find(picture.image(), ProblemReporter.SILENT))) {
      return new Picture(picture.image(), name, "", "");
    }
    boolean wasOnIt =
        old != null
            && AssetPath.folded(new AssetPath(picture.sheet()).text())
                .equals(AssetPath.folded(old.name().text()));
    return wasOnIt ? Picture.ofImage(picture.image()) : picture;
  }

  private void remark(Path file, UnaryOperator<Picture> change, Map<String, byte[]> written)
      throws BadFileException {
    byte[] source = Limits.read(file);
    Scene scene = Csd.parse(file, source, assets.fresh()).scene();
    AnimatedChannels tracks = new AnimatedChannels(scene);
    List<EditStep> steps = new ArrayList<>();
    for (Node node : scene.root().subtree().toList()) {
      for (Property<Picture> state : TestState.picturesOf(node)) {
        if (!change.apply(node.stored(state)).equals(node.stored(state))) {
          steps.add(EditStep.set(node, state, change.apply(node.stored(state))));
        }
      }
      if (node instanceof Sprite) {
        steps.addAll(tracks.rekey(node, Channel.PICTURE, change));
        Picture own = Picture.storedIn(node);
        Picture changed = change.apply(own);
        if (!changed.equals(own)) {
          steps.add(EditStep.set(node, Picture.SHEET, changed.sheet()));
          if (own.sheet().isEmpty() != changed.sheet().isEmpty()
              && !assets.images().image(own.image(), ProblemReporter.SILENT).premultiplied()) {
            steps.addAll(
                tracks.reblend(
                    node,
                    own.sheet().isEmpty() ? SheetEdits::premultiplied : SheetEdits::straight));
          }
        }
      }
    }
    if (!steps.isEmpty()) {
      EditStep.all(steps, scene).apply();
      written.put(keyOf(file), CsdWriter.write(scene, file, source, new FormatLosses()).bytes());
    }
  }

  private BadFileException refusal(String path, String reason) {
    return new BadFileException(
        Objects.requireNonNullElse(
            new AssetPath(path).in(project.resources()), project.resources()),
        reason);
  }
}
