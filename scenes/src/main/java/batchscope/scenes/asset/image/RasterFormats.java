package batchscope.scenes.asset.image;

import batchscope.renderer.material.Pixels;
import batchscope.scenes.file.BadFileException;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBuffer;
import java.nio.ByteBuffer;
import java.nio.file.Path;

/** JPEG, TIFF and WebP, each with the alpha rule of the library that the engine decodes it with. */
final class RasterFormats {
  private static final int JPEG_PROFILE_SEGMENT = 0xffe2;
  private static final int JPEG_START_OF_SCAN = 0xffda;
  private static final byte JPEG_COMMENT = (byte) 0xfe;

  private RasterFormats() {}

  static Image jpeg(Path file, byte[] bytes) throws BadFileException {
    BufferedImage decoded = ImageIoBridge.decode(file, withoutColorProfile(bytes), "JPEG");
    boolean grey = decoded.getRaster().getNumBands() == 1;
    return Image.of(ImageIoBridge.samples(decoded), false, grey ? 8 : 24);
  }

  /** ImageIO would apply the profile, which the engine ignores, so it is relabelled a comment. */
  private static byte[] withoutColorProfile(byte[] jpeg) {
    ByteBuffer segments = ByteBuffer.wrap(jpeg.clone());
    int at = 2;
    while (at + 4 <= jpeg.length && segments.getChar(at) != JPEG_START_OF_SCAN) {
      if (segments.getChar(at) == JPEG_PROFILE_SEGMENT) {
        segments.put(at + 1, JPEG_COMMENT);
      }
      at += 2 + segments.getChar(at + 2);
    }
    return segments.array();
  }

  /** Every TIFF becomes premultiplied RGBA, even an opaque one. */
  static Image tiff(Path file, byte[] bytes) throws BadFileException {
    BufferedImage decoded = ImageIoBridge.decode(file, bytes, "TIFF");
    ColorModel model = decoded.getColorModel();
    int space = model.getColorSpace().getType();
    if ((space != ColorSpace.TYPE_RGB && space != ColorSpace.TYPE_GRAY)
        || model.getTransferType() >= DataBuffer.TYPE_FLOAT) {
      throw new BadFileException(
          file, "only RGB, grey and palette TIFFs of whole numbers are read");
    }
    Pixels pixels = ImageIoBridge.samples(decoded);
    if (model.hasAlpha() && !model.isAlphaPremultiplied()) {
      pixels = Texels.mapColor(pixels, (color, alpha) -> (color * alpha + 127) / 255);
    }
    return Image.of(pixels, true, 32);
  }

  static Image webp(Path file, byte[] bytes) throws BadFileException {
    BufferedImage decoded = ImageIoBridge.decode(file, bytes, "WebP");
    Pixels pixels = ImageIoBridge.samples(decoded);
    return decoded.getColorModel().hasAlpha()
        ? Image.of(Texels.mapColor(pixels, (color, alpha) -> color * alpha / 255), true, 32)
        : Image.of(pixels, false, 24);
  }
}
