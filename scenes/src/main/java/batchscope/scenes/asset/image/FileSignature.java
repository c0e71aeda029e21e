package batchscope.scenes.asset.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

/** Finds the marks by which formats are known. */
final class FileSignature {
  private FileSignature() {}

  /** Each character of {@code mark} stands for one byte. */
  static boolean at(byte[] bytes, int offset, String mark) {
    return offset <= bytes.length - mark.length()
        && new String(bytes, offset, mark.length(), ISO_8859_1).equals(mark);
  }
}
