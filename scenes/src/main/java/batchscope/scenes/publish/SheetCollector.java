package batchscope.scenes.publish;

import batchscope.scenes.csb.Reference;
import batchscope.scenes.csb.Reference.Kind;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.image.ImageFiles;
import batchscope.scenes.packing.Sheet;
import batchscope.scenes.packing.Sheet.Piece;
import batchscope.scenes.packing.SheetList;
import batchscope.scenes.publish.Output.Role;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Adds the sheets that scenes use: copied where they exist, packed where images are marked. */
final class SheetCollector {
  private final Manifest manifest;
  private final AssetCollector assets;
  private final Map<String, List<Need>> needsBySheet = new TreeMap<>();

  SheetCollector(Manifest manifest, AssetCollector assets) {
    this.manifest = manifest;
    this.assets = assets;
  }

  void add(Need need) throws BadFileException {
    String sheet = need.inside(need.reference().sheet());
    needsBySheet.computeIfAbsent(sheet, name -> new ArrayList<>()).add(need);
  }

  /** Waits for all scenes, since any of them may add an image to a sheet. */
  void pack(Progress progress) throws BadFileException {
    int done = 0;
    for (Map.Entry<String, List<Need>> entry : needsBySheet.entrySet()) {
      String sheet = entry.getKey();
      Need first = entry.getValue().get(0);
      progress.step("Preparing " + sheet, done++, needsBySheet.size());
      Map<String, Need> images = new TreeMap<>();
      for (Need need : entry.getValue()) {
        if (need.reference().kind() == Kind.MARKED_IMAGE) {
          images.putIfAbsent(need.reference().path(), need);
        }
      }
      if (!images.isEmpty() || manifest.find(sheet) == null) {
        listedImages(sheet).forEach(image -> images.putIfAbsent(image, first));
      }
      if (images.isEmpty()) {
        assets.add(Kind.FRAME, sheet, first);
      } else {
        pack(sheet, images, first);
      }
    }
  }

  /** All of a sheet's {@code .csi}: other scenes, and the game's code, may use the rest. */
  private List<String> listedImages(String sheet) throws BadFileException {
    Path list = manifest.find(Reference.withExtension(sheet, SheetList.EXTENSION));
    return list == null ? List.of() : SheetList.read(list);
  }

  private void pack(String name, Map<String, Need> images, Need first) throws BadFileException {
    List<Piece> pieces = new ArrayList<>();
    for (Map.Entry<String, Need> image : images.entrySet()) {
      Need need = image.getValue();
      Path file = manifest.find(need.inside(image.getKey()));
      if (file == null) {
        manifest.warn("the sheet " + name + " needs " + image.getKey() + ", which is missing");
      } else {
        pieces.add(Piece.whole(image.getKey(), ImageFiles.readStraight(file)));
      }
    }
    if (pieces.isEmpty()) {
      return;
    }
    Sheet sheet = SheetList.pack(pieces).orElse(null);
    if (sheet == null) {
      throw first.error(
          "the images of its sheet "
              + name
              + " do not fit in "
              + SheetList.MAX_SIDE
              + " pixels a side");
    }
    String image = Reference.withExtension(name, ".png");
    byte[] plist = sheet.plist(image.substring(image.lastIndexOf('/') + 1));
    byte[] png = sheet.png();
    manifest.put(name, new Output(Role.ASSET, null, () -> plist));
    manifest.put(image, new Output(Role.ASSET, null, () -> png));
  }
}
