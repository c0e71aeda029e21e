package batchscope.scenes.file.output;

import batchscope.renderer.file.AtomicFiles;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.FileTrees;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;

/** A single file that the user names as an output. */
public final class OutputTarget {
  private OutputTarget() {}

  /** Refuses one of the inputs, and a link to a file of another kind. */
  public static void requireReplaceable(Path target, Collection<Path> inputs)
      throws BadFileException {
    Path real = FileTrees.real(target);
    for (Path input : inputs) {
      if (FileTrees.real(input).equals(real)) {
        throw new BadFileException(
            target, "this is one of the scene's own files; choose another name");
      }
    }
    requireSameKind(target, real);
  }

  static void requireSameKind(Path target, Path real) throws BadFileException {
    if (!extensionOf(real).equalsIgnoreCase(extensionOf(target))) {
      throw new BadFileException(
          target, "this is a link to a file of another kind, " + real + "; choose another name");
    }
  }

  /** Replaces one file in one step, keeping its link and its mode. */
  public static void write(Path target, byte[] bytes) throws BadFileException {
    try {
      AtomicFiles.write(target, bytes);
    } catch (IOException e) {
      throw BadFileException.of(target, e);
    }
  }

  private static String extensionOf(Path file) {
    return String.valueOf(file.getFileName()).replaceFirst("(?s)^.*\\.", "");
  }
}
