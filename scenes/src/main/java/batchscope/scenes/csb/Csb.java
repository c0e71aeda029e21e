package batchscope.scenes.csb;

import static java.nio.charset.StandardCharsets.UTF_8;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Limits;
import batchscope.scenes.file.Xml;
import batchscope.scenes.file.XmlElement;
import java.nio.file.Path;
import java.util.List;

/** Translates a scene between {@code .csd} and {@code .csb}. Neither way follows its references. */
public final class Csb {
  private Csb() {}

  /** A {@code .csb} file, and the files that the engine opens when it loads it. */
  public static final class Compiled {
    private final byte[] bytes;
    private final List<Reference> references;

    private Compiled(byte[] bytes, List<Reference> references) {
      this.bytes = bytes;
      this.references = references;
    }

    public byte[] bytes() {
      return bytes.clone();
    }

    public List<Reference> references() {
      return references;
    }
  }

  /** Compiles the root element of a {@code .csd}. The same input gives the same bytes. */
  public static Compiled compile(XmlElement csd) throws BadFileException {
    Encoder encoder = new Encoder();
    encoder.builder().finish(DocumentSchema.encode(csd, encoder));
    return new Compiled(encoder.builder().sizedByteArray(), encoder.references());
  }

  /** The {@code .csd} text that compiles to the scene in {@code csb}; errors name {@code file}. */
  public static String decompile(Path file, byte[] csb) throws BadFileException {
    if (isProtocolBuffers(csb)) {
      throw new BadFileException(
          file,
          "this is the Protocol Buffers .csb of Cocos Studio 2.0, which Cocos2d-x 3.17.2 cannot"
              + " load either; open its .csd instead, and publish that");
    }
    try {
      return DocumentSchema.decode(file, FlatTable.root(file, csb)).toXml();
    } catch (IndexOutOfBoundsException e) {
      throw FlatTable.corrupt(file, "it points past its own end");
    }
  }

  /** The root element of the {@code .csd} that {@code file} was published from. */
  public static XmlElement readSource(Path file) throws BadFileException {
    return Xml.parse(file, recoverSource(file));
  }

  /** The content of a {@code .csd} file that {@code file} could have been published from. */
  public static byte[] recoverSource(Path file) throws BadFileException {
    return decompile(file, Limits.read(file)).getBytes(UTF_8);
  }

  /** Whether the bytes are exactly a run of length-delimited fields, as Studio 2.0's root is. */
  private static boolean isProtocolBuffers(byte[] bytes) {
    long at = 0;
    while (at < bytes.length) {
      byte key = bytes[(int) at++];
      if (key < 8 || (key & 7) != 2) {
        return false;
      }
      long length = 0;
      byte digit = -1;
      for (int shift = 0; digit < 0; shift += 7) {
        if (at == bytes.length || shift > 28) {
          return false;
        }
        digit = bytes[(int) at++];
        length |= (long) (digit & 0x7f) << shift;
      }
      at += length;
    }
    return at > 0 && at == bytes.length;
  }
}
