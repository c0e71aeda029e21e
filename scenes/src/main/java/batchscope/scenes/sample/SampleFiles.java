package batchscope.scenes.sample;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Brings the samples' files out of the jar or class folder. All samples share one set of assets.
 */
final class SampleFiles {
  private static final String HOME = SampleFiles.class.getPackageName().replace('.', '/');

  private SampleFiles() {}

  /** The bytes of the assets and of the named scenes, by their paths in a copy. */
  static Map<String, byte[]> assetsWith(String... scenes) throws IOException {
    Path code = codeLocation();
    if (Files.isDirectory(code)) {
      return read(code.resolve(HOME), scenes);
    }
    try (FileSystem jar = FileSystems.newFileSystem(code)) {
      return read(jar.getPath(HOME), scenes);
    }
  }

  private static Path codeLocation() throws IOException {
    try {
      return Path.of(SampleFiles.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IOException("the samples cannot be found", e);
    }
  }

  private static Map<String, byte[]> read(Path home, String... scenes) throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    Path assets = home.resolve("assets");
    try (Stream<Path> tree = Files.walk(assets)) {
      for (Path file : tree.filter(Files::isRegularFile).toList()) {
        files.put(assets.relativize(file).toString(), Files.readAllBytes(file));
      }
    }
    for (String scene : scenes) {
      files.put(scene, Files.readAllBytes(home.resolve(scene)));
    }
    return files;
  }
}
