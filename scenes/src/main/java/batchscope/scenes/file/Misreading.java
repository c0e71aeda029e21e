package batchscope.scenes.file;

import java.util.List;

/**
 * Something in a file that the engine crashes on, or reads otherwise than its author meant.
 *
 * @param cause the rest of a sentence that begins with the file's name
 */
public record Misreading(String cause, String remedy) {
  /** Nothing but Windows takes a backslash for a folder's end. */
  public static Misreading ofBackslashes(String path) {
    return new Misreading(
        "names "
            + new AssetPath(path).portable()
            + " with backslashes, so the engine finds it only on Windows.",
        "Use forward slashes.");
  }

  /** What there is to say about the encoding of an XML file. */
  public static List<Misreading> ofEncoding(byte[] xml) {
    boolean wide = xml.length > 3 && (xml[2] == 0 || xml[3] == 0);
    return wide
        ? List.of(new Misreading("is UTF-16, which the engine cannot read.", "Save it as UTF-8."))
        : List.of();
  }

  public String describe(String file) {
    return file + " " + cause + " " + remedy;
  }
}
