import static javafx.scene.input.MouseEvent.MOUSE_DRAGGED;
import static javafx.scene.input.MouseEvent.MOUSE_PRESSED;
import static javafx.scene.input.MouseEvent.MOUSE_RELEASED;

import batchscope.app.document.Document;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.StringJoiner;
import java.util.concurrent.CompletableFuture;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.skin.VirtualFlow;

/** What each kind of event costs the JavaFX thread in a scene of 100,000 sprites. */
final class LargeScene {
  private static final int SPRITES = 100_000;
  private static final int EVENTS = 20;

  private final Driver driver;
  private final EventTimer timer;

  LargeScene(Driver driver) {
    this.driver = driver;
    timer = new EventTimer(driver);
  }

  void measure(int textures) throws Exception {
    Path file = write(textures);
    long before = timer.cpu();
    Document document = driver.open(file);
    System.out.printf(
        "%n%,d sprites in %,d batches: ms of the JavaFX thread's CPU%n%-24s %8s %8s %8s%n",
        SPRITES, document.inspection().frame().drawCount(), "", "median", "worst", "mean GC");
    System.out.printf("%-24s %8.1f%n", "open, in all its turns", (timer.cpu() - before) / 1e6);
    driver.settle();

    // With the render thread held, an event that waited for OpenGL would never end.
    CompletableFuture<Boolean> held = new CompletableFuture<>();
    Driver.run(() -> driver.renderer.submit("hold", backend -> held.join()));
    scroll("scroll the tree", "#scene-tree");
    scroll("scroll the frame list", "#frame-rows");
    timer.time("step", EVENTS, i -> document.inspection().nextCommand());
    scrub();
    drag(document);
    held.complete(true);
    driver.settle();
    System.out.printf("%-24s %8.0f MB%n", "live heap", Driver.liveHeap());
    Driver.run(driver.workspace::closeAll);
  }

  private void scroll(String name, String list) {
    VirtualFlow<?> rows = (VirtualFlow<?>) Driver.ask(() -> driver.find(list + " .virtual-flow"));
    timer.time(name, EVENTS, i -> rows.setPosition((i + 1.0) / EVENTS));
  }

  private void scrub() {
    Node bar = Driver.ask(() -> driver.find("#scrubber"));
    double stride = Driver.ask(bar::getLayoutBounds).getWidth() / EVENTS;
    timer.time(
        "drag the scrubber",
        EVENTS,
        i -> Driver.mouse(bar, MOUSE_DRAGGED, new Point2D(stride * (EVENTS - i - 1), 5)));
  }

  private void drag(Document document) throws InterruptedException {
    Node viewport = driver.viewport;
    driver.runToPulse(() -> driver.press("#tool-move"));
    Point2D from = Driver.ask(() -> driver.viewport.view().toViewport(300, 300));
    timer.time("press on a node", 1, i -> Driver.mouse(viewport, MOUSE_PRESSED, from));
    timer.time("begin to drag it", 1, i -> Driver.mouse(viewport, MOUSE_DRAGGED, from.add(5, 0)));
    timer.time(
        "drag the node", EVENTS, i -> Driver.mouse(viewport, MOUSE_DRAGGED, from.add(9 + i, i)));
    timer.time("drop it", 1, i -> Driver.mouse(viewport, MOUSE_RELEASED, from.add(40, 20)));
    if (!Driver.ask(document.unsaved()::get)) {
      throw new IllegalStateException("the drag moved nothing");
    }
    System.out.printf("%-24s %17.1f%n", "what follows, autosave", timer.longestHold(() -> {}));
    driver.runToPulse(() -> driver.press("#tool-inspect"));
  }

  private Path write(int textures) throws IOException {
    for (int i = 0; i < textures; i++) {
      Files.write(
          driver.folder.resolve(i + ".png"), Files.readAllBytes(Path.of("app/launch/dot.png")));
    }
    Random random = new Random(1);
    StringJoiner sprites = new StringJoiner(",\n");
    for (int i = 0; i < SPRITES; i++) {
      sprites.add(
          "{\"type\": \"Sprite\", \"name\": \"s%d\", \"image\": \"%d.png\", \"position\": [%d, %d]}"
              .formatted(i, i % textures, 10 + random.nextInt(1260), 10 + random.nextInt(700)));
    }
    return Files.writeString(
        driver.folder.resolve(textures + ".scene.json"),
        "{\"format\": 1, \"size\": [1280, 720], \"root\": {\"type\": \"Node\", \"children\": [%s]}}"
            .formatted(sprites));
  }
}
