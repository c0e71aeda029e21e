package batchscope.scenes.file.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Limits;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The checksums of what Batchscope wrote into a folder, which tell its files from the user's. */
final class WrittenFiles {
  /** The list's file, which has the format of {@code sha256sum}. */
  static final String NAME = FileTransaction.PREFIX + "written";

  private static final String GAP = "  ";

  private final Map<String, String> checksums = new TreeMap<>();

  WrittenFiles(Path folder) throws BadFileException {
    Path file = folder.resolve(NAME);
    if (Files.isRegularFile(file, NOFOLLOW_LINKS)) {
      new String(Limits.readEvenIfEmpty(file), UTF_8)
          .lines()
          .map(line -> line.split(GAP, 2))
          .filter(fields -> fields.length == 2)
          .forEach(fields -> checksums.put(fields[1], fields[0]));
    }
  }

  /** Whether {@code content} is what was last written as {@code name}. */
  boolean lists(String name, byte[] content) {
    return checksum(content).equals(checksums.get(name));
  }

  boolean lists(String name) {
    return checksums.containsKey(name);
  }

  void note(String name, byte[] content) {
    checksums.put(name, checksum(content));
  }

  byte[] bytes() {
    return checksums.entrySet().stream()
        .map(entry -> entry.getValue() + GAP + entry.getKey() + "\n")
        .collect(Collectors.joining())
        .getBytes(UTF_8);
  }

  static String checksum(byte[] content) {
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(content));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JDK has SHA-256", e);
    }
  }
}
