package batchscope.scenes.optimize;

import batchscope.scenes.asset.Assets;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Files that seem to be in a resource folder, though nothing is written there. */
final class VirtualFiles {
  private final ScratchFolder scratch;
  private final Map<String, Path> files = new HashMap<>();

  VirtualFiles(ScratchFolder scratch) {
    this.scratch = scratch;
  }

  void addAll(Map<String, byte[]> more) throws IOException {
    for (Map.Entry<String, byte[]> file : more.entrySet()) {
      String extension = file.getKey().substring(file.getKey().lastIndexOf('.'));
      files.put(file.getKey(), scratch.fileOf(file.getValue(), extension));
    }
  }

  Assets over(Assets assets) {
    return assets.withFiles(files);
  }
}
