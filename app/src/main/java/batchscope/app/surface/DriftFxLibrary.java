package batchscope.app.surface;

import batchscope.scenes.file.TemporaryFolders;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/**
 * Loads DriftFX's native library from a folder that is cleared away. DriftFX itself would leave a
 * new copy in the system's temporary folder at each start.
 */
final class DriftFxLibrary {
  private DriftFxLibrary() {}

  /** Call it before any other class of DriftFX is initialised. */
  static void load(ClassLoader loader, Consumer<String> systemLoad)
      throws IOException, ReflectiveOperationException {
    Field loaded =
        loader.loadClass(DriftFxApi.PACKAGE + "internal.DriftFX").getDeclaredField("once");
    loaded.setAccessible(true);
    if (loaded.getBoolean(null)) {
      return;
    }
    String name = System.mapLibraryName("driftfx");
    try (InputStream library = loader.getResourceAsStream("native/" + name)) {
      if (library == null) {
        throw new IOException("it has no " + name);
      }
      Path file = TemporaryFolders.create("driftfx").resolve(name);
      Files.copy(library, file);
      systemLoad.accept(file.toString());
    }
    loaded.setBoolean(null, true);
  }
}
