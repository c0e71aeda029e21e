import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.function.IntConsumer;
import javafx.application.Platform;

/** Prints what events cost the JavaFX thread, with the styling and layout that follow them. */
final class EventTimer {
  /** These outlast the pause before an autosave. */
  private static final int QUIET_TURNS = 450;

  /** Asked for at once, since two questions would count two holds as one. */
  private record Turn(long cpu, boolean busy) {}

  private final Driver driver;
  private final long javaFx = Driver.ask(() -> Thread.currentThread().getId());

  EventTimer(Driver driver) {
    this.driver = driver;
  }

  void time(String name, int events, IntConsumer event) {
    double[] millis = new double[events];
    long collecting = collectionMillis();
    for (int i = 0; i < events; i++) {
      int turn = i;
      long before = cpu();
      driver.runToPulse(() -> event.accept(turn));
      millis[i] = (cpu() - before) / 1e6;
    }
    Arrays.sort(millis);
    System.out.printf(
        "%-24s %8.1f %8.1f %8.1f%n",
        name,
        millis[events / 2],
        millis[events - 1],
        (collectionMillis() - collecting) / (double) events);
  }

  /**
   * The most milliseconds without a turn for other events, in an action and all that it sets off.
   */
  double longestHold(Runnable action) throws InterruptedException {
    long longest = 0;
    long before = cpu();
    Platform.runLater(action);
    for (int quietTurns = 0; quietTurns < QUIET_TURNS; quietTurns++) {
      Turn turn = Driver.ask(() -> new Turn(cpu(), driver.isBusy()));
      longest = Math.max(longest, turn.cpu - before);
      if (turn.busy) {
        quietTurns = 0;
      }
      before = turn.cpu;
      Thread.sleep(5);
    }
    return longest / 1e6;
  }

  long cpu() {
    return ManagementFactory.getThreadMXBean().getThreadCpuTime(javaFx);
  }

  private static long collectionMillis() {
    return ManagementFactory.getGarbageCollectorMXBeans().stream()
        .mapToLong(GarbageCollectorMXBean::getCollectionTime)
        .sum();
  }
}
