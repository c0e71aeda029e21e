package batchscope.scenes.asset.image;

import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * The images that were last decoded, by the bytes of their files, so none can be stale. Reading a
 * file costs a fraction of inflating it, and a saved, published or optimised scene names the same
 * pictures under other paths. For any thread.
 */
final class ImageCache {
  private final Map<Content, Image> images = new LinkedHashMap<>(16, 0.75f, true);
  private long spareBytes;

  /** A file's bytes as a key. A ByteBuffer's own hash code would take longer than reading them. */
  private static final class Content {
    final byte[] bytes;

    Content(byte[] bytes) {
      this.bytes = bytes;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Content that && Arrays.equals(bytes, that.bytes);
    }

    @Override
    public int hashCode() {
      CRC32 checksum = new CRC32();
      checksum.update(bytes);
      return (int) checksum.getValue();
    }
  }

  ImageCache(long mostBytes) {
    spareBytes = mostBytes;
  }

  synchronized @Nullable Image get(byte[] file) {
    return images.get(new Content(file));
  }

  /** Takes {@code file} over: the caller must not change it afterwards. */
  synchronized void put(byte[] file, Image image) {
    Content key = new Content(file);
    if (images.putIfAbsent(key, image) == null) {
      spareBytes -= cost(key, image);
    }
    Iterator<Map.Entry<Content, Image>> oldestFirst = images.entrySet().iterator();
    while (spareBytes < 0) {
      Map.Entry<Content, Image> oldest = oldestFirst.next();
      spareBytes += cost(oldest.getKey(), oldest.getValue());
      oldestFirst.remove();
    }
  }

  private static long cost(Content file, Image image) {
    return file.bytes.length + image.pixels().byteCount();
  }
}
