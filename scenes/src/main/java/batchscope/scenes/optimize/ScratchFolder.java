package batchscope.scenes.optimize;

import batchscope.scenes.file.TemporaryFolders;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A temporary folder that goes when it is closed, or when Ctrl-C ends the program before that. */
final class ScratchFolder implements AutoCloseable {
  private final Path root;
  private final Map<List<Object>, Path> files = new HashMap<>();

  private int folders;

  ScratchFolder() throws IOException {
    root = TemporaryFolders.create("optimize");
  }

  synchronized Path newFolder() throws IOException {
    return Files.createDirectory(root.resolve(Integer.toString(folders++)));
  }

  /**
   * Returns the same file for the same bytes, so that a sheet is written once for all candidates.
   */
  Path fileOf(byte[] bytes, String name) throws IOException {
    List<Object> key = List.of(ByteBuffer.wrap(bytes), name);
    Path file = files.get(key);
    if (file == null) {
      file = Files.write(newFolder().resolve(name), bytes);
      files.put(key, file);
    }
    return file;
  }

  @Override
  public void close() {
    TemporaryFolders.delete(root);
  }
}
