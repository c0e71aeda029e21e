package batchscope.scenes.asset.font;

import static java.nio.charset.StandardCharsets.UTF_8;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.value.Rect;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;

/** The binary BMFont format: "BMF", a version, then blocks of type, length and content. */
final class BinaryFontReader {
  private static final int VERSION = 3;
  private static final int INFO = 1;
  private static final int COMMON = 2;
  private static final int PAGES = 3;
  private static final int CHARACTERS = 4;
  private static final int KERNINGS = 5;
  private static final int CHARACTER_BYTES = 20;
  private static final int KERNING_BYTES = 10;

  private BinaryFontReader() {}

  static boolean recognises(byte[] bytes) {
    return bytes.length > 3 && bytes[0] == 'B' && bytes[1] == 'M' && bytes[2] == 'F';
  }

  static BitmapFont parse(Path file, byte[] bytes) throws BadFileException {
    if (bytes[3] != VERSION) {
      throw new BadFileException(
          file,
          "this binary BMFont is version "
              + bytes[3]
              + "; only version "
              + VERSION
              + " can be read");
    }
    BitmapFontBuilder font = new BitmapFontBuilder();
    ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).position(4);
    while (in.hasRemaining()) {
      int start = in.position();
      try {
        int type = in.get();
        int length = in.getInt();
        readBlock(type, in.slice(in.position(), length).order(ByteOrder.LITTLE_ENDIAN), font);
        in.position(in.position() + length);
      } catch (BufferUnderflowException | IndexOutOfBoundsException e) {
        throw new BadFileException(file, "the font's block at byte " + start + " is cut short");
      }
    }
    return font.build(file, BitmapFont.Format.BINARY);
  }

  private static void readBlock(int type, ByteBuffer block, BitmapFontBuilder font) {
    switch (type) {
      case INFO -> font.size = block.getShort();
      case COMMON -> font.lineHeight = unsignedShort(block);
      case PAGES ->
          UTF_8
              .decode(block)
              .toString()
              .replace('\0', '\n')
              .lines()
              .filter(name -> !name.isEmpty())
              .forEach(name -> font.pages.put(font.pages.size(), name));
      case CHARACTERS -> {
        while (block.remaining() >= CHARACTER_BYTES) {
          font.glyphs.put(block.getInt(), glyph(block));
        }
      }
      case KERNINGS -> {
        // The engine takes a pair to be twice its size, so it reads only the first half of them.
        for (int pairs = block.remaining() / (2 * KERNING_BYTES); pairs > 0; pairs--) {
          font.kernings.put(
              new BitmapFont.Pair(block.getInt(), block.getInt()), (int) block.getShort());
        }
      }
      default -> {}
    }
  }

  private static Glyph glyph(ByteBuffer in) {
    Rect source =
        new Rect(unsignedShort(in), unsignedShort(in), unsignedShort(in), unsignedShort(in));
    int offsetX = in.getShort();
    int offsetY = in.getShort();
    int advance = in.getShort();
    int pageAndChannel = unsignedShort(in);
    return new Glyph(pageAndChannel & 0xff, source, offsetX, offsetY, advance);
  }

  private static int unsignedShort(ByteBuffer in) {
    return Short.toUnsignedInt(in.getShort());
  }
}
