package batchscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.renderer.material.Pixels;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class KeyboardTest extends WindowFixture {
  private static final String SCENE =
      """
      {'format': 1, 'size': [60, 40], 'root': {'type': 'Sprite', 'image': 'hero.png'}}
      """;

  @BeforeEach
  void openScene() throws Exception {
    writeImage("hero.png", Pixels.filled(20, 20, 0xff0000ff));
    open(writeScene("a.scene.json", SCENE));
  }

  private boolean isInTheTabsBelow() {
    return stage.getScene().getFocusOwner() != null
        && stage.getScene().getFocusOwner().lookup("#suggestions-tab") != null
        && stage.getScene().getFocusOwner().getScene() != null;
  }

  @Test
  void theFocusStaysInItsPane() throws Exception {
    push(KeyCode.DOWN);
    assertThat(stage.getScene().getFocusOwner()).isSameAs(viewport);

    push(KeyCode.F6).push(KeyCode.F6).push(KeyCode.TAB);
    assertThat(isInTheTabsBelow()).as("a control within them has it").isFalse();
    Path other = writeScene("b.scene.json", SCENE);
    open(other);
    await(this::isInTheTabsBelow, true);
  }

  @Test
  void escapeDismissesNoticesAndTheListOfKeysScrolls() throws Exception {
    interact(() -> workspace.showNote("Exported"));
    interact(() -> workspace.showFailure("Not saved"));
    push(KeyCode.ESCAPE);
    assertThat(workspace.note().get()).isNull();
    assertThat(workspace.failure().get()).isNull();

    push(KeyCode.F1);
    ScrollPane keys = lookup(".dialog-pane .scroll-pane").query();
    await(keys::isFocused, true);
    push(KeyCode.PAGE_DOWN);
    await(() -> keys.getVvalue() > 0, true);
    interact(keys.getScene().getWindow()::hide);
  }

  @Test
  void noTwoCommandsShareAKey() {
    assertThat(
            lookup(".menu-bar").<MenuBar>query().getMenus().stream()
                .flatMap(KeyboardTest::itemsOf)
                .map(MenuItem::getAccelerator)
                .filter(Objects::nonNull))
        .hasSizeGreaterThan(40)
        .doesNotHaveDuplicates();
  }

  private static Stream<MenuItem> itemsOf(MenuItem item) {
    return item instanceof Menu menu
        ? menu.getItems().stream().flatMap(KeyboardTest::itemsOf)
        : Stream.of(item);
  }
}
