package batchscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.app.document.Document;
import batchscope.renderer.material.Pixels;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.GL33C;

/** The window does no work, and keeps nothing, that it need not. */
// JavaFX has one pulse for all windows, so this runs before another test can leave one behind.
@Order(1)
class LeakAndIdleTest extends WindowFixture {
  private Path scene(String name) throws Exception {
    writeImage("red.png", Pixels.filled(20, 20, 0xff0000ff));
    return writeScene(
        name + ".scene.json",
        """
        {'format': 1, 'size': [120, 80], 'root': {'type': 'Node', 'children': [
          {'type': 'Sprite', 'image': 'red.png', 'position': [20, 60]},
          {'type': 'Sprite', 'image': 'red.png', 'position': [90, 20]}]}}
        """);
  }

  private long count(IntPredicate isObject) throws Exception {
    return renderer.submit("count", gl -> IntStream.range(1, 500).filter(isObject).count()).get();
  }

  private List<Long> glObjects() throws Exception {
    return List.of(
        count(GL33C::glIsTexture),
        count(GL33C::glIsBuffer),
        count(GL33C::glIsFramebuffer),
        count(GL33C::glIsProgram));
  }

  private void awaitCollected(List<WeakReference<Object>> references) throws Exception {
    await(
        () -> {
          System.gc();
          return references.stream()
              .map(WeakReference::get)
              .filter(Objects::nonNull)
              .map(Object::toString)
              .toList();
        },
        List.of());
  }

  private List<WeakReference<Object>> openStepAndClose() throws Exception {
    Document document = open(scene("two"));
    interact(document.inspection()::lastCommand);
    List<WeakReference<Object>> parts =
        Stream.<Object>of(document, document.scene().get(), document.inspection().frame())
            .map(WeakReference::new)
            .toList();
    interact(() -> workspace.close(document));
    await(viewport::isUpToDate, true);
    return parts;
  }

  @Test
  void aClosedDocumentLeavesNothingBehind() throws Exception {
    openStepAndClose();
    List<Long> afterOne = glObjects();
    List<WeakReference<Object>> parts = openStepAndClose();

    assertThat(glObjects()).isEqualTo(afterOne);
    awaitCollected(parts);
  }

  @Test
  void aDocumentDoesNotKeepThePanesThatShowedIt() throws Exception {
    Document first = open(scene("first"));
    WeakReference<Object> tree = new WeakReference<>(lookup("#scene-tree").query());
    open(scene("second"));
    interact(() -> workspace.select(first));

    awaitCollected(List.of(tree));
  }

  @Test
  void aDragNeedsNoOpenGlAndLeavesSlowWorkToItsEnd() throws Exception {
    Document document = open(scene("two"));
    clickOn("#tool-select");
    CompletableFuture<Boolean> held = new CompletableFuture<>();
    interact(() -> assertThat(renderer.submit("hold", gl -> held.join())).isNotDone());

    drag(onScreen(20, 60)).moveTo(onScreen(50, 40));
    await(document.inspection()::isPassing, true);
    drop();
    await(document.inspection()::isPassing, false);
    assertThat(document.unsaved().get()).isTrue();
    held.complete(true);
  }

  @Test
  void leftAloneItComesToRest() throws Exception {
    open(scene("two"));
    // Enter hands the keyboard from the field to the dope sheet.
    push(KeyCode.F9).clickOn("#playhead-frame").write("3");
    push(KeyCode.ENTER).push(KeyCode.F7);
    AtomicInteger work = new AtomicInteger();
    interact(
        () -> {
          stage.getScene().addPostLayoutPulseListener(work::incrementAndGet);
          renderer.shown().subscribe(work::incrementAndGet);
        });
    push(KeyCode.RIGHT);
    await(() -> work.get() > 0, true);

    // Delayed work ends at some time, but an animation or a poll leaves no quiet second at all.
    for (int second = 0; second < 30 && work.getAndSet(0) > 0; second++) {
      Thread.sleep(1000);
      if (work.get() == 0) {
        return;
      }
    }
    throw new AssertionError("the window keeps drawing");
  }
}
