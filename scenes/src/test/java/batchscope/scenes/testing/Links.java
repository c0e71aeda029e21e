package batchscope.scenes.testing;

import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.condition.OS;

/** Symbolic links. Windows needs a privilege to make one, and Wine only pretends to. */
public final class Links {
  private static final String UNAVAILABLE = "skipped: no symbolic links can be made here";

  private Links() {}

  public static Path createOrSkip(Path link, Path target) throws IOException {
    try {
      Files.createSymbolicLink(link, target);
    } catch (FileSystemException e) {
      if (OS.WINDOWS.isCurrentOs()) {
        abort(UNAVAILABLE);
      }
      throw e;
    }
    assumeTrue(Files.isSymbolicLink(link), UNAVAILABLE);
    return link;
  }
}
