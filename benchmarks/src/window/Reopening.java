import batchscope.app.document.Document;
import batchscope.scenes.sample.Sample;
import java.io.IOException;
import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.lwjgl.opengl.GL33C;

/** What is left after a scene has been opened, stepped in and closed, again and again. */
final class Reopening {
  private static final int TIMES = Integer.getInteger("times", 100);
  private static final int REPORT_EVERY = TIMES / 5;

  /** OpenGL cannot list its objects, but drivers number them upwards from 1. */
  private static final int HIGHEST_NAME = 50_000;

  private final Driver driver;
  private final List<WeakReference<?>> closed = new ArrayList<>();

  Reopening(Driver driver) {
    this.driver = driver;
  }

  void measure() throws Exception {
    Path file = Sample.DEFAULT.unpack();
    System.out.printf(
        "%nAfter opening and closing a scene%n%5s %6s %8s %9s %7s %7s %7s %8s %7s %12s %8s%n",
        (Object[])
            "times,kept,heap MB,direct MB,JIT MB,RSS MB,threads,textures,buffers,framebuffers,programs"
                .split(","));
    for (int times = 1; times <= TIMES; times++) {
      openAndClose(file);
      if (times == 1 || times % REPORT_EVERY == 0) {
        report(times);
      }
    }
  }

  private void openAndClose(Path file) throws InterruptedException {
    Document document = driver.open(file);
    driver.runToPulse(document.inspection()::lastCommand);
    closed.add(new WeakReference<>(Driver.ask(document.scene()::get)));
    closed.add(new WeakReference<>(Driver.ask(document.inspection()::frame)));
    driver.runToPulse(() -> driver.workspace.close(document));
  }

  private void report(int times) throws Exception {
    driver.settle();
    double heap = Driver.liveHeap();
    System.out.printf(
        "%5d %6d %8.1f %9.1f %7.1f %7s %7d %8d %7d %12d %8d%n",
        times,
        closed.stream().filter(reference -> reference.get() != null).count(),
        heap,
        ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
                .mapToLong(BufferPoolMXBean::getMemoryUsed)
                .sum()
            / 1e6,
        ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getName().startsWith("Code"))
                .mapToLong(pool -> pool.getUsage().getCommitted())
                .sum()
            / 1e6,
        residentMegabytes(),
        ManagementFactory.getThreadMXBean().getThreadCount(),
        count(GL33C::glIsTexture),
        count(GL33C::glIsBuffer),
        count(GL33C::glIsFramebuffer),
        count(GL33C::glIsProgram));
  }

  private long count(IntPredicate exists) {
    return Driver.ask(
            () ->
                driver.renderer.submit(
                    "count", backend -> IntStream.range(1, HIGHEST_NAME).filter(exists).count()))
        .join();
  }

  /** Only Linux tells. */
  private static String residentMegabytes() throws IOException {
    Path status = Path.of("/proc/self/status");
    return (Files.exists(status) ? Files.readAllLines(status) : List.<String>of())
        .stream()
            .filter(line -> line.startsWith("VmRSS"))
            .map(line -> Long.toString(Long.parseLong(line.replaceAll("\\D", "")) / 1000))
            .findFirst()
            .orElse("?");
  }
}
