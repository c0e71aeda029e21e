package batchscope.scenes.asset.font;

import static batchscope.scenes.asset.font.HorizontalAlignment.LEFT;
import static batchscope.scenes.asset.font.HorizontalAlignment.RIGHT;
import static batchscope.scenes.asset.font.VerticalAlignment.BOTTOM;
import static batchscope.scenes.asset.font.VerticalAlignment.TOP;
import static org.assertj.core.api.Assertions.assertThat;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.value.Rect;
import batchscope.scenes.value.Vec2;
import java.util.List;
import org.junit.jupiter.api.Test;

class TextLayoutTest {
  private final BitmapFont font;

  TextLayoutTest() throws BadFileException {
    font = TestFonts.parse(TestFonts.TEXT);
  }

  private TextLayout layout(String text, TextBox box) {
    return TextLayout.of(text, font, 1, box);
  }

  private static List<String> corners(TextLayout layout) {
    return layout.glyphs().stream()
        .map(glyph -> (int) glyph.target().x() + "," + (int) glyph.target().y())
        .toList();
  }

  @Test
  void fitsItsLinesAndGivesSpacesNoQuad() {
    TextLayout layout = layout("A A\r\nA", TextBox.FITTED);

    assertThat(layout.size()).isEqualTo(new Vec2(25, 24));
    assertThat(corners(layout)).containsExactly("1,13", "16,13", "1,1");
    assertThat(layout.lacking()).isEmpty();
  }

  @Test
  void alignsEachLineInTheBox() {
    assertThat(corners(layout("AA\nA", new TextBox(50, 40, RIGHT, BOTTOM))))
        .containsExactly("31,13", "41,13", "41,1");
    TextBox centred = new TextBox(50, 40, HorizontalAlignment.CENTER, VerticalAlignment.CENTER);
    assertThat(corners(layout("A", centred))).containsExactly("21,15");
  }

  @Test
  void kernsOneGlyphEarly() {
    assertThat(corners(layout("VAV", TextBox.FITTED))).containsExactly("1,1", "8,1", "18,1");
    assertThat(corners(layout("AV", TextBox.FITTED))).containsExactly("1,1", "11,1");
    assertThat(font.firstMiskernedPair("VAV")).hasValue(new BitmapFont.Pair('A', 'V'));
    assertThat(font.firstMiskernedPair("VVA A")).isEmpty();
  }

  @Test
  void wrapsWholeWordsWithoutCountingTheSpaceAtTheBreak() {
    assertThat(corners(layout("A AA", new TextBox(30, 0, RIGHT, TOP))))
        .containsExactly("21,13", "11,1", "21,1");
  }

  @Test
  void breaksChineseAnywhereAndLongWordsWhereTheyFillALine() {
    TextBox box = new TextBox(25, 0, LEFT, TOP);
    assertThat(corners(layout("A汉汉", box))).containsExactly("1,13", "9,13", "-1,1");
    assertThat(corners(layout("AAA", box))).containsExactly("1,13", "11,13", "1,1");
  }

  @Test
  void aNoBreakSpaceHoldsWordsTogether() {
    assertThat(corners(layout("A A\u00a0A", new TextBox(30, 0, LEFT, TOP))))
        .containsExactly("1,13", "1,1", "16,1");
  }

  @Test
  void aFixedHeightCutsGlyphsOff() {
    assertThat(layout("A\nA\nA", new TextBox(0, 17, LEFT, TOP)).glyphs())
        .extracting(TextLayout.Placed::source)
        .containsExactly(new Rect(0, 0, 8, 10), new Rect(0, 0, 8, 4));
    assertThat(layout("A\nA\nA", new TextBox(0, 17, LEFT, BOTTOM)).glyphs())
        .extracting(TextLayout.Placed::source)
        .containsExactly(new Rect(0, 6, 8, 4), new Rect(0, 0, 8, 10));
  }

  @Test
  void skipsAndListsWhatTheFontLacks() {
    TextLayout layout = layout("AzzA😀", TextBox.FITTED);

    assertThat(corners(layout)).containsExactly("1,1", "11,1");
    assertThat(layout.lacking()).containsExactly((int) 'z', 0x1f600);
  }

  @Test
  void scalesGlyphsAndLines() {
    TextLayout layout = TextLayout.of("A", font, 2, TextBox.FITTED);

    assertThat(layout.size()).isEqualTo(new Vec2(20, 24));
    assertThat(layout.glyphs().get(0).target()).isEqualTo(new Rect(2, 2, 16, 20));
  }

  @Test
  void stopsAtTheEnginesLongestText() {
    assertThat(layout("A".repeat(20_000), TextBox.FITTED).glyphs()).hasSize(TextLayout.MAX_LENGTH);
  }

  @Test
  void aCharMapCountsCellsRowByRow() {
    TextLayout layout = TextLayout.of("045/", new CharMap(35, 20, 10, 10, '0'), 1, TextBox.FITTED);

    assertThat(layout.glyphs())
        .extracting(TextLayout.Placed::source)
        .containsExactly(
            new Rect(0, 0, 10, 10), new Rect(10, 10, 10, 10), new Rect(20, 10, 10, 10));
    assertThat(layout.lacking()).containsExactly((int) '/');
  }
}
