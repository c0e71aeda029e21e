package batchscope.scenes.format.csb;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Limits;
import batchscope.scenes.file.Misreading;
import batchscope.scenes.file.Xml;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.file.XmlText;
import java.nio.file.Path;
import java.util.List;

/** Translates a scene between {@code .csd} and {@code .csb}. Neither way follows its references. */
public final class Csb {
  /** Reads the root element of a {@code .csd} or a {@code .csb}. */
  public static final Assets.Loader<XmlElement> DOCUMENT =
      (file, assets, reporter) -> Xml.parse(file.path(), sourceOf(file.path()));

  private Csb() {}

  /** Compiles the root element of a {@code .csd}. The same input gives the same bytes. */
  public static byte[] compile(XmlElement csd) throws BadFileException {
    CsbEncoder encoder = new CsbEncoder();
    encoder.builder().finish(DocumentSchema.encode(csd, encoder));
    return encoder.builder().sizedByteArray();
  }

  /** The {@code .csd} text that compiles to the scene in {@code csb}; errors name {@code file}. */
  public static String decompile(Path file, byte[] csb) throws BadFileException {
    if (isStudio1(csb)) {
      throw new BadFileException(
          file,
          "this is a binary of Cocos Studio 1.x, which Batchscope does not read; import its project"
              + " into Cocos Studio 2 or later, and open the .csd");
    }
    if (isProtocolBuffers(csb)) {
      throw new BadFileException(
          file,
          "this is the Protocol Buffers .csb of Cocos Studio 2.0, which Cocos2d-x 3.17.2 cannot"
              + " load either; open its .csd instead, and publish that");
    }
    try {
      return XmlText.print(DocumentSchema.decode(file, FlatTable.root(file, csb)), "\n", "  ")
          + "\n";
    } catch (IndexOutOfBoundsException e) {
      throw FlatTable.corrupt(file, "it points past its own end");
    }
  }

  /** Where a nested scene is: among published files, it has only its {@code .csb}. */
  public static String sourceOrPublished(String reference, Assets assets) {
    String published = publishedName(reference);
    return assets.find(reference, ProblemReporter.SILENT) == null
            && assets.find(published, ProblemReporter.SILENT) != null
        ? published
        : reference;
  }

  public static String publishedName(String path) {
    return new AssetPath(path).withExtension(".csb").text();
  }

  public static boolean isPublished(Path scene) {
    return new AssetPath(scene.toString()).endsWith(".csb");
  }

  /**
   * The text of a {@code .csd}, or of the one that a {@code .csb} could have been published from.
   */
  public static byte[] sourceOf(Path file) throws BadFileException {
    byte[] bytes = Limits.read(file);
    return isPublished(file) ? decompile(file, bytes).getBytes(UTF_8) : bytes;
  }

  /** Reports a {@code .csb} whose build ID the engine does not expect. */
  public static void checkBuildId(AssetFile file, ProblemReporter reporter)
      throws BadFileException {
    if (isPublished(file.path())) {
      reporter.reportMisreadings(file, misreadings(file.path(), Limits.read(file.path())));
    }
  }

  /** For a {@code .csb} that has been read before. */
  public static List<Misreading> misreadings(Path file, byte[] csb) throws BadFileException {
    String buildId = FlatTable.root(file, csb).string(0);
    if (buildId.isEmpty() || buildId.equals(DocumentSchema.READER_VERSION)) {
      return List.of();
    }
    String cause = "has the build ID %s, and a debug build of the engine stops at any but %s.";
    return List.of(
        new Misreading(
            cause.formatted(buildId, DocumentSchema.READER_VERSION), "Publish it again."));
  }

  /**
   * The sheets that a {@code .csb} has the engine load, which may be more than its nodes name. A
   * {@code .csd} has no such list.
   */
  public static List<String> listedSheets(Path scene) throws BadFileException {
    try {
      return isPublished(scene)
          ? FlatTable.root(scene, Limits.read(scene)).strings(1).stream()
              .filter(sheet -> !sheet.isEmpty())
              .distinct()
              .toList()
          : List.of();
    } catch (IndexOutOfBoundsException e) {
      throw FlatTable.corrupt(scene, "it points past its own end");
    }
  }

  /** Its header names the editor, in one of several spellings. */
  private static boolean isStudio1(byte[] bytes) {
    return new String(bytes, 0, Math.min(bytes.length, 16), ISO_8859_1)
        .matches("(?is)cocos? ?studio.*");
  }

  /** Whether the bytes are exactly a run of length-delimited fields, as Studio 2.0's root is. */
  private static boolean isProtocolBuffers(byte[] bytes) {
    long at = 0;
    while (at < bytes.length) {
      byte key = bytes[(int) at++];
      if (key < 8 || (key & 7) != 2) {
        return false;
      }
      long length = 0;
      byte digit = -1;
      for (int shift = 0; digit < 0; shift += 7) {
        if (at == bytes.length || shift > 28) {
          return false;
        }
        digit = bytes[(int) at++];
        length |= (long) (digit & 0x7f) << shift;
      }
      at += length;
    }
    return at > 0 && at == bytes.length;
  }
}
