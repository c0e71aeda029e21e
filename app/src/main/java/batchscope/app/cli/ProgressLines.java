package batchscope.app.cli;

import batchscope.renderer.progress.Progress;
import java.io.PrintWriter;
import java.time.Duration;

/** Says what is going on once a second, so that quick work says nothing. */
final class ProgressLines implements Progress {
  private static final long INTERVAL = Duration.ofSeconds(1).toNanos();

  private final PrintWriter err;
  private long last = System.nanoTime();
  private String shown = "";

  ProgressLines(PrintWriter err) {
    this.err = err;
  }

  @Override
  public synchronized void step(String activity, int done, int total) {
    String line = Progress.describe(activity, done, total);
    if (System.nanoTime() - last >= INTERVAL && !line.equals(shown)) {
      last = System.nanoTime();
      shown = line;
      err.println(line);
      err.flush();
    }
  }
}
