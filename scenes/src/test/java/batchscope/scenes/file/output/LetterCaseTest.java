package batchscope.scenes.file.output;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.scenes.file.AssetPath;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LetterCaseTest {
  @Test
  void aClashIsNamedOnceAtTheFolderOrFileThatHasIt() {
    List<AssetPath> paths =
        Stream.of("ui/a.png", "UI/a.png", "UI/b.png", "fx/Dot.png", "fx/dot.png", "fx/other.png")
            .map(AssetPath::new)
            .toList();

    assertThat(LetterCase.clashesIn(paths))
        .containsExactly("fx/Dot.png and fx/dot.png", "UI and ui");
  }

  @Test
  void anEntryIsMisspelledOnlyByItsCase() {
    assertThat(LetterCase.otherSpelling("ui", List.of("fx", "UI"))).contains("UI");
    assertThat(LetterCase.otherSpelling("ui", List.of("UI", "ui"))).isEmpty();
    assertThat(LetterCase.otherSpelling("\u00e9", List.of("e\u0301"))).isEmpty();
  }
}
