package batchscope.app.cli;

import batchscope.renderer.material.Pixels;
import batchscope.scenes.asset.image.ImageFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Random;

/**
 * A Studio project whose scenes name their files in every way that users do: in other letter case,
 * with backslashes, through links, and from outside the project. Some also name a private file.
 */
final class RandomProject {
  static final String SECRET = "PRIVATE-TEXT";

  /** The name of a folder above the project and the art outside it. */
  static final String AUTHOR = "author-name";

  private final Random random;
  private final Path home;
  private final Path sources;
  private final boolean leavesFolder;
  private int files;

  private RandomProject(long seed, Path folder) {
    random = new Random(seed * 7919);
    home = folder.resolve(AUTHOR);
    sources = home.resolve("game/cocosstudio");
    leavesFolder = seed % 2 == 1;
  }

  /** Returns the outermost scene. With an odd seed, some paths leave the resource folder. */
  static Path writeIn(Path folder, long seed) throws IOException {
    RandomProject project = new RandomProject(seed, folder);
    write(project.home.resolve("key"), SECRET);
    Files.createDirectories(project.sources);
    Files.createSymbolicLink(
        project.sources.resolve("linked"), Files.createDirectory(project.home.resolve("shared")));
    Files.createSymbolicLink(project.sources.resolve("tune.mp3"), project.home.resolve("key"));
    return project.sources.resolve(project.scene(2)).normalize();
  }

  private String scene(int levelsBelow) throws IOException {
    StringBuilder nodes = new StringBuilder();
    for (int i = 0; i < 5; i++) {
      nodes.append(node(levelsBelow));
    }
    String path = oneOf("", "ui/") + "Scene" + ++files + ".csd";
    write(
        sources.resolve(path),
        "<GameFile><Content><Content><ObjectData><Size X='64' Y='64'/><Children>"
            + nodes
            + "</Children></ObjectData></Content></Content></GameFile>");
    return path;
  }

  private String node(int levelsBelow) throws IOException {
    return switch (random.nextInt(levelsBelow > 0 ? 8 : 6)) {
      case 0, 1 -> node("Sprite", "FileData", spelled(image(anyFolder())), "");
      case 2 ->
          node(
              "Sprite",
              "FileData",
              image(anyFolder()),
              "Type='MarkedSubImage' Plist='Sheet.plist'");
      case 3 -> node("TextBMFont", "LabelBMFontFile_CNB", spelled(font()), "");
      case 4 -> node("SimpleAudio", "FileData", leavesFolder ? "../../key" : "tune.mp3", "");
      case 5 -> node("Sprite", "FileData", "Default/Sprite.png", "");
      default -> node("ProjectNode", "FileData", spelled(scene(levelsBelow - 1)), "");
    };
  }

  private String node(String type, String element, String path, String more) {
    return "<N Name='n%d' LabelText='A' ctype='%sObjectData'><Position X='%d' Y='%d'/><Scale ScaleX='1' ScaleY='1'/><%s Path='%s' %s/></N>"
        .formatted(++files, type, random.nextInt(40), random.nextInt(40), element, path, more);
  }

  private String anyFolder() {
    return leavesFolder && random.nextBoolean()
        ? oneOf("../../desktop/", "../art/")
        : oneOf("", "art/", "art/deep/", "linked/");
  }

  /** Files in different folders often share a name. */
  private String image(String folder) throws IOException {
    String path = folder + "Image" + random.nextInt(2) + ".png";
    Path file = sources.resolve(path).normalize();
    Files.createDirectories(file.getParent());
    Files.write(file, ImageFiles.png(Pixels.filled(6, 6, random.nextInt() | 0xff)));
    return path;
  }

  private String font() throws IOException {
    String path = anyFolder() + "Font" + ++files + ".fnt";
    Path file = sources.resolve(path).normalize();
    Path page = file.getParent().relativize(sources.resolve(image(anyFolder())).normalize());
    write(
        file,
        "common lineHeight=6\npage id=0 file=\"%s\"\nchar id=65 x=1 y=1 width=4 height=4 xoffset=0 yoffset=0 xadvance=4 page=0\n"
            .formatted(page));
    return path;
  }

  private String spelled(String path) {
    return oneOf(
        path,
        path.replace('/', '\\'),
        path.toLowerCase(Locale.ROOT),
        "art/../" + path,
        leavesFolder ? sources.resolve(path).normalize().toString() : path);
  }

  private String oneOf(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }
}
