package batchscope.scenes.asset.font;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import batchscope.scenes.testing.Conformance;
import batchscope.scenes.testing.Mutations;
import batchscope.scenes.value.Rect;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BitmapFontReaderTest {
  @TempDir Path folder;

  @Test
  void readsTextWhateverItsHeaderCounts() throws IOException {
    BitmapFont font = TestFonts.parse(TestFonts.TEXT);

    assertThat(font.size()).isEqualTo(-10);
    assertThat(font.lineHeight()).isEqualTo(12);
    assertThat(font.pages()).containsExactly("first page.png", "汉.png");
    assertThat(font.glyphs()).hasSize(4);
    assertThat(font.glyph('汉')).isEqualTo(new Glyph(1, new Rect(0, 10, 8, 10), -1, 1, 10));
    assertThat(font.kernings()).isEqualTo(Map.of(new BitmapFont.Pair('A', 'V'), -3));
  }

  @Test
  void theThreeFormatsAgree() throws IOException {
    BitmapFont text = TestFonts.parse(TestFonts.TEXT);
    BitmapFont xml = TestFonts.parse(TestFonts.XML);
    BitmapFont binary = BitmapFontReader.parse(Path.of("b.fnt"), TestFonts.binary());

    assertThat(xml.format()).isEqualTo(BitmapFont.Format.XML);
    assertThat(xml).usingRecursiveComparison().ignoringFields("format").isEqualTo(text);
    assertThat(binary).usingRecursiveComparison().ignoringFields("format").isEqualTo(text);
  }

  @Test
  void byteOrderMarksAndLineEndsChangeNothing() throws IOException {
    assertThat(TestFonts.parse("\uFEFF" + TestFonts.TEXT.strip().replace("\n", "\r\n")))
        .isEqualTo(TestFonts.parse(TestFonts.TEXT));
    assertThat(TestFonts.parse("\uFEFF" + TestFonts.XML)).isEqualTo(TestFonts.parse(TestFonts.XML));
  }

  @Test
  void errorsNameThePlaceAndTheCause() {
    assertThatThrownBy(() -> TestFonts.parse(TestFonts.TEXT.replace("x=8", "")))
        .hasMessage("test.fnt:8:1: \"char\" needs a value for x");
    assertThatThrownBy(() -> TestFonts.parse(TestFonts.TEXT.replace("page=1", "page=7")))
        .hasMessageContaining("character 27721 is on page 7");
    assertThatThrownBy(() -> TestFonts.parse("Dear diary")).hasMessageContaining("not a BMFont");
    assertThatThrownBy(
            () -> BitmapFontReader.parse(Path.of("b.fnt"), Arrays.copyOf(TestFonts.binary(), 30)))
        .hasMessageContaining("block at byte 24 is cut short");
  }

  @Test
  void survivesMutations() throws IOException {
    Mutations.Reader reader =
        file -> {
          BitmapFont font = BitmapFontReader.read(file);
          TextBox box = new TextBox(25, 20, HorizontalAlignment.CENTER, VerticalAlignment.BOTTOM);
          assertThat(TextLayout.of("AV 汉A\nVAV", font, 1, box).glyphs())
              .allMatch(glyph -> glyph.page() < font.pages().size());
        };
    Path file = folder.resolve("font.fnt");
    Mutations.ofText(Files.writeString(file, TestFonts.TEXT), 400, reader);
    Mutations.ofBytes(file, 200, reader);
    Mutations.ofText(Files.writeString(file, TestFonts.XML), 200, reader);
    Mutations.ofBytes(Files.write(file, TestFonts.binary()), 600, reader);
  }

  @Test
  void readsEveryRealFont() throws IOException {
    for (Path file : Conformance.files("real", ".fnt")) {
      assertThat(BitmapFontReader.read(file).glyphs().values())
          .as(file.toString())
          .anyMatch(glyph -> !glyph.source().isEmpty());
    }
  }
}
