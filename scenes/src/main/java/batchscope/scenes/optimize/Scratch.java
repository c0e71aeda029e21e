package batchscope.scenes.optimize;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** A temporary folder that goes when it is closed, or when Ctrl-C ends the program before that. */
final class Scratch implements AutoCloseable {
  private final Path root = Files.createTempDirectory("batchscope-optimize");
  private final Thread onExit = new Thread(this::delete);
  private final Map<ByteBuffer, Path> files = new HashMap<>();

  private int folders;

  Scratch() throws IOException {
    Runtime.getRuntime().addShutdownHook(onExit);
  }

  synchronized Path newFolder() throws IOException {
    return Files.createDirectory(root.resolve(Integer.toString(folders++)));
  }

  /** The same file for the same bytes, so that a sheet is written once for all drafts. */
  Path fileOf(byte[] bytes, String extension) throws IOException {
    Path file = files.get(ByteBuffer.wrap(bytes));
    if (file == null) {
      file = Files.write(newFolder().resolve("file" + extension), bytes);
      files.put(ByteBuffer.wrap(bytes), file);
    }
    return file;
  }

  @Override
  public void close() {
    delete();
    try {
      Runtime.getRuntime().removeShutdownHook(onExit);
    } catch (IllegalStateException alreadyEnding) {
      // The hook finds nothing left to delete.
    }
  }

  private synchronized void delete() {
    try (Stream<Path> all = Files.walk(root)) {
      all.sorted(Comparator.reverseOrder()).forEach(path -> path.toFile().delete());
    } catch (IOException | UncheckedIOException e) {
      // What is left lies in the system's temporary folder, and is not worth failing the work for.
    }
  }
}
