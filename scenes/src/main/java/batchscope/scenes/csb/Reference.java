package batchscope.scenes.csb;

import batchscope.scenes.file.XmlElement;

/**
 * A file that a scene needs.
 *
 * @param path relative to the resource folder; for a {@link Kind#FRAME}, the frame's name
 * @param sheet the {@code .plist} that holds a frame or marked image, else empty
 * @param user words for what needs the file, such as {@code the node "hero"}
 * @param element where the scene says so
 */
public record Reference(Kind kind, String path, String sheet, String user, XmlElement element) {
  /** What the engine takes the file for. */
  public enum Kind {
    IMAGE,
    /** A frame of an existing sheet. */
    FRAME,
    /** A loose image that is packed into its sheet on publishing. */
    MARKED_IMAGE,
    BITMAP_FONT,
    PARTICLES,
    MAP,
    ARMATURE,
    /** A nested project, named by its source. */
    SCENE,
    /** A file that names no others: a TrueType font or a sound. */
    PLAIN
  }

  /** The name under which the scene at {@code path} is published. */
  public static String publishedName(String path) {
    return withExtension(path, ".csb");
  }

  /** Replaces the extension of the last name in {@code path}, or adds one. */
  public static String withExtension(String path, String extension) {
    int dot = path.lastIndexOf('.');
    return (dot > path.lastIndexOf('/') ? path.substring(0, dot) : path) + extension;
  }
}
