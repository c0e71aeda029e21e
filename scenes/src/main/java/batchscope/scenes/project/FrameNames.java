package batchscope.scenes.project;

import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.FrameCache;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.asset.atlas.Atlas;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Xml;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.file.XmlText;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Keeps the names of published frames apart. A marked image becomes a frame named by its path, and
 * the game has one namespace for those and the frames of ready-made sheets.
 */
final class FrameNames {
  private final Set<String> taken = new HashSet<>();
  private final List<String> clashes;

  /** For the sheets that are published as they are. */
  FrameNames(List<AssetFile> readyMade, Assets assets) {
    for (AssetFile sheet : readyMade) {
      Atlas atlas = assets.images().atlas(sheet.key(), ProblemReporter.SILENT);
      if (atlas != null) {
        taken.addAll(atlas.frames().keySet());
      }
    }
    clashes =
        new FrameCache(
                assets,
                readyMade.stream()
                    .map(sheet -> new FrameCache.SheetName(sheet.key(), false))
                    .toList())
            .clashes();
  }

  /** What the ready-made sheets do to each other, if a game loads them in the order given. */
  List<String> clashes() {
    return clashes;
  }

  /** The frame that an image becomes: its path, unless a ready-made sheet has that name. */
  String of(String image) {
    String name = AssetPath.slashed(image);
    while (taken.contains(name)) {
      name = "packed/" + name;
    }
    return name;
  }

  /** A {@code .csd} in which each marked image goes by the name of its frame. */
  byte[] appliedTo(Path file, byte[] csd) throws BadFileException {
    if (taken.isEmpty()) {
      return csd;
    }
    XmlElement document = Xml.parse(file, csd);
    List<XmlElement> renamed = renamedIn(document).toList();
    if (renamed.isEmpty()) {
      return csd;
    }
    XmlText text = XmlText.of(csd, document);
    renamed.forEach(element -> text.tagOf(element).set("Path", of(element.string("Path", ""))));
    return text.toBytes();
  }

  private Stream<XmlElement> renamedIn(XmlElement element) {
    boolean renamed =
        element.string("Type", "").equals("MarkedSubImage")
            && taken.contains(AssetPath.slashed(element.string("Path", "")));
    return renamed ? Stream.of(element) : element.children().stream().flatMap(this::renamedIn);
  }
}
