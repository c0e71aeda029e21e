package batchscope.scenes.asset;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.image.Image;
import batchscope.scenes.image.ImageFiles;
import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Decodes each file once, while memory lasts. It never looks whether a file has changed. */
public final class DecodedImages {
  private final Map<Path, SoftReference<Image>> images = new HashMap<>();

  Image read(Path file) throws BadFileException {
    SoftReference<Image> kept = images.get(file);
    Image image = kept == null ? null : kept.get();
    if (image == null) {
      image = ImageFiles.read(file);
      images.put(file, new SoftReference<>(image));
    }
    return image;
  }
}
