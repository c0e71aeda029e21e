package batchscope.scenes.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AssetPathTest {
  @ParameterizedTest
  @CsvSource({
    "art\\a.png, art/a.png, true",
    "./art//x/../a.png, art/a.png, true",
    "..a/b.png, ..a/b.png, true",
    "art/../../a.png, ../a.png, false",
    "../../a.png, ../../a.png, false",
    "C:\\art\\a.png, C:/art/a.png, false",
    "\\\\server\\a.png, //server/a.png, false",
    "/a.png, /a.png, false"
  })
  void hasOneSpellingAndKnowsWhetherItLeavesTheFolder(
      String spelling, String text, boolean inside) {
    assertThat(new AssetPath(spelling).text()).isEqualTo(text);
    assertThat(new AssetPath(spelling).isInside()).isEqualTo(inside);
  }

  @Test
  void aNetworkShareLeadsNowhere() {
    assertThat(new AssetPath("//server/a.png").in(Path.of("res"))).isNull();
  }
}
