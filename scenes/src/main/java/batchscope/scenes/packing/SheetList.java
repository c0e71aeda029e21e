package batchscope.scenes.packing;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Xml;
import batchscope.scenes.file.XmlElement;
import java.nio.file.Path;
import java.util.List;

/** Cocos Studio's {@code .csi}: the images that publishing packs into one sheet. */
public final class SheetList {
  public static final String EXTENSION = ".csi";

  private SheetList() {}

  /** The images' paths from the project's resource folder. */
  public static List<String> read(Path file) throws BadFileException {
    XmlElement content = Xml.read(file).child("Content");
    XmlElement files = content == null ? null : content.child("ImageFiles");
    return files == null
        ? List.of()
        : files.children().stream()
            .map(image -> image.string("Path", "").replace('\\', '/'))
            .toList();
  }
}
