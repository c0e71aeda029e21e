package batchscope.scenes.asset;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * Folder listings, and whatever was loaded from one file alone. Scenes that are opened one after
 * the other can share these, as long as no file changes meanwhile. For one thread at a time.
 */
public final class SharedAssets {
  final Map<Object, Reported<?>> loaded = new HashMap<>();
  private final Map<Path, FileFinder> finders = new HashMap<>();

  /** The assets of one more scene. */
  public Assets in(ResourceRoot root) {
    return new Assets(root, Map.of(), this);
  }

  FileFinder finderIn(Path folder) {
    return finders.computeIfAbsent(folder, FileFinder::new);
  }
}
