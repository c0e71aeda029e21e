import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.function.IntConsumer;

/** Prints what events cost the JavaFX thread, with the styling and layout that follow them. */
final class EventTimer {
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

  long cpu() {
    return ManagementFactory.getThreadMXBean().getThreadCpuTime(javaFx);
  }

  private static long collectionMillis() {
    return ManagementFactory.getGarbageCollectorMXBeans().stream()
        .mapToLong(GarbageCollectorMXBean::getCollectionTime)
        .sum();
  }
}
