package batchscope.scenes.asset.font;

import static java.nio.charset.StandardCharsets.UTF_8;

import batchscope.scenes.file.BadFileException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;

/** One small font in each BMFont format. Letters are 8 by 10 and advance 10; a space advances 5. */
public final class TestFonts {
  /** Its counts are wrong, as they often are. */
  public static final String TEXT =
      """
      info face="Test x=3" size=-10 padding=0,0,0,0
      common lineHeight=12 base=10 scaleW=64 scaleH=64 pages=1
      page id=0 file="first page.png"
      page id=1 file="汉.png"
      chars count=2
      char id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=5 page=0 letter=" "
      char id=65 x=0 y=0 width=8 height=10 xoffset=1 yoffset=1 xadvance=10 page=0 letter="="
      char id=86 x=8 y=0 width=8 height=10 xoffset=1 yoffset=1 xadvance=10 page=0 letter=\"""
      char id=27721 x=0 y=10 width=8 height=10 xoffset=-1 yoffset=1 xadvance=10 page=1
      kernings count=900
      kerning first=65 second=86 amount=-3
      """;

  static final String XML =
      "<?xml version=\"1.0\"?>\n<font>\n"
          + TEXT.replaceAll(" letter=.*", "")
              .replaceAll("(?<!Test x)=([-\\d,]+)", "=\"$1\"")
              .replaceAll("(?m)^(.+)$", "<$1/>")
          + "</font>\n";

  private TestFonts() {}

  static BitmapFont parse(String text) throws BadFileException {
    return BitmapFontReader.parse(Path.of("test.fnt"), text.getBytes(UTF_8));
  }

  /** It has a second kerning pair, VA, in the half that the engine does not read. */
  static byte[] binary() {
    ByteBuffer out = ByteBuffer.allocate(400).order(ByteOrder.LITTLE_ENDIAN);
    out.put("BMF\3".getBytes(UTF_8));
    out.put((byte) 1).putInt(15).putShort((short) -10).put(new byte[13]);
    out.put((byte) 2).putInt(15).putShort((short) 12).put(new byte[13]);
    byte[] pages = "first page.png\0汉.png\0".getBytes(UTF_8);
    out.put((byte) 3).putInt(pages.length).put(pages);
    int[][] glyphs = {
      {32, 0, 0, 0, 0, 0, 0, 5, 0},
      {65, 0, 0, 8, 10, 1, 1, 10, 0},
      {86, 8, 0, 8, 10, 1, 1, 10, 0},
      {27721, 0, 10, 8, 10, -1, 1, 10, 0x0f01}
    };
    out.put((byte) 4).putInt(20 * glyphs.length);
    for (int[] glyph : glyphs) {
      out.putInt(glyph[0]);
      Arrays.stream(glyph, 1, glyph.length).forEach(value -> out.putShort((short) value));
    }
    out.put((byte) 5).putInt(20);
    out.putInt(65).putInt(86).putShort((short) -3).putInt(86).putInt(65).putShort((short) -2);
    return Arrays.copyOf(out.array(), out.position());
  }
}
