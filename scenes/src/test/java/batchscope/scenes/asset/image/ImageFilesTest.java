package batchscope.scenes.asset.image;

import static batchscope.scenes.asset.image.ImageFixtures.ccz;
import static batchscope.scenes.asset.image.ImageFixtures.gzip;
import static batchscope.scenes.asset.image.ImageFixtures.hex;
import static batchscope.scenes.asset.image.ImageFixtures.join;
import static batchscope.scenes.asset.image.ImageFixtures.jpeg;
import static batchscope.scenes.asset.image.ImageFixtures.little;
import static batchscope.scenes.asset.image.ImageFixtures.pkm;
import static batchscope.scenes.asset.image.ImageFixtures.png;
import static batchscope.scenes.asset.image.ImageFixtures.pvr2;
import static batchscope.scenes.asset.image.ImageFixtures.pvr3;
import static batchscope.scenes.asset.image.ImageFixtures.tiff;
import static batchscope.scenes.asset.image.ImageFixtures.webp;
import static batchscope.scenes.asset.image.ImageFixtures.zlib;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import batchscope.renderer.material.Pixels;
import batchscope.scenes.file.BadFileException;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImageFilesTest {
  @TempDir Path folder;

  private static Image decode(byte[] bytes) throws BadFileException {
    return ImageFiles.decode(Path.of("misnamed.jpg"), bytes);
  }

  private static void assertImage(Image image, String texels, boolean premultiplied, int bits) {
    Pixels expected = new Pixels(image.pixels().width(), image.pixels().height(), hex(texels));
    byte[] actual = new byte[expected.bytes().limit()];
    image.pixels().bytes().get(actual);
    assertThat(actual).inHexadecimal().isEqualTo(hex(texels));
    assertThat(image).isEqualTo(new Image(expected, premultiplied, bits, false, null));
  }

  @ParameterizedTest
  @CsvSource({
    "0, 1,  80,                 '', '',       ffffffff 000000ff, false, 8",
    "0, 2,  60,                 '', '',       555555ff aaaaaaff, false, 8",
    "0, 4,  1e,                 '', '',       111111ff eeeeeeff, false, 8",
    "0, 8,  4080,               '', '',       404040ff 808080ff, false, 8",
    "0, 16, 40ff8000,           '', '',       404040ff 808080ff, false, 8",
    "0, 8,  4080,               '', 0040,     40404000 808080ff, false, 16",
    "0, 16, 40ff4000,           '', 40ff,     40404000 404040ff, false, 16",
    "0, 2,  60,                 '', 0001,     55555500 aaaaaaff, false, 16",
    "0, 1,  80,                 '', 0001,     ffffff00 000000ff, false, 16",
    "4, 8,  4080ff10,           '', '',       40404080 ffffff10, false, 16",
    "4, 16, 40ff80ffffff1000,   '', '',       40404080 ffffff10, false, 16",
    "2, 8,  102030405060,       '', '',       102030ff 405060ff, false, 24",
    "2, 16, 10ff20ff30ff400050006000, '', '', 102030ff 405060ff, false, 24",
    "2, 8,  102030405060, '', 001000200030,   00000000 405060ff, true,  32",
    "3, 1,  80,       102030405060, '',       405060ff 102030ff, false, 24",
    "3, 8,  0001,     102030405060, 7f,       0810187f 405060ff, true,  32",
    "3, 8,  0001,     102030405060, ff,       102030ff 405060ff, true,  32",
    "6, 8,  ff80407f102030ff,   '', '',       7f40207f 102030ff, true,  32",
    "6, 16, ff00800040007f00100020003000ff00, '', '', 7f40207f 102030ff, true, 32"
  })
  void pngIsPremultipliedOnlyWithColourAndAlpha(
      int type,
      int depth,
      String row,
      String palette,
      String key,
      String texels,
      boolean premultiplied,
      int bits)
      throws IOException {
    assertImage(decode(png(2, type, depth, row, palette, key)), texels, premultiplied, bits);
  }

  @Test
  void jpegKeepsItsSamplesWhateverItsColourProfile() throws IOException {
    byte[] plain = jpeg(BufferedImage.TYPE_INT_RGB, 200, 100, 50);
    byte[] profile = ICC_Profile.getInstance(ColorSpace.CS_LINEAR_RGB).getData();
    ByteBuffer segment =
        ByteBuffer.allocate(18).putChar('\uffe2').putChar((char) (16 + profile.length));
    segment.put("ICC_PROFILE\0\1\1".getBytes(StandardCharsets.ISO_8859_1));
    byte[] tagged =
        join(
            Arrays.copyOf(plain, 20),
            segment.array(),
            profile,
            Arrays.copyOfRange(plain, 20, plain.length));

    Image image = decode(tagged);

    assertThat(image).isEqualTo(Image.of(decode(plain).pixels(), false, 24));
    assertThat(image.pixels().at(3, 3) >>> 24).isCloseTo(200, within(2));
    assertThat((image.pixels().at(3, 3) >> 8) & 0xff).isCloseTo(50, within(2));
    assertImage(decode(jpeg(BufferedImage.TYPE_BYTE_GRAY, 64)), "404040ff".repeat(64), false, 8);
  }

  @ParameterizedTest
  @CsvSource({"0, ff814080", "1, ff814080", "2, 80412080"})
  void tiffIsMultipliedOnlyIfItsAlphaIsUnassociated(int alphaKind, String texel)
      throws IOException {
    assertImage(decode(tiff("ff814080", alphaKind)), texel, true, 32);
  }

  @Test
  void webpIsPremultipliedIfItHasAlpha() throws IOException {
    assertImage(decode(webp(2, 1, 255, 129, 64, 128)), "80402080 80402080", true, 32);
    assertImage(decode(webp(1, 1, 255, 129, 64, 255)), "ff8140ff", false, 24);
  }

  @ParameterizedTest
  @CsvSource({
    "0x12, 72676261 08080808, 10203040, 10203040, 32",
    "0x1a, 62677261 08080808, 10203040, 30201040, 32",
    "0x15, 72676200 08080800, 102030,   102030ff, 24",
    "0x10, 72676261 04040404, 3412,     11223344, 16",
    "0x11, 72676261 05050501, 21f8,     ff0084ff, 16",
    "0x13, 72676200 05060500, 1f04,     0082ffff, 16",
    "0x1b, 61000000 08000000, 40,       00000040, 8",
    "0x16, 6c000000 08000000, 40,       404040ff, 8",
    "0x17, 6c610000 08080000, 4080,     40404080, 16"
  })
  void pvrIsTakenAsStored(int code2, String code3, String stored, String texel, int bits)
      throws IOException {
    assertImage(decode(pvr2(1, 1, code2, hex(stored))), texel, false, bits);
    assertImage(decode(pvr3(1, 1, code3, 0, hex(stored))), texel, false, bits);
    assertImage(decode(pvr3(1, 1, code3, 2, hex(stored))), texel, true, bits);
  }

  @Test
  void wrappersChangeNothing() throws IOException {
    byte[] pvr = pvr2(1, 2, 0x16, hex("1020"));
    for (byte[] wrapped : new byte[][] {ccz(pvr, pvr.length), gzip(pvr), zlib(pvr)}) {
      assertThat(decode(wrapped).pixels()).isEqualTo(new Pixels(1, 2, hex("101010ff 202020ff")));
    }
  }

  @Test
  void etc1HasTwoKindsOfBlock() throws IOException {
    // Side by side: 0x11 with steps 2 and 8, 0xee with 47 and 183. Stacked: level 16, then 16 - 1.
    Image image = decode(pkm(7, 3, 0, "1e1e1e1c 0110 0102" + "87878703 0000 0000"));

    assertThat(image.etc1()).isTrue();
    assertThat(image.bitsPerPixel()).isEqualTo(4);
    Pixels pixels = image.pixels();
    assertThat(
            new int[] {
              pixels.at(0, 0), pixels.at(0, 1), pixels.at(1, 0), pixels.at(2, 0), pixels.at(3, 0)
            })
        .containsExactly(0x131313ff, 0x191919ff, 0x0f0f0fff, 0x373737ff, 0xffffffff);
    assertThat(new int[] {pixels.at(6, 1), pixels.at(6, 2)})
        .containsExactly(0x868686ff, 0x7d7d7dff);
  }

  @Test
  void otherCompressedFormatsGiveAPlaceholderOfTheirSize() throws IOException {
    byte[] dds =
        little(256)
            .put(hex("44445320"))
            .putInt(12, 8)
            .putInt(16, 16)
            .put(84, hex("44585435"))
            .array();
    byte[] ktx =
        little(128)
            .put(hex("ab4b5458203131bb0d0a1a0a01020304"))
            .putInt(28, 0x8d64)
            .putInt(36, 16)
            .putInt(40, 8)
            .array();
    byte[] astc = Arrays.copyOf(hex("13aba15c 080801 100000 080000"), 48);
    Pixels placeholder = Image.placeholder(16, 8);

    assertThat(decode(pvr2(16, 8, 0x19, new byte[64])))
        .isEqualTo(new Image(placeholder, false, 4, false, "PVRTC 4bpp"));
    assertThat(decode(pkm(16, 8, 3, "00".repeat(128))))
        .isEqualTo(new Image(placeholder, false, 8, false, "ETC2"));
    assertThat(decode(dds)).isEqualTo(new Image(placeholder, false, 8, false, "DXT5"));
    assertThat(decode(ktx)).isEqualTo(new Image(placeholder, false, 4, false, "KTX"));
    assertThat(decode(astc)).isEqualTo(new Image(placeholder, false, 2, false, "ASTC"));
  }

  @Test
  void aWrittenPngReadsBackByteForByte() throws IOException {
    byte[] noise = new byte[4 * 13 * 7];
    new Random(1).nextBytes(noise);
    Pixels pixels = new Pixels(13, 7, noise);
    Path file = Files.write(folder.resolve("noise.png"), ImageFiles.png(pixels));

    assertThat(ImageFiles.readStraight(file)).isEqualTo(pixels);
    assertThat(ImageFiles.read(file).pixels()).isEqualTo(pixels.premultiplied());
  }

  @Test
  void straightPixelsOfAPremultipliedFileLoadAsTheSameTexels() throws IOException {
    Pixels texels = Texels.generate(256, 256, (x, y) -> Texels.of(Math.min(x, y), 0, y, y));
    byte[] stored = new byte[4 * 256 * 256];
    texels.bytes().get(stored);
    Path file =
        Files.write(folder.resolve("a.pvr"), pvr3(256, 256, "72676261 08080808", 2, stored));

    assertThat(ImageFiles.readStraight(file).premultiplied()).isEqualTo(texels);
  }

  @Test
  void refusalsNameTheCause() throws IOException {
    byte[] png = png(2, 0, 8, "4080", "", "");
    assertRefused(hex("47494638"), "misnamed.jpg: this is not a PNG");
    assertRefused(Arrays.copyOf(png, 45), "the PNG image is damaged or cut short");
    assertRefused(hex("43435a70 00000000"), "encrypted");
    assertRefused(Arrays.copyOf(gzip(png), 20), "compressed data is damaged");
    assertRefused(pvr2(4096, 4096, 0x12, new byte[4]), "it has 56 bytes and needs 67108916");
  }

  @Test
  void limitsAreJudgedFromTheHeader() throws IOException {
    assertThat(decode(png(16_384, 0, 1, "00".repeat(2048), "", "")).pixels().width())
        .isEqualTo(16_384);
    assertRefused(png(16_385, 0, 1, "", "", ""), "16385x1; a side must be 1 to 16384");
    assertRefused(pvr2(1, -1, 0x12, new byte[0]), "1x4294967295");
    assertRefused(webp(16_384, 16_384, 0, 0, 0, 0), "limit of 512 MB");
    assertRefused(ccz(new byte[1], (512 << 20) + 1), "limit of 512 MB");
  }

  @Test
  void gzipStopsAtTheUnpackLimit() throws IOException {
    byte[][] members = new byte[513][];
    Arrays.fill(members, gzip(new byte[1 << 20]));
    assertRefused(join(members), "limit of 512 MB");
  }

  private static void assertRefused(byte[] bytes, String message) {
    assertThatThrownBy(() -> decode(bytes))
        .isInstanceOf(BadFileException.class)
        .hasMessageContaining(message);
  }
}
