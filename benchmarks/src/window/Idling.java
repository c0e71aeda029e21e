import batchscope.app.document.Document;
import batchscope.scenes.sample.Sample;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.geometry.Point2D;
import javafx.scene.input.MouseEvent;

/** What the process does while nobody touches the window, after each kind of work. */
final class Idling {
  /** Longer than a message stays, and than any work is put off. */
  private static final int SETTLING_MILLIS = 8000;

  private static final int WATCHED_MILLIS = 5000;

  private final Driver driver;
  private final AtomicInteger pulses = new AtomicInteger();
  private final AtomicInteger pictures = new AtomicInteger();

  Idling(Driver driver) {
    this.driver = driver;
  }

  void measure() throws Exception {
    Driver.run(
        () -> {
          driver.stage.getScene().addPostLayoutPulseListener(pulses::incrementAndGet);
          driver.renderer.shown().subscribe(pictures::incrementAndGet);
        });
    System.out.printf(
        "%nIdle for %d ms%n%-24s %8s %8s %8s%n", WATCHED_MILLIS, "", "CPU ms", "pulses", "pictures");
    watch("with nothing open");

    Document document = driver.open(Sample.DEFAULT.unpack());
    for (int i = 0; i < 10; i++) {
      driver.runToPulse(document.inspection()::nextCommand);
    }
    watch("after stepping");

    driver.runToPulse(() -> driver.press("#tool-move"));
    Point2D from = new Point2D(200, 200);
    driver.runToPulse(
        () -> {
          Driver.mouse(driver.viewport, MouseEvent.MOUSE_PRESSED, from);
          Driver.mouse(driver.viewport, MouseEvent.MOUSE_DRAGGED, from.add(20, 20));
          Driver.mouse(driver.viewport, MouseEvent.MOUSE_RELEASED, from.add(20, 20));
        });
    Driver.await(document.unsaved()::get);
    watch("after editing");

    driver.runToPulse(() -> driver.press("#play"));
    Driver.await(() -> document.viewState().time().get() != null);
    Thread.sleep(1000);
    driver.runToPulse(() -> driver.press("#play"));
    watch("after pausing");
  }

  private void watch(String name) throws InterruptedException {
    Thread.sleep(SETTLING_MILLIS);
    driver.settle();
    pulses.set(0);
    pictures.set(0);
    Duration before = cpu();
    Thread.sleep(WATCHED_MILLIS);
    System.out.printf(
        "%-24s %8d %8d %8d%n", name, cpu().minus(before).toMillis(), pulses.get(), pictures.get());
  }

  private static Duration cpu() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
  }
}
