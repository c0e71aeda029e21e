package batchscope.renderer.gl;

/** A frame asks for more than the driver can give. The message is for the user. */
public final class GlLimitException extends RuntimeException {
  GlLimitException(String message) {
    super(message);
  }
}
