package batchscope.renderer.gl;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** The GL objects of one kind, each made when its CPU-side value is first used. */
final class UploadCache<K, V> {
  private final Function<K, V> create;
  private final Consumer<V> delete;
  private final IdentityHashMap<K, Entry<K, V>> byValue = new IdentityHashMap<>();

  /** The same entries, for a sweep that needs no iterator. */
  private final List<Entry<K, V>> entries = new ArrayList<>();

  private static final class Entry<K, V> {
    final K value;
    final V uploaded;
    int idleFrames;

    Entry(K value, V uploaded) {
      this.value = value;
      this.uploaded = uploaded;
    }
  }

  UploadCache(Function<K, V> create, Consumer<V> delete) {
    this.create = create;
    this.delete = delete;
  }

  V get(K value) {
    Entry<K, V> entry = byValue.get(value);
    if (entry == null) {
      entry = new Entry<>(value, create.apply(value));
      byValue.put(value, entry);
      entries.add(entry);
    }
    entry.idleFrames = 0;
    return entry.uploaded;
  }

  boolean holds(K value) {
    return byValue.containsKey(value);
  }

  /** Ages every entry by {@code frames}, and deletes those then idle for more than {@code most}. */
  void sweep(int frames, int most) {
    for (int i = entries.size() - 1; i >= 0; i--) {
      Entry<K, V> entry = entries.get(i);
      entry.idleFrames += frames;
      if (entry.idleFrames > most) {
        delete.accept(entry.uploaded);
        byValue.remove(entry.value);
        entries.set(i, entries.get(entries.size() - 1));
        entries.remove(entries.size() - 1);
      }
    }
  }

  /** Counts as a use of {@code value}, if it has been uploaded. */
  void touch(K value) {
    if (holds(value)) {
      get(value);
    }
  }
}
