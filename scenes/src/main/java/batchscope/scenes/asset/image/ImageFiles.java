package batchscope.scenes.asset.image;

import batchscope.renderer.material.Pixels;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Limits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Optional;
import java.util.zip.Deflater;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;

/** Reads images, knowing their format by content and never by name, and writes PNGs. */
public final class ImageFiles {
  private static final String OUT_OF_MEMORY = "there is not enough memory to decode the image";

  private static final long CACHED_BYTES =
      Math.min(256 << 20, Runtime.getRuntime().maxMemory() / 16);
  private static final ImageCache AS_LOADED = new ImageCache(CACHED_BYTES);
  private static final ImageCache STRAIGHT = new ImageCache(CACHED_BYTES);

  private ImageFiles() {}

  public static Image read(Path file) throws BadFileException {
    return decoded(file, open(file));
  }

  /** As {@link #read}, but the texels may be {@linkplain Pixels#deferred deferred}. */
  public static Image open(Path file) throws BadFileException {
    return cached(file, true);
  }

  private static Image cached(Path file, boolean premultiplyPng) throws BadFileException {
    ImageCache cache = premultiplyPng ? AS_LOADED : STRAIGHT;
    byte[] bytes = Limits.read(file);
    Image image = cache.get(bytes);
    if (image == null) {
      image = parse(file, bytes, premultiplyPng);
      cache.put(bytes, image);
    }
    return image;
  }

  /** Whether a file is in a format that the GPU takes as it is, such as PVR or PKM. */
  public static boolean isGpuFormat(Path file) throws BadFileException {
    return GpuFormats.decode(file, ImageCompression.unwrap(file, Limits.read(file))) != null;
  }

  /** Decodes a file into the cache if it is an image, so that whoever needs it does not wait. */
  public static void preload(Path file) {
    try {
      read(file);
    } catch (BadFileException e) {
      // It is of another kind, or is reported by the node that asks for it.
    }
  }

  /** The memory that an image takes once it is decoded, from its header where that tells. */
  public static long decodedBytes(Path file) throws BadFileException {
    try (ImageInputStream in = new FileImageInputStream(file.toFile())) {
      // Starting ImageIO takes longer than opening a small scene.
      byte[] header = new byte[Png.HEADER_BYTES];
      if (in.read(header) == header.length && Png.hasHeader(header)) {
        Png.Dimensions size = Png.dimensions(file, header);
        return 4L * size.width() * size.height();
      }
      in.seek(0);
      Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
      if (!readers.hasNext()) {
        return open(file).pixels().byteCount();
      }
      ImageReader reader = readers.next();
      reader.setInput(in, true, true);
      Limits.requireImageSize(file, reader.getWidth(0), reader.getHeight(0));
      return 4L * reader.getWidth(0) * reader.getHeight(0);
    } catch (IOException | RuntimeException e) {
      // Decoders meet damaged data with all kinds of unchecked exceptions.
      throw new BadFileException(file, "the image is damaged or too large");
    }
  }

  /** Decodes {@code bytes}, which may be wrapped in CCZ, gzip or zlib; errors name {@code file}. */
  public static Image decode(Path file, byte[] bytes) throws BadFileException {
    return decoded(file, parse(file, bytes, true));
  }

  /**
   * The image with straight alpha, for writing into another. A PNG gives its own samples. An image
   * that counts as premultiplied gives colours that a PNG's loading turns back into its texels.
   */
  public static Pixels readStraight(Path file) throws BadFileException {
    Image image = decoded(file, cached(file, false));
    if (image.unsupportedFormat() != null) {
      throw new BadFileException(file, image.unsupportedFormat() + " images are not decoded");
    }
    return image.premultiplied() ? straightened(image.pixels()) : image.pixels();
  }

  /** The colours that loading a PNG multiplies back into exactly these texels. */
  public static Pixels straightened(Pixels premultiplied) {
    return Texels.mapColor(
        premultiplied, (color, alpha) -> Math.min(255, (color * 256 + alpha) / (alpha + 1)));
  }

  /** An RGBA PNG of exactly these bytes. Equal pixels give equal files. */
  public static byte[] png(Pixels pixels) {
    return Png.encode(pixels, Deflater.DEFAULT_COMPRESSION);
  }

  /** As {@link #png}, but larger and three times as fast, for a picture that no game will ship. */
  public static byte[] quickPng(Pixels pixels) {
    return Png.encode(pixels, Deflater.BEST_SPEED);
  }

  private static Image decoded(Path file, Image image) throws BadFileException {
    Optional<String> error;
    try {
      error = image.pixels().decode();
    } catch (OutOfMemoryError e) {
      error = Optional.of(OUT_OF_MEMORY);
    }
    if (error.isPresent()) {
      throw new BadFileException(file, error.get());
    }
    return image;
  }

  private static Image parse(Path file, byte[] bytes, boolean premultiplyPng)
      throws BadFileException {
    try {
      return decodeBare(file, ImageCompression.unwrap(file, bytes), premultiplyPng);
    } catch (OutOfMemoryError e) {
      // One large array failed, so the heap is as it was and the rest of the scene can still load.
      throw new BadFileException(file, OUT_OF_MEMORY);
    }
  }

  private static Image decodeBare(Path file, byte[] bytes, boolean premultiplyPng)
      throws BadFileException {
    if (FileSignature.at(bytes, 0, "\u0089PNG")) {
      return Png.decode(file, bytes, premultiplyPng);
    }
    if (FileSignature.at(bytes, 0, "\u00ff\u00d8")) {
      return RasterFormats.jpeg(file, bytes);
    }
    if (FileSignature.at(bytes, 0, "II*\0") || FileSignature.at(bytes, 0, "MM\0*")) {
      return RasterFormats.tiff(file, bytes);
    }
    if (FileSignature.at(bytes, 0, "RIFF") && FileSignature.at(bytes, 8, "WEBP")) {
      return RasterFormats.webp(file, bytes);
    }
    Image texture = GpuFormats.decode(file, bytes);
    if (texture == null) {
      throw new BadFileException(file, "this is not a PNG, JPEG, WebP, TIFF, PVR or PKM image");
    }
    return texture;
  }
}
