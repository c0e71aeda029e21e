package batchscope.app.editor;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.app.action.UiAction;
import batchscope.app.settings.Settings;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GridSettingsTest {
  @TempDir Path folder;

  private GridSettings started() {
    GridSettings gridSettings = new GridSettings();
    gridSettings.keepIn(new Settings(folder));
    return gridSettings;
  }

  @Test
  void theNextStartHasThemAsTheyWereLeft() {
    GridSettings first = started();
    assertThat(first.showsRulers()).isTrue();
    for (String id : List.of("rulers", "snap-grid", "grid")) {
      first.menu().actions().filter(action -> action.id().equals(id)).forEach(UiAction::run);
    }
    new Settings(folder).set("gridSize", "50");
    GridSettings next = started();
    assertThat(next.showsRulers()).isFalse();
    assertThat(next.showsGrid()).isFalse();
    assertThat(next.cell()).isEqualTo(50);
  }
}
