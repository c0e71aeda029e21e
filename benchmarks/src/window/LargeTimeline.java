import static javafx.scene.input.MouseEvent.MOUSE_DRAGGED;
import static javafx.scene.input.MouseEvent.MOUSE_PRESSED;
import static javafx.scene.input.MouseEvent.MOUSE_RELEASED;

import batchscope.app.document.Document;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.StringJoiner;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollBar;

/** What each kind of event costs the JavaFX thread in a dope sheet of 10,000 keys. */
final class LargeTimeline {
  private static final int NODES = 100;
  private static final int KEYS_A_TRACK = 50;
  private static final int EVENTS = 60;

  /** The first key of the first track, and a place beside it that has none. */
  private static final Point2D KEY = new Point2D(208, 94);

  private static final Point2D BESIDE = new Point2D(194, 70);

  private final Driver driver;
  private final EventTimer timer;

  LargeTimeline(Driver driver) {
    this.driver = driver;
    timer = new EventTimer(driver);
  }

  void measure() throws Exception {
    Document document = driver.open(write());
    driver.runToPulse(() -> driver.press("#animate-mode"));
    driver.settle();
    System.out.printf(
        "%n%,d keys: ms of the JavaFX thread's CPU%n%-24s %8s %8s %8s%n",
        NODES * 2 * KEYS_A_TRACK, "", "median", "worst", "mean GC");
    Node sheet = Driver.ask(() -> driver.find("#dope-sheet Canvas"));
    ScrollBar rows = (ScrollBar) Driver.ask(() -> driver.find("#dope-sheet .scroll-bar:vertical"));
    timer.time("scroll", EVENTS, i -> rows.setValue(rows.getMax() * (EVENTS - 1 - i) / EVENTS));
    drag("scrub", sheet, new Point2D(208, 10));
    drag("drag one key", sheet, KEY);
    requireStep(document, "Move Key");
    driver.runToPulse(document.history()::undo);

    driver.runToPulse(() -> Driver.mouse(sheet, MOUSE_PRESSED, BESIDE));
    driver.runToPulse(() -> Driver.mouse(sheet, MOUSE_RELEASED, BESIDE.add(5000, 50_000)));
    drag("drag " + Driver.ask(((Label) driver.find("#key-summary"))::getText), sheet, KEY);
    requireStep(document, "Move 10,000 Keys");
  }

  private void drag(String name, Node sheet, Point2D from) {
    driver.runToPulse(() -> Driver.mouse(sheet, MOUSE_PRESSED, from));
    timer.time(name, EVENTS, i -> Driver.mouse(sheet, MOUSE_DRAGGED, from.add(5 + 5 * i, 0)));
    timer.time("  let go", 1, i -> Driver.mouse(sheet, MOUSE_RELEASED, from.add(5 * EVENTS, 0)));
  }

  private static void requireStep(Document document, String name) {
    String made = Driver.ask(document.history()::undoName).orElse("nothing");
    if (!made.equals(name)) {
      throw new IllegalStateException("the drag was to be " + name + ", and was " + made);
    }
  }

  private Path write() throws IOException {
    Files.copy(Path.of("app/launch/dot.png"), driver.folder.resolve("dot.png"));
    StringJoiner sprites = new StringJoiner(",\n");
    StringJoiner tracks = new StringJoiner(",\n");
    for (int id = 2; id < 2 + NODES; id++) {
      StringJoiner places = new StringJoiner(", ");
      StringJoiner fades = new StringJoiner(", ");
      for (int key = 0; key < KEYS_A_TRACK; key++) {
        places.add("{'frame': %d, 'value': [%d, %d]}".formatted(4 * key, 20 * key, 6 * id));
        fades.add("{'frame': %d, 'value': %d}".formatted(4 * key, 255 - key));
      }
      sprites.add("{'type': 'Sprite', 'id': %d, 'image': 'dot.png'}".formatted(id));
      tracks.add("{'node': %d, 'position': [%s], 'opacity': [%s]}".formatted(id, places, fades));
    }
    String scene =
        """
        {'format': 1, 'size': [1280, 720], 'timeline': {'duration': 200, 'tracks': [%s]},
         'root': {'type': 'Node', 'id': 1, 'children': [%s]}}
        """;
    return Files.writeString(
        driver.folder.resolve("keys.scene.json"),
        scene.formatted(tracks, sprites).replace('\'', '"'));
  }
}
