package batchscope.scenes.asset;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.FileTrees;
import batchscope.scenes.image.Image;
import batchscope.scenes.image.ImageFiles;
import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Decodes each version of a file once, while memory lasts. For any thread. */
public final class DecodedImages {
  private record Kept(String stamp, SoftReference<Image> image) {}

  private final Map<Path, Kept> images = new ConcurrentHashMap<>();

  Image read(Path file) throws BadFileException {
    String stamp = FileTrees.stamp(file);
    Kept kept = images.get(file);
    Image image = kept != null && kept.stamp.equals(stamp) ? kept.image.get() : null;
    if (image == null) {
      image = ImageFiles.read(file);
      images.put(file, new Kept(stamp, new SoftReference<>(image)));
    }
    return image;
  }

  /** Decodes those of the files that are images now, so that whoever needs them does not wait. */
  public void prepare(List<Path> files) {
    for (Path file : files) {
      try {
        read(file);
      } catch (BadFileException e) {
        // It is of another kind, or is reported by the node that asks for it.
      }
    }
  }
}
