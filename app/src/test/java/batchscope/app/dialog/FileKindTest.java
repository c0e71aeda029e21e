package batchscope.app.dialog;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class FileKindTest {
  private static final FileKind JSON = FileKind.of("Scene", ".scene.json");
  private static final FileKind CSD = FileKind.of("Studio", ".csd");

  private static String complete(FileKind chosen, String typed) {
    return chosen.complete(Path.of(typed), Path.of("a.scene.json"), List.of(JSON, CSD)).toString();
  }

  @Test
  void theChosenKindSuppliesTheSuffixUnlessAnotherWasTyped() {
    assertThat(complete(JSON, "menu.v2")).isEqualTo("menu.v2.scene.json");
    assertThat(complete(JSON, "menu.json")).isEqualTo("menu.scene.json");
    assertThat(complete(CSD, "menu.json")).isEqualTo("menu.csd");
    assertThat(complete(CSD, "menu.scene.json")).isEqualTo("menu.csd");
    assertThat(complete(JSON, "menu.CSD")).isEqualTo("menu.CSD");
  }
}
