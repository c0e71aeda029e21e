package batchscope.scenes.publish;

import batchscope.scenes.atlas.AtlasFiles;
import batchscope.scenes.atlas.AtlasFrame;
import batchscope.scenes.atlas.SkeletonSheets;
import batchscope.scenes.csb.Reference.Kind;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Xml;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.font.BitmapFontReader;
import batchscope.scenes.plist.Plist;
import batchscope.scenes.plist.PlistFiles;
import batchscope.scenes.publish.Output.Role;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Adds assets to a manifest, with the files that they name in turn. */
final class AssetCollector {
  /** The engine looks for an ETC1 image's alpha under the image's name and this. */
  private static final String ALPHA_PARTNER = "@alpha";

  private final Manifest manifest;

  /** A file that an asset names, relative to the asset's own folder. */
  private record Part(Kind kind, String path) {}

  AssetCollector(Manifest manifest) {
    this.manifest = manifest;
  }

  /** For {@link Kind#FRAME}, {@code path} is that of the frame's sheet. */
  void add(Kind kind, String path, Need need) throws BadFileException {
    String name = need.inside(path);
    if (manifest.has(name)) {
      return;
    }
    Path file = manifest.find(name);
    if (file == null) {
      manifest.warn(need.missing(name));
      return;
    }
    Output output =
        file.startsWith(manifest.resources())
            ? Output.copyOf(Role.ASSET, file)
            : new Output(Role.STAND_IN, null, () -> Output.read(file));
    manifest.put(name, output);
    if (kind == Kind.IMAGE && manifest.find(name + ALPHA_PARTNER) != null) {
      add(Kind.PLAIN, name + ALPHA_PARTNER, need);
    }
    String folder = name.substring(0, name.lastIndexOf('/') + 1);
    List<Part> parts;
    try {
      parts = parts(kind, folder, file, output.content());
    } catch (BadFileException e) {
      manifest.warn(need.warning(name, "is copied without the files it names: " + e.reason()));
      return;
    }
    for (Part part : parts) {
      add(part.kind(), folder + part.path(), need);
    }
  }

  private List<Part> parts(Kind kind, String folder, Path file, Output.Content content)
      throws BadFileException {
    return switch (kind) {
      case FRAME ->
          images(AtlasFiles.read(file).frames().values().stream().map(AtlasFrame::image).toList());
      case BITMAP_FONT -> images(BitmapFontReader.parse(file, content.bytes()).pages());
      case PARTICLES -> particleTexture(folder, PlistFiles.parse(file, content.bytes()));
      case MAP -> mapParts(Xml.parse(file, content.bytes()));
      case ARMATURE ->
          SkeletonSheets.ofArmature(file).stream()
              .map(sheet -> new Part(Kind.FRAME, sheet))
              .toList();
      case IMAGE, MARKED_IMAGE, PLAIN, SCENE -> List.of();
    };
  }

  private static List<Part> images(List<String> paths) {
    return paths.stream().distinct().map(path -> new Part(Kind.IMAGE, path)).toList();
  }

  /** The engine looks beside the effect, and takes an embedded image if there is none there. */
  private List<Part> particleTexture(String folder, Plist effect) throws BadFileException {
    String name = effect.string("textureFileName").replaceFirst("(?s)^.*/", "");
    boolean embedded = !effect.string("textureImageData").isEmpty();
    return name.isEmpty() || (embedded && manifest.find(folder + name) == null)
        ? List.of()
        : images(List.of(name));
  }

  private static List<Part> mapParts(XmlElement element) {
    List<Part> parts = new ArrayList<>();
    String source = element.string("source", "");
    if (!source.isEmpty()) {
      parts.add(new Part(element.name().equals("tileset") ? Kind.MAP : Kind.IMAGE, source));
    }
    element.children().forEach(child -> parts.addAll(mapParts(child)));
    return parts;
  }
}
