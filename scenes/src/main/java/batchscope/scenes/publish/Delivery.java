package batchscope.scenes.publish;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.publish.Output.Role;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collection;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Copies files into a folder as one change. It replaces only what an earlier delivery wrote there
 * and nobody has changed since, which a list of checksums in the folder tells.
 */
public final class Delivery {
  /** In the form of {@code sha256sum}. */
  public static final String RECORD = ".batchscope-written";

  private static final String GAP = "  ";

  private Delivery() {}

  /**
   * Either all is written or nothing is.
   *
   * @param files the sources, all under {@code from}, by their path in {@code folder}
   * @param inputs files that must stay as they are, whoever wrote them
   */
  public static void deliver(
      Map<String, Path> files, Path from, Collection<Path> inputs, Path folder, Progress progress)
      throws BadFileException {
    Path current = folder.resolve(RECORD);
    try {
      Map<String, String> written = readRecord(current);
      Set<Path> untouchable = new HashSet<>();
      for (Path input : inputs) {
        untouchable.add(input.toRealPath());
      }
      Manifest manifest = new Manifest(from);
      for (Map.Entry<String, Path> file : files.entrySet()) {
        current = folder.resolve(file.getKey());
        String fresh = checksum(file.getValue());
        String present = Files.isRegularFile(current) ? checksum(current) : "";
        if (!fresh.equals(present)) {
          boolean ours = present.equals(written.put(file.getKey(), fresh));
          if (Files.exists(current, NOFOLLOW_LINKS) && !ours) {
            throw new BadFileException(
                current,
                "this was not written here by Batchscope, or has been changed since; choose another folder");
          }
          if (ours && untouchable.contains(current.toRealPath())) {
            throw new BadFileException(current, "this is part of the input; choose another folder");
          }
          Path source = file.getValue();
          manifest.put(
              file.getKey(), new Output(Role.ASSET, source, () -> AssetCollector.read(source)));
        }
      }
      byte[] record =
          written.entrySet().stream()
              .map(entry -> entry.getValue() + GAP + entry.getKey() + "\n")
              .collect(Collectors.joining())
              .getBytes(UTF_8);
      manifest.put(RECORD, new Output(Role.SCENE, null, () -> record));
      Installation.install(manifest, folder, progress);
    } catch (IOException e) {
      throw BadFileException.of(current, e);
    }
  }

  private static Map<String, String> readRecord(Path file) throws IOException {
    Map<String, String> written = new TreeMap<>();
    if (Files.isRegularFile(file)) {
      new String(Files.readAllBytes(file), UTF_8)
          .lines()
          .map(line -> line.split(GAP, 2))
          .filter(fields -> fields.length == 2)
          .forEach(fields -> written.put(fields[1], fields[0]));
    }
    return written;
  }

  private static String checksum(Path file) throws IOException {
    try {
      return HexFormat.of()
          .formatHex(MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(file)));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JDK has SHA-256", e);
    }
  }
}
