package batchscope.scenes.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import batchscope.renderer.progress.Progress;
import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.MarkedSheet;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.asset.SheetMemberReader;
import batchscope.scenes.asset.packing.KeepFile;
import batchscope.scenes.asset.packing.PackedSheet;
import batchscope.scenes.asset.packing.SheetList;
import batchscope.scenes.file.AssetKind;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Xml;
import batchscope.scenes.format.ccs.StudioProject;
import batchscope.scenes.format.csb.Csb;
import batchscope.scenes.format.dependency.Asset;
import batchscope.scenes.format.dependency.AssetGraph;
import batchscope.scenes.format.dependency.AssetPlan;
import batchscope.scenes.format.dependency.AssetReference;
import batchscope.scenes.format.dependency.StudioReferences;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Packs the sheets whose art is marked in scenes or listed in a {@code .csi}. */
final class MarkedSheetPacker {
  /**
   * One sheet.
   *
   * @param frames its images, by their frames' names
   */
  private record Wanted(MarkedSheet sheet, Map<String, AssetFile> frames) {}

  private final AssetPlan plan;
  private final AssetGraph graph;
  private final boolean amongSources;
  private final CodeNeeds needs;
  private final FrameNames frameNames;
  private final Map<AssetPath, Wanted> sheets = new TreeMap<>();
  private final Set<AssetPath> packedImages = new HashSet<>();
  private final Set<AssetPath> keptImages = new HashSet<>();
  private final Set<AssetPath> made = new HashSet<>();

  /** The marked images that scenes must show as files, and whether each is premultiplied. */
  private final Map<String, Boolean> unmarked = new HashMap<>();

  MarkedSheetPacker(AssetPlan plan, CodeNeeds needs, boolean amongSources) {
    this.plan = plan;
    this.needs = needs;
    this.amongSources = amongSources;
    graph = plan.graph();
    Set<AssetPath> listed = new HashSet<>();
    for (AssetReference reference : graph.references().toList()) {
      Asset asset = graph.get(reference);
      if (!reference.sheet().isEmpty()) {
        add(
            reference,
            reference.sheet(),
            new AssetPath(plan.map(AssetKind.MARKED_SHEET, reference.sheet())));
      } else if (asset.kind() == AssetKind.MARKED_SHEET && listed.add(asset.name())) {
        asset.parts().forEach(part -> add(part, asset.name().text(), plan.nameOf(asset)));
      }
    }
    frameNames =
        new FrameNames(
            graph.all().stream()
                .filter(asset -> asset.kind() == AssetKind.SHEET && graph.mayCopy(asset))
                .filter(asset -> !sheets.containsKey(plan.nameOf(asset)))
                .map(asset -> requireNonNull(asset.file()))
                .toList(),
            graph.assets());
  }

  private void add(AssetReference part, String source, AssetPath name) {
    Asset asset = graph.get(part);
    if (!graph.mayCopy(asset)) {
      return;
    }
    AssetFile file = requireNonNull(asset.file());
    Wanted wanted =
        sheets.computeIfAbsent(
            name, first -> new Wanted(MarkedSheet.named(source, graph.assets()), new TreeMap<>()));
    made.addAll(List.of(name, name.withExtension(".png")));
    if (part.kind() == AssetKind.IMAGE) {
      wanted.sheet.join(file);
      String frame = AssetPath.slashed(plan.map(part.kind(), part.path()));
      if (!needs.forbidsFrame(file)) {
        wanted.frames.put(frame, file);
      }
      if (needs.isWhole(file)) {
        unmarked.put(
            frame,
            graph.assets().images().image(file.key(), ProblemReporter.SILENT).premultiplied());
      }
      boolean isKept =
          wanted.sheet.entryOf(file).keepFile() == KeepFile.ALWAYS || needs.needsFile(file);
      (isKept ? keptImages : packedImages).add(asset.location());
    } else if (wanted.sheet.atlases().filter(this::moves).anyMatch(file::equals)) {
      made.add(asset.location());
      SheetMemberReader.imageOf(file, graph.assets())
          .ifPresent(image -> made.add(new AssetPath(image.key())));
    } else if (part.kind() == AssetKind.FONT && sharesImageWithAtlas(file, wanted.sheet)) {
      made.add(asset.location());
    }
  }

  /**
   * Among the sources an atlas would have to replace itself, and only a {@code .plist} can be
   * written anew.
   */
  private boolean moves(AssetFile atlas) {
    return !amongSources && !needs.isWhole(atlas) && new AssetPath(atlas.key()).endsWith(".plist");
  }

  private boolean sharesImageWithAtlas(AssetFile font, MarkedSheet sheet) {
    Optional<AssetFile> page = SheetMemberReader.imageOf(font, graph.assets());
    return sheet
        .atlases()
        .filter(this::moves)
        .anyMatch(
            atlas ->
                atlas.sibling(".").equals(font.sibling("."))
                    && SheetMemberReader.imageOf(atlas, graph.assets()).equals(page));
  }

  /**
   * Whether a sheet that is packed here takes the place of a file: of an earlier packing of it, of
   * an atlas on it or a font that shares its image or, as in Studio, of one of its images that only
   * the project's list asks for.
   */
  boolean replaces(AssetReference reference) {
    Asset asset = graph.get(reference);
    if (asset.kind() == AssetKind.FONT) {
      return makes(asset.location());
    }
    return asset.kind() == AssetKind.SHEET
        ? sheets.containsKey(plan.nameOf(asset)) || makes(asset.location())
        : reference.user().equals(StudioProject.USER)
            && (packedImages.contains(asset.location()) || makes(asset.location()));
  }

  /** Whether an image on a sheet is published as a file too. */
  boolean keepsFile(AssetReference image) {
    return keptImages.contains(graph.get(image).location());
  }

  /** Whether a file has the name of one that packing writes. */
  boolean makes(AssetPath file) {
    return made.contains(file);
  }

  /** The {@code .csb} of a scene of either form, whose text takes its glyphs from the sheets. */
  byte[] compile(Path file, byte[] content) throws BadFileException {
    boolean published = Csb.isPublished(file);
    boolean loadsAsItIs = published && Csb.misreadings(file, content).isEmpty();
    if (loadsAsItIs && sheets.isEmpty()) {
      return content;
    }
    byte[] source = published ? Csb.decompile(file, content).getBytes(UTF_8) : content;
    byte[] moved = onSheets(file, source);
    return loadsAsItIs && Arrays.equals(moved, source)
        ? content
        : Csb.compile(Xml.parse(file, moved));
  }

  /** A {@code .csd} that names its art and fonts as they are published. */
  byte[] onSheets(Path file, byte[] csd) throws BadFileException {
    if (sheets.isEmpty()) {
      return csd;
    }
    byte[] loose = unmarked.isEmpty() ? csd : NodeElement.unmarked(file, csd, unmarked);
    return frameNames.appliedTo(file, StudioReferences.rewritten(file, loose, this::fontOnSheet));
  }

  private String fontOnSheet(AssetKind kind, String path) {
    AssetFile font =
        kind == AssetKind.FONT ? graph.assets().find(path, ProblemReporter.SILENT) : null;
    return font == null
        ? path
        : MarkedSheet.holding(font, graph.assets())
            .filter(sheet -> sheets.containsKey(sheet.name()))
            .map(sheet -> PackedSheet.fontName(sheet.name(), font.key()).text())
            .orElse(path);
  }

  /** The files of each sheet. */
  Map<AssetPath, byte[]> pack(Progress progress, Consumer<String> warnings)
      throws BadFileException {
    Map<AssetPath, byte[]> files = new TreeMap<>();
    frameNames.clashes().forEach(warnings);
    int done = 0;
    for (Map.Entry<AssetPath, Wanted> entry : sheets.entrySet()) {
      progress.step("Packing " + entry.getKey(), done++, sheets.size());
      MarkedSheet sheet = entry.getValue().sheet;
      List<AssetFile> members = new ArrayList<>(sheet.members());
      members.removeAll(sheet.atlases().filter(atlas -> !moves(atlas)).toList());
      if (amongSources && sheet.atlases().findAny().isPresent()) {
        warnings.accept(
            "among the sources, the atlases that %s lists stay off that sheet, which costs draws; publish to another folder"
                .formatted(sheet.listName()));
      }
      if (!members.isEmpty()) {
        Map<String, String> frames = new TreeMap<>();
        Map<String, String> aliases = new TreeMap<>();
        for (Map.Entry<String, AssetFile> image : entry.getValue().frames.entrySet()) {
          String frame = frameNames.of(image.getKey());
          frames.put(frame, image.getValue().key());
          if (!frame.equals(image.getKey())) {
            aliases.put(frame, image.getKey());
            warnings.accept(
                "another sheet has a frame named %s, so on %s that image is the frame %s"
                    .formatted(image.getKey(), entry.getKey(), frame));
          }
        }
        files.putAll(packed(sheet, members).files(entry.getKey(), frames, aliases, this::spelled));
      }
    }
    return files;
  }

  private AssetPath spelled(AssetPath location) {
    return graph.all().stream()
        .filter(asset -> asset.file() != null && asset.location().equals(location))
        .map(plan::nameOf)
        .findFirst()
        .orElse(location);
  }

  private PackedSheet packed(MarkedSheet sheet, List<AssetFile> members) throws BadFileException {
    PackedSheet packed = sheet.pack(members).orElse(null);
    for (AssetFile member : members) {
      if (packed == null || !packed.holds(member.key())) {
        // Reading it again gives the reason why it was left out.
        SheetMemberReader.read(member, sheet.entryOf(member), graph.assets());
      }
    }
    if (packed == null) {
      throw new BadFileException(
          graph.assets().root(),
          "the images of the sheet %s do not fit in %d pixels a side"
              .formatted(sheet.name(), SheetList.MAX_SIDE));
    }
    return packed;
  }
}
