package batchscope.scenes.asset.packing;

import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Xml;
import batchscope.scenes.file.XmlElement;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Cocos Studio's {@code .csi}: the images that publishing packs into one sheet. */
public final class SheetList {
  public static final String EXTENSION = ".csi";

  public static final int MAX_SIDE = 8192;

  private SheetList() {}

  /** The one sheet of a list, no larger a side than it must be: older devices stop at 2048. */
  public static Optional<Sheet> pack(List<Sheet.Piece> pieces) {
    return Sheet.pack(pieces, 2048)
        .or(() -> Sheet.pack(pieces, 4096))
        .or(() -> Sheet.pack(pieces, MAX_SIDE));
  }

  /** The images' paths from the project's resource folder. */
  public static List<String> read(Path file) throws BadFileException {
    XmlElement content = Xml.read(file).child("Content");
    XmlElement files = content == null ? null : content.child("ImageFiles");
    return files == null
        ? List.of()
        : files.children().stream()
            .map(image -> AssetPath.slashed(image.string("Path", "")))
            .toList();
  }
}
