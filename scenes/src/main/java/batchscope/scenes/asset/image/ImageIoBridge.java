package batchscope.scenes.asset.image;

import batchscope.renderer.material.Pixels;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Limits;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.awt.image.PixelInterleavedSampleModel;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** The bridge to ImageIO. It takes samples as they are stored: the engine manages no colour. */
final class ImageIoBridge {
  private ImageIoBridge() {}

  /** Decodes in memory, once the header has shown the size to be within the limits. */
  static BufferedImage decode(Path file, byte[] bytes, String format) throws BadFileException {
    ImageReader reader = ImageIO.getImageReadersByFormatName(format).next();
    try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
      reader.setInput(in, true, true);
      Limits.requireImageSize(file, reader.getWidth(0), reader.getHeight(0));
      ImageReadParam param = reader.getDefaultReadParam();
      if (format.equals("TIFF")
          || (format.equals("PNG") && reader.getRawImageType(0).getNumBands() == 4)) {
        // The default type reorders a PNG's samples, and forgets whether a TIFF's alpha is already
        // multiplied in.
        param.setDestinationType(reader.getRawImageType(0));
      }
      return reader.read(0, param);
    } catch (BadFileException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      if (e.getCause() instanceof OutOfMemoryError noRoom) {
        // The PNG reader wraps it, and a sound file would then count as damaged for good.
        throw noRoom;
      }
      // Decoders meet damaged data with all kinds of unchecked exceptions.
      BadFileException damaged =
          new BadFileException(file, "the " + format + " image is damaged or cut short");
      damaged.initCause(e);
      throw damaged;
    } finally {
      reader.dispose();
    }
  }

  /** Palette, grey or RGB samples, with or without alpha, as RGBA8. */
  static Pixels samples(BufferedImage image) {
    return new Pixels(image.getWidth(), image.getHeight(), rgba(image));
  }

  /** The same in an array that the caller may change, along with the image. */
  static byte[] rgba(BufferedImage image) {
    Raster raster = image.getRaster();
    int width = raster.getWidth();
    int bands = raster.getNumBands();
    int bits = raster.getSampleModel().getSampleSize(0);
    IndexColorModel palette = image.getColorModel() instanceof IndexColorModel p ? p : null;
    if (palette == null
        && raster.getDataBuffer() instanceof DataBufferByte buffer
        && isRgba(raster)) {
      return buffer.getData();
    }
    int[] row = new int[width * bands];
    byte[] rgba = new byte[4 * width * raster.getHeight()];
    int out = 0;
    for (int y = 0; y < raster.getHeight(); y++) {
      raster.getPixels(0, y, width, 1, row);
      if (palette == null && bits != 8) {
        toEightBits(row, bits);
      }
      for (int at = 0; at < row.length; at += bands) {
        int texel =
            palette == null
                ? texel(row, at, bands)
                : Integer.rotateLeft(palette.getRGB(row[at] & 0xffff), 8);
        rgba[out++] = (byte) (texel >> 24);
        rgba[out++] = (byte) (texel >> 16);
        rgba[out++] = (byte) (texel >> 8);
        rgba[out++] = (byte) texel;
      }
    }
    return rgba;
  }

  private static boolean isRgba(Raster raster) {
    return raster.getSampleModel() instanceof PixelInterleavedSampleModel layout
        && Arrays.equals(layout.getBandOffsets(), new int[] {0, 1, 2, 3})
        && raster.getDataBuffer().getSize() == 4L * raster.getWidth() * raster.getHeight();
  }

  private static void toEightBits(int[] samples, int bits) {
    for (int i = 0; i < samples.length; i++) {
      samples[i] = bits > 8 ? samples[i] >>> (bits - 8) : Texels.widen(samples[i], bits);
    }
  }

  private static int texel(int[] row, int at, int bands) {
    return bands < 3
        ? Texels.of(row[at], row[at], row[at], bands == 2 ? row[at + 1] : 255)
        : Texels.of(row[at], row[at + 1], row[at + 2], bands > 3 ? row[at + 3] : 255);
  }
}
