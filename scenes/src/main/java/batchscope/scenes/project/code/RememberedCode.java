package batchscope.scenes.project.code;

import static java.nio.charset.StandardCharsets.UTF_8;

import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Xml;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.file.XmlTag;
import batchscope.scenes.file.XmlText;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What an optimised project keeps of the code that was read for it, since a copy may lie anywhere.
 *
 * @param folders the way to each from the resource folder or, where that would give away the
 *     folders of the author's machine, only its name
 * @param wholeTextures the line that needs each image as it is, for while the code cannot be found
 */
public record RememberedCode(List<AssetPath> folders, Map<String, CodeLine> wholeTextures) {
  /** Its file in the resource folder. */
  public static final String FILE = "batchscope-code.xml";

  static final RememberedCode NOTHING = new RememberedCode(List.of(), Map.of());

  private static final String FOLDER = "Folder";
  private static final String TEXTURE = "WholeTexture";
  private static final String PATH = "Path";

  static RememberedCode read(Path resources) throws BadFileException {
    Path file = resources.resolve(FILE);
    if (!Files.isRegularFile(file)) {
      return NOTHING;
    }
    XmlElement code = Xml.read(file);
    List<AssetPath> folders = new ArrayList<>();
    for (XmlElement folder : code.children(FOLDER)) {
      AssetPath path = new AssetPath(folder.requiredString(PATH));
      if (path.isAbsolute() || List.of("", "..").contains(path.fileName())) {
        throw folder.error("the path must be relative, and end in the name of the code's folder");
      }
      folders.add(path);
    }
    Map<String, CodeLine> textures = new TreeMap<>();
    for (XmlElement texture : code.children(TEXTURE)) {
      textures.put(
          texture.requiredString(PATH),
          new CodeLine(texture.requiredString("File"), texture.integer("Line", 1)));
    }
    return new RememberedCode(folders, textures);
  }

  /** Those of the folders that are there. */
  Stream<Path> placesFrom(Path resources) {
    return folders.stream()
        .flatMap(folder -> Stream.ofNullable(folder.in(resources)))
        .filter(CodeFolders::holdsCode);
  }

  /** How a copy of the project at {@code resources} may name a place of its code. */
  AssetPath link(Path place, Path resources, Path copy) {
    AssetPath link = AssetPath.between(copy, place);
    String down = downward(link);
    boolean isGamesOwn =
        CodeFolders.pathInGame(place, resources).endsWith(down)
            || folders.stream().map(RememberedCode::downward).anyMatch(down::equals);
    return isGamesOwn && !link.isAbsolute()
        ? link
        : new AssetPath(String.valueOf(place.getFileName()));
  }

  private static String downward(AssetPath path) {
    return path.text().replaceFirst("^(\\.\\.(/|$))*+", "");
  }

  byte[] bytes() {
    XmlTag code = new XmlTag("GameCode");
    folders.forEach(folder -> code.add(new XmlTag(FOLDER).set(PATH, folder.text())));
    new TreeMap<>(wholeTextures)
        .forEach(
            (image, line) ->
                code.add(
                    new XmlTag(TEXTURE)
                        .set(PATH, image)
                        .set("File", line.file())
                        .set("Line", "" + line.number())));
    return (XmlText.print(code, "\n", "  ") + "\n").getBytes(UTF_8);
  }
}
