package batchscope.scenes.project;

import static java.util.Objects.requireNonNull;

import batchscope.renderer.progress.Progress;
import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.standin.StandInFiles;
import batchscope.scenes.file.AssetKind;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.FileTrees;
import batchscope.scenes.file.Limits;
import batchscope.scenes.file.Xml;
import batchscope.scenes.file.output.FileSet;
import batchscope.scenes.file.output.LetterCase;
import batchscope.scenes.file.output.OverwritePolicy;
import batchscope.scenes.format.csb.Csb;
import batchscope.scenes.format.dependency.Asset;
import batchscope.scenes.format.dependency.AssetGraph;
import batchscope.scenes.format.dependency.AssetPlan;
import batchscope.scenes.format.dependency.AssetReference;
import batchscope.scenes.format.dependency.StudioReferences;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns an asset graph into the files that a game loads, under the names that it asks for. */
public final class PublishedFiles {
  private final AssetPlan plan;
  private final AssetGraph graph;
  private final FileSet files;
  private final Progress progress;
  private final boolean inPlace;
  private final MarkedSheetPacker sheets;
  private final Map<AssetPath, Asset> copies = new TreeMap<>();
  private final Map<AssetPath, byte[]> scenes = new TreeMap<>();
  private final Set<AssetPath> assetNames = new TreeSet<>();
  private final Set<String> warnings = new LinkedHashSet<>();

  /** The scenes that are being visited, the outermost first. */
  private final List<AssetPath> enclosing = new ArrayList<>();

  private PublishedFiles(FileSet files, AssetPlan plan, CodeNeeds needs, Progress progress)
      throws BadFileException {
    this.files = files;
    this.plan = plan;
    this.progress = progress;
    graph = plan.graph();
    inPlace = FileTrees.real(files.folder()).equals(FileTrees.real(graph.assets().root()));

    warnings.addAll(needs.warnings());
    sheets = new MarkedSheetPacker(plan, needs, inPlace);
  }

  /** Adds the published form of all that the plan's references need. */
  public static PublishedFiles addTo(
      FileSet files, AssetPlan plan, CodeNeeds needs, Progress progress) throws BadFileException {
    PublishedFiles published = new PublishedFiles(files, plan, needs, progress);
    // An earlier packing of a sheet is no input, though a scene may name its frames.
    files.protect(
        plan.graph().all().stream()
            .filter(asset -> !published.sheets.makes(asset.location()))
            .flatMap(asset -> Stream.ofNullable(asset.file()))
            .map(AssetFile::path)
            .toList());
    for (AssetReference root : plan.graph().roots()) {
      published.visit(root);
    }
    published.addFiles();
    return published;
  }

  private void visit(AssetReference reference) throws BadFileException {
    Asset asset = graph.get(reference);
    if (asset.kind() == AssetKind.SCENE && graph.mayCopy(asset)) {
      visitScene(reference, asset);
    } else if (!sheets.replaces(reference)) {
      warnOfFault(reference);
      if (asset.kind() == AssetKind.MARKED_SHEET) {
        for (AssetReference part : asset.parts()) {
          if (sheets.keepsFile(part)) {
            visit(part);
          } else {
            warnOfFault(part);
          }
        }
      } else if (graph.mayCopy(asset)
          && (reference.sheet().isEmpty() || sheets.keepsFile(reference))
          && copies.putIfAbsent(plan.nameOf(asset), asset) == null) {
        visitParts(asset);
      }
    }
  }

  private void warnOfFault(AssetReference reference) {
    graph.faultOf(graph.get(reference)).map(reference::describe).ifPresent(warnings::add);
  }

  private void visitParts(Asset asset) throws BadFileException {
    for (AssetReference part : asset.parts()) {
      visit(part);
    }
  }

  private void visitScene(AssetReference reference, Asset scene) throws BadFileException {
    Path file = requireNonNull(scene.file()).path();
    AssetPath name = plan.nameOf(scene).withExtension(".csb");
    if (enclosing.contains(name)) {
      String loop =
          Stream.concat(enclosing.stream(), Stream.of(name))
              .map(AssetPath::text)
              .collect(Collectors.joining(" > "));
      throw new BadFileException(
          file, reference.describe("makes the scenes include each other: " + loop));
    }
    if (enclosing.size() >= Limits.NESTING) {
      throw new BadFileException(
          file, "scenes are nested deeper than the limit of " + Limits.NESTING);
    }
    if (!scenes.containsKey(name)) {
      progress.step("Compiling " + scene.name());
      byte[] content = plan.contentOf(scene);
      scenes.put(name, sheets.compile(file, content));
      if (Csb.isPublished(file)) {
        warnings.addAll(
            new RepairedAsset(Csb.misreadings(file, content), null).warnings(name, true));
      }
      enclosing.add(name);
      visitParts(scene);
      enclosing.remove(enclosing.size() - 1);
    }
  }

  private void addFiles() throws BadFileException {
    Assets assets = graph.assets();

    List<String> standIns = new ArrayList<>();
    for (Map.Entry<AssetPath, Asset> copy : copies.entrySet()) {
      AssetPath name = copy.getKey();
      Asset asset = copy.getValue();
      AssetFile file = requireNonNull(asset.file());
      assetNames.add(name);
      Path shipped = file.path();
      RepairedAsset form = RepairedAsset.of(asset, assets);
      byte[] mended = inPlace ? null : form.mended();
      warnings.addAll(form.warnings(name, mended != null));
      if (assets.builtInName(file) != null) {
        // One that is there already may be Studio's own.
        files.add(name, () -> plan.contentOf(asset), OverwritePolicy.KEEP_EXISTING);
        Path present = files.folder().resolve(name.text());
        shipped = Files.exists(present) ? present : shipped;
      } else if (!inPlace || !plan.placeOf(asset).equals(asset.location())) {
        // A second spelling of a name among the sources would hide the first from other scenes.
        files.add(name, () -> mended == null ? plan.contentOf(asset) : mended, policyFor(name));
      }
      if (StandInFiles.isStandIn(name, shipped)) {
        standIns.add(name.text());
      }
    }
    for (Map.Entry<AssetPath, byte[]> file : sheets.pack(progress, warnings::add).entrySet()) {
      assetNames.add(file.getKey());
      files.add(file.getKey(), file::getValue, policyFor(file.getKey()));
    }
    // Scenes come last, so that a running game never sees one before its assets.
    for (Map.Entry<AssetPath, byte[]> scene : scenes.entrySet()) {
      files.add(scene.getKey(), scene::getValue, OverwritePolicy.BACK_UP);
    }
    for (String clash :
        LetterCase.clashesIn(
            Stream.concat(assetNames.stream(), scenes.keySet().stream()).toList())) {
      warnings.add(
          clash
              + " differ only in letter case, and Windows and macOS cannot hold both; give them one spelling");
    }
    graph.describeForeign(graph.all().stream()).ifPresent(warnings::add);
    if (!standIns.isEmpty()) {
      warnings.add(
          "the game gets stand-in art for Studio's own files; replace it before you ship: "
              + String.join(", ", standIns));
    }
  }

  /** A source file is never replaced, even with a backup. */
  private OverwritePolicy policyFor(AssetPath name) {
    return FileTrees.contains(graph.assets().root(), files.folder().resolve(name.text()))
        ? OverwritePolicy.REPLACE_OWN
        : OverwritePolicy.BACK_UP;
  }

  /** The {@code .csb} of a scene that is not in the graph, but whose references are. */
  public byte[] compile(Path file, byte[] csd) throws BadFileException {
    return Csb.compile(
        Xml.parse(file, sheets.onSheets(file, StudioReferences.rewritten(file, csd, plan))));
  }

  List<String> scenes() {
    return scenes.keySet().stream().map(AssetPath::text).toList();
  }

  List<String> assets() {
    return assetNames.stream().map(AssetPath::text).toList();
  }

  /** What the game will lack, and what it gets that the user may not expect. */
  public List<String> warnings() {
    return List.copyOf(warnings);
  }
}
