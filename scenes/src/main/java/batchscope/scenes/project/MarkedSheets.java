package batchscope.scenes.project;

import static java.util.Objects.requireNonNull;

import batchscope.renderer.progress.Progress;
import batchscope.scenes.asset.image.ImageFiles;
import batchscope.scenes.asset.packing.Sheet;
import batchscope.scenes.asset.packing.SheetList;
import batchscope.scenes.file.AssetKind;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.format.ccs.StudioProject;
import batchscope.scenes.format.dependency.Asset;
import batchscope.scenes.format.dependency.AssetGraph;
import batchscope.scenes.format.dependency.AssetPlan;
import batchscope.scenes.format.dependency.AssetReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Packs the sheets whose images are marked in scenes or listed in a {@code .csi}. */
final class MarkedSheets {
  private final AssetPlan plan;
  private final AssetGraph graph;

  /** For each sheet, its images by their frames' names. */
  private final Map<AssetPath, Map<String, Path>> sheets = new TreeMap<>();

  private final Set<AssetPath> packedImages = new HashSet<>();

  MarkedSheets(AssetPlan plan) {
    this.plan = plan;
    graph = plan.graph();
    Set<AssetPath> listed = new HashSet<>();
    for (AssetReference reference : graph.references().toList()) {
      Asset asset = graph.get(reference);
      if (!reference.sheet().isEmpty()) {
        add(reference, new AssetPath(plan.map(AssetKind.MARKED_SHEET, reference.sheet())));
      } else if (asset.kind() == AssetKind.MARKED_SHEET && listed.add(asset.name())) {
        asset.parts().forEach(image -> add(image, plan.nameOf(asset)));
      }
    }
  }

  private void add(AssetReference image, AssetPath sheet) {
    Asset asset = graph.get(image);
    if (graph.mayCopy(asset)) {
      sheets
          .computeIfAbsent(sheet, name -> new TreeMap<>())
          .put(
              AssetPath.slashed(plan.map(image.kind(), image.path())),
              requireNonNull(asset.file()).path());
      packedImages.add(asset.location());
    }
  }

  /**
   * Whether a sheet that is packed here takes the place of a file: of an earlier packing of it or,
   * as in Studio, of one of its images that only the project's list asks for.
   */
  boolean replaces(AssetReference reference) {
    Asset asset = graph.get(reference);
    return asset.kind() == AssetKind.SHEET
        ? sheets.containsKey(plan.nameOf(asset))
        : reference.user().equals(StudioProject.USER)
            && (packedImages.contains(asset.location()) || makes(asset.location()));
  }

  /** Whether a file has the name of one that packing writes. */
  boolean makes(AssetPath file) {
    return sheets.containsKey(file)
        || (file.endsWith(".png") && sheets.containsKey(file.withExtension(".plist")));
  }

  /** The {@code .plist} and the {@code .png} of each sheet. */
  Map<AssetPath, byte[]> pack(Progress progress) throws BadFileException {
    Map<AssetPath, byte[]> files = new TreeMap<>();
    int done = 0;
    for (Map.Entry<AssetPath, Map<String, Path>> entry : sheets.entrySet()) {
      AssetPath name = entry.getKey();
      progress.step("Packing " + name, done++, sheets.size());
      List<Sheet.Piece> pieces = new ArrayList<>();
      for (Map.Entry<String, Path> image : entry.getValue().entrySet()) {
        pieces.add(Sheet.Piece.whole(image.getKey(), ImageFiles.readStraight(image.getValue())));
      }
      Sheet sheet = SheetList.pack(pieces).orElse(null);
      if (sheet == null) {
        throw new BadFileException(
            graph.assets().root(),
            "the images of the sheet %s do not fit in %d pixels a side"
                .formatted(name, SheetList.MAX_SIDE));
      }
      AssetPath image = name.withExtension(".png");
      files.put(image, sheet.png());
      files.put(name, sheet.plist(image.fileName()));
    }
    return files;
  }
}
