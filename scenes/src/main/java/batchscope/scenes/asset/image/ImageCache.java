package batchscope.scenes.asset.image;

import java.nio.ByteBuffer;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The images that were last decoded, by the bytes of their files, so none can be stale. Reading a
 * file costs a fraction of inflating it, and a saved, published or optimised scene names the same
 * pictures under other paths. For any thread.
 */
final class ImageCache {
  private final Map<ByteBuffer, Image> images = new LinkedHashMap<>(16, 0.75f, true);
  private long spareBytes;

  ImageCache(long mostBytes) {
    spareBytes = mostBytes;
  }

  synchronized @Nullable Image get(byte[] file) {
    return images.get(ByteBuffer.wrap(file));
  }

  /** Takes {@code file} over: the caller must not change it afterwards. */
  synchronized void put(byte[] file, Image image) {
    ByteBuffer key = ByteBuffer.wrap(file);
    if (images.putIfAbsent(key, image) == null) {
      spareBytes -= cost(key, image);
    }
    Iterator<Map.Entry<ByteBuffer, Image>> oldestFirst = images.entrySet().iterator();
    while (spareBytes < 0) {
      Map.Entry<ByteBuffer, Image> oldest = oldestFirst.next();
      spareBytes += cost(oldest.getKey(), oldest.getValue());
      oldestFirst.remove();
    }
  }

  private static long cost(ByteBuffer file, Image image) {
    return (long) file.capacity() + image.pixels().bytes().capacity();
  }
}
