package batchscope.scenes.asset.packing;

import java.util.stream.Stream;

/** Whether an image on a sheet is published as a file too. */
public enum KeepFile {
  /** As in Studio: the game's code knows the image as a frame. */
  NEVER(""),

  /** If the game's code, as it is when publishing, may load the file or needs it whole. */
  IF_NEEDED("IfNeeded"),

  ALWAYS("True");

  /** The value of its attribute in a {@code .csi}. */
  final String spelling;

  KeepFile(String spelling) {
    this.spelling = spelling;
  }

  static KeepFile spelled(String text) {
    return Stream.of(values())
        .filter(each -> each.spelling.equalsIgnoreCase(text))
        .findFirst()
        .orElse(NEVER);
  }

  /** The one that keeps more. */
  public KeepFile or(KeepFile other) {
    return compareTo(other) > 0 ? this : other;
  }
}
