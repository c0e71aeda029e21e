package batchscope.scenes.asset.font;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import batchscope.renderer.material.Pixels;
import batchscope.scenes.testing.Conformance;
import batchscope.scenes.value.Color;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RasterTextTest {
  private static final Color RED = Color.parse("#ff0000");
  private static final Color BLUE = Color.parse("#0000ff");

  private static List<Integer> colors(Pixels pixels) {
    return IntStream.range(0, pixels.width() * pixels.height())
        .mapToObj(i -> pixels.at(i % pixels.width(), i / pixels.width()))
        .toList();
  }

  private static long opaque(Pixels pixels) {
    return colors(pixels).stream().filter(color -> (color & 0xff) == 0xff).count();
  }

  @Test
  void anUnknownFamilyStillDrawsTheSameImageEachTime() throws Exception {
    Typeface face = Typeface.system("No Such Family", "Hello");
    Pixels image = new TextImage(face, 40, 2, "Hello", TextBox.FITTED).painted(RED, BLUE);

    assertThat(colors(image)).contains(0, RED.rgba(), BLUE.rgba());
    assertThat(new TextImage(face, 40, 2, "Hello", TextBox.FITTED).painted(RED, BLUE))
        .isEqualTo(image);
  }

  @Test
  void anImageFillsItsBoxAndAlignsTheText() throws Exception {
    TextBox box = new TextBox(100, 100, HorizontalAlignment.RIGHT, VerticalAlignment.BOTTOM);
    Pixels image = new TextImage(Typeface.boxes(), 40, 0, "x", box).painted(RED, BLUE);
    List<Integer> colors = colors(image);

    assertThat(List.of(image.width(), image.height())).containsExactly(100, 100);
    assertThat(IntStream.range(0, colors.size()).filter(i -> colors.get(i) != 0))
        .isNotEmpty()
        .allMatch(i -> i % 100 >= 78 && i / 100 >= 54);
  }

  @Test
  void anOutlineSurroundsTheBodyAndAddsToTheLineHeight() throws Exception {
    GlyphAtlas plain = GlyphAtlas.of(Typeface.boxes(), 56, 0, "x");
    GlyphAtlas outlined = GlyphAtlas.of(Typeface.boxes(), 56, 3, "x");
    GlyphAtlas.Page page = outlined.pages().get(0);

    assertThat(outlined.font().lineHeight()).isEqualTo(plain.font().lineHeight() + 6);
    assertThat(opaque(page.body())).isPositive().isEqualTo(opaque(plain.pages().get(0).body()));
    assertThat(opaque(page.outline())).isPositive();
    assertThat(opaque(page.silhouette()))
        .isGreaterThanOrEqualTo(opaque(page.body()) + opaque(page.outline()));
  }

  @Test
  void manyGlyphsSpillOntoFurtherPages() throws Exception {
    String text = new String(IntStream.range(0x4e00, 0x4e40).toArray(), 0, 64);

    assertThat(GlyphAtlas.of(Typeface.boxes(), 100, 0, text).pages())
        .hasSizeGreaterThan(1)
        .allMatch(page -> page.body().width() <= 512 && page.body().height() <= 512);
  }

  @Test
  void refusesTextTooLargeForATexture() {
    String text = new String(IntStream.range(0x4e00, 0x4e40).toArray(), 0, 64);

    assertThatThrownBy(() -> new TextImage(Typeface.boxes(), 1000, 0, text, TextBox.FITTED))
        .isInstanceOf(TextTooLargeException.class);
    assertThatThrownBy(() -> GlyphAtlas.of(Typeface.boxes(), 1000, 0, text))
        .isInstanceOf(TextTooLargeException.class);
  }

  @Test
  void refusesAFileThatIsNoFont(@TempDir Path folder) throws Exception {
    Path file = Files.writeString(folder.resolve("a.ttf"), "not a font, only a text");

    assertThatThrownBy(() -> Typeface.read(file)).hasMessageContaining("not a usable TrueType");
  }

  @Test
  void knowsWhichFontsTheEngineCannotUse() throws Exception {
    Map<String, Boolean> usable = new HashMap<>();
    for (Path file : Conformance.files("real/studio", ".ttf")) {
      usable.put(file.getFileName().toString(), CharacterTables.usableByEngine(file));
    }

    assertThat(usable)
        .containsEntry("A Damn Mess.ttf", true)
        .containsEntry("THE MINION.ttf", false);
  }

  @Test
  void rasterisesEveryRealFont() throws Exception {
    for (Path file : Conformance.files("real", ".ttf", ".otf")) {
      GlyphAtlas atlas = GlyphAtlas.of(Typeface.read(file), 48, 0, "HELLO");

      assertThat(opaque(atlas.pages().get(0).body())).as(file.toString()).isPositive();
      assertThat(TextLayout.of("HELLO", atlas.font(), 1, TextBox.FITTED).glyphs()).hasSize(5);
    }
  }
}
