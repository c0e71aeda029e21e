package batchscope.scenes.file;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** The most that Batchscope takes from a file. More is refused before it is allocated. */
public final class Limits {
  public static final int NODES = 1_000_000;
  public static final int NESTING = 200;
  public static final int PIXELS_A_SIDE = 16_384;
  public static final int UNPACKED_BYTES = 512 << 20;

  /** The most for all of a scene's images, decoded. */
  public static final long IMAGE_BYTES = 2048L << 20;

  /** The most for all of a scene's render textures. */
  public static final long RENDER_TEXTURE_BYTES = 1024L << 20;

  /** The most that all of a scene's emitters may have alive at once. */
  public static final int PARTICLES = 1_000_000;

  /** The most bones in all of a scene's armatures, with every nested copy counted. */
  public static final int BONES = 100_000;

  private Limits() {}

  /** Reads a whole file, which must be neither empty nor over the limit. */
  public static byte[] read(Path file) throws BadFileException {
    byte[] bytes = readEvenIfEmpty(file);
    if (bytes.length == 0) {
      throw new BadFileException(file, "the file is empty");
    }
    return bytes;
  }

  public static byte[] readEvenIfEmpty(Path file) throws BadFileException {
    try {
      if (Files.isDirectory(file)) {
        throw new BadFileException(file, "this is a folder, not a file");
      }
      requireBytes(file, Files.size(file));
      return Files.readAllBytes(file);
    } catch (IOException e) {
      throw BadFileException.of(file, e);
    }
  }

  /** Drains and closes a decompressing stream over part of {@code file}. */
  public static byte[] unpack(Path file, InputStream unpacking) throws IOException {
    try (unpacking) {
      byte[] bytes = unpacking.readNBytes(UNPACKED_BYTES + 1);
      requireBytes(file, bytes.length);
      return bytes;
    }
  }

  public static void requireBytes(Path file, long bytes) throws BadFileException {
    if (bytes > UNPACKED_BYTES) {
      throw new BadFileException(
          file, "it holds more than the limit of " + (UNPACKED_BYTES >> 20) + " MB unpacked");
    }
  }

  public static void requireImageSize(Path file, long width, long height) throws BadFileException {
    if (width < 1 || height < 1 || width > PIXELS_A_SIDE || height > PIXELS_A_SIDE) {
      throw new BadFileException(
          file, "the image is " + width + "x" + height + "; a side must be 1 to " + PIXELS_A_SIDE);
    }
    requireBytes(file, 4 * width * height);
  }
}
