package batchscope.scenes.value;

import java.lang.ref.SoftReference;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A cache of the values that were last used, which also gives way when memory is short. For any
 * thread.
 */
public final class RecentValues<K, V> {
  private final Map<K, SoftReference<V>> values = new LinkedHashMap<>(16, 0.75f, true);
  private final int most;

  public RecentValues(int most) {
    this.most = most;
  }

  public synchronized @Nullable V get(K key) {
    SoftReference<V> kept = values.get(key);
    return kept == null ? null : kept.get();
  }

  public synchronized void put(K key, V value) {
    values.put(key, new SoftReference<>(value));
    if (values.size() > most) {
      values.remove(values.keySet().iterator().next());
    }
  }
}
