package batchscope.scenes.sample;

import static java.nio.file.StandardOpenOption.CREATE_NEW;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.TemporaryFolders;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Brings the samples' files out of the jar or class folder. All samples share one set of assets.
 */
final class SampleFiles {
  private static final String HOME = SampleFiles.class.getPackageName().replace('.', '/');

  private static final String PURPOSE = "sample";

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

  static void write(Map<String, byte[]> files, Path folder) throws BadFileException {
    Path file = folder;
    try {
      for (Map.Entry<String, byte[]> entry : files.entrySet()) {
        file = folder.resolve(entry.getKey());
        if (Files.exists(file) && !Arrays.equals(Files.readAllBytes(file), entry.getValue())) {
          throw new BadFileException(
              file, "the sample has a different file of this name. Choose another folder.");
        }
      }
      for (Map.Entry<String, byte[]> entry : files.entrySet()) {
        file = folder.resolve(entry.getKey());
        if (!Files.exists(file)) {
          Files.createDirectories(file.toAbsolutePath().getParent());
          Files.write(file, entry.getValue(), CREATE_NEW);
        }
      }
    } catch (IOException e) {
      throw BadFileException.of(file, e);
    }
  }

  static Path temporaryFolder() throws IOException {
    return TemporaryFolders.create(PURPOSE);
  }

  /** By name, since nodes also come from another run: by the clipboard, or by an autosave. */
  static Optional<Path> temporaryFolderOf(Path file) {
    return TemporaryFolders.holding(file, PURPOSE);
  }
}
