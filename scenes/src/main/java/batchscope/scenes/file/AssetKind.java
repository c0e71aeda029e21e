package batchscope.scenes.file;

import java.util.List;
import java.util.stream.Stream;

/** What a reference takes a file for. */
public enum AssetKind {
  IMAGE(
      "an image", ".png", ".jpg", ".jpeg", ".webp", ".tif", ".tiff", ".pvr", ".ccz", ".gz", ".pkm"),
  SHEET("a sprite sheet", ".plist", ".atlas"),
  /**
   * A sheet that publishing packs. Until then it has only a {@code .csi}, which lists its images.
   */
  MARKED_SHEET("a list of images", ".plist", ".atlas"),
  FONT("a font", ".fnt", ".ttf", ".otf"),
  PARTICLES("a particle effect", ".plist"),
  MAP("a map or tileset", ".tmx"),
  /** A Cocos Studio armature or a Spine skeleton. */
  SKELETON("a skeleton", ".json", ".ExportJson"),
  SCENE("a scene", ".csd", ".csb"),
  SOUND("a sound", ".mp3", ".wav", ".ogg"),
  VERTEX_SHADER("a shader", ".vsh", ".vert"),
  FRAGMENT_SHADER("a shader", ".fsh", ".frag"),
  /** A file that a project lists for the game's code, and that Batchscope cannot read. */
  OTHER("an asset");

  private final String description;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> suffixes;

  AssetKind(String description, String... suffixes) {
    this.description = description;
    this.suffixes = List.of(suffixes);
  }

  /** The first kind that a file's name suggests. */
  public static AssetKind suggestedBy(AssetPath path) {
    return Stream.of(values())
        .filter(kind -> kind.suffixes.stream().anyMatch(path::endsWith))
        .findFirst()
        .orElse(OTHER);
  }

  /** Words such as "an image". */
  public String description() {
    return description;
  }

  /** The usual endings of such a file's name. */
  public List<String> suffixes() {
    return suffixes;
  }

  /** Whether the paths in such a file start at the resource folder, not at the file's own. */
  public boolean namesFromResourceFolder() {
    return this == SCENE || this == MARKED_SHEET;
  }
}
