package batchscope.app.editor;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.app.action.Action;
import batchscope.app.settings.Settings;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AidsTest {
  @TempDir Path folder;

  private Aids started() {
    Aids aids = new Aids();
    aids.keepIn(new Settings(folder));
    return aids;
  }

  @Test
  void theNextStartHasThemAsTheyWereLeft() {
    Aids first = started();
    assertThat(first.showsRulers()).isTrue();
    for (String id : List.of("rulers", "snap-grid", "grid")) {
      first.menu().actions().filter(action -> action.id().equals(id)).forEach(Action::run);
    }
    new Settings(folder).set("gridSize", "50");
    Aids next = started();
    assertThat(next.showsRulers()).isFalse();
    assertThat(next.showsGrid()).isFalse();
    assertThat(next.cell()).isEqualTo(50);
  }
}
