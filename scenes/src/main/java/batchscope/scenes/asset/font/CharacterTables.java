package batchscope.scenes.asset.font;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Limits;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Set;

/** The {@code cmap} tables of a TrueType or OpenType file. */
public final class CharacterTables {
  private static final int CMAP = 0x636d6170;
  private static final int COLLECTION = 0x74746366;
  private static final int UNICODE = 0;
  private static final int WINDOWS = 3;

  /** Unicode's basic plane, GB 2312, and all of Unicode. */
  private static final Set<Integer> USABLE_ON_WINDOWS = Set.of(1, 3, 10);

  private CharacterTables() {}

  /**
   * Whether the engine can look characters up in the font. Decorative fonts often have only a
   * symbol or a Mac Roman table: it loads those, but draws nothing with them.
   */
  public static boolean usableByEngine(Path file) throws BadFileException {
    ByteBuffer font = ByteBuffer.wrap(Limits.read(file));
    try {
      int start = font.getInt(0) == COLLECTION ? font.getInt(12) : 0;
      for (int table = 0; table < font.getChar(start + 4); table++) {
        int entry = start + 12 + 16 * table;
        if (font.getInt(entry) == CMAP) {
          return hasUsableTable(font, font.getInt(entry + 8));
        }
      }
      return false;
    } catch (IndexOutOfBoundsException e) {
      throw new BadFileException(file, "the font's tables are cut short");
    }
  }

  private static boolean hasUsableTable(ByteBuffer font, int cmap) {
    for (int table = 0; table < font.getChar(cmap + 2); table++) {
      int platform = font.getChar(cmap + 4 + 8 * table);
      int encoding = font.getChar(cmap + 6 + 8 * table);
      if (platform == UNICODE || (platform == WINDOWS && USABLE_ON_WINDOWS.contains(encoding))) {
        return true;
      }
    }
    return false;
  }
}
