package batchscope.renderer.capture;

import java.io.IOException;

/**
 * A capture is refused. The message gives the cause in words for users, without the file's name.
 */
public final class BadCaptureException extends IOException {
  BadCaptureException(String message) {
    super(message);
  }

  static BadCaptureException damaged(String detail) {
    return new BadCaptureException("the capture is damaged: " + detail);
  }

  static BadCaptureException tooLarge(String detail) {
    return new BadCaptureException("the capture is too large: " + detail);
  }
}
