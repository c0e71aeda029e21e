package batchscope.scenes.file;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** A file that cannot be used. The message is for the user: it names file, place and cause. */
public final class BadFileException extends IOException {
  private final String reason;

  public BadFileException(Path file, String reason) {
    super(file + ": " + reason);
    this.reason = reason;
  }

  /** Lines and columns count from 1. */
  public BadFileException(Path file, int line, int column, String reason) {
    super(file + ":" + line + ":" + column + ": " + reason);
    this.reason = "line " + line + ", column " + column + ": " + reason;
  }

  /** Explains a failure of the file system, whose own messages are often a bare path. */
  public static BadFileException of(Path file, IOException cause) {
    if (cause instanceof BadFileException worded) {
      return worded;
    }
    BadFileException worded = new BadFileException(file, describe(cause));
    worded.initCause(cause);
    return worded;
  }

  private static String describe(IOException cause) {
    if (cause instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    return cause instanceof AccessDeniedException
        ? "permission denied"
        : String.valueOf(cause.getMessage());
  }

  /** The message without the file's path, for text that must hold relative paths only. */
  public String reason() {
    return reason;
  }
}
