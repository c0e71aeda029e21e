package batchscope.scenes.asset.atlas;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Limits;
import batchscope.scenes.file.plist.PlistFiles;
import java.nio.file.Path;

/** Reads a sprite sheet's description, knowing its format by content. */
public final class AtlasFiles {
  /** Room for a byte order mark and some white space before the first tag. */
  private static final int XML_LEAD_BYTES = 64;

  private AtlasFiles() {}

  public static Atlas read(Path file) throws BadFileException {
    byte[] bytes = Limits.read(file);
    String lead = new String(bytes, 0, Math.min(bytes.length, XML_LEAD_BYTES), ISO_8859_1);
    return PlistFiles.isBinary(bytes) || lead.matches("(?s)\\W*<.*")
        ? CocosAtlas.read(file, bytes)
        : GdxAtlas.read(file, bytes);
  }
}
