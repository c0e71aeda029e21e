package batchscope.app.viewport;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A queue in which a new job takes the place of a waiting one with the same tag. */
final class CoalescingQueue<T> {
  private final Map<String, T> waiting = new LinkedHashMap<>();

  /** Returns the job that was replaced. */
  synchronized @Nullable T put(String tag, T job) {
    notifyAll();
    return waiting.put(tag, job);
  }

  synchronized T take() throws InterruptedException {
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
    while (waiting.isEmpty()) {
      wait();
    }
    Iterator<T> jobs = waiting.values().iterator();
    T oldest = jobs.next();
    jobs.remove();
    return oldest;
  }
}
