package batchscope.scenes.file.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Limits;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** The checksums of what Batchscope wrote into a folder, which tell its files from the user's. */
final class WrittenFiles {
  /** The list's file, which has the format of {@code sha256sum}. */
  static final String NAME = FileTransaction.PREFIX + "written";

  private static final String GAP = "  ";

  private final Path folder;

  /**
   * The checksums of the folder's own list, and of those in the folders below it, by their prefix.
   */
  private final Map<String, Map<String, String>> lists = new HashMap<>();

  private final Set<String> changed = new TreeSet<>();

  WrittenFiles(Path folder) {
    this.folder = folder;
  }

  private Map<String, String> listAt(String prefix) throws BadFileException {
    Map<String, String> known = lists.get(prefix);
    if (known != null) {
      return known;
    }
    Map<String, String> checksums = new TreeMap<>();
    Path file = folder.resolve(prefix + NAME);
    if (Files.isRegularFile(file, NOFOLLOW_LINKS)) {
      new String(Limits.readEvenIfEmpty(file), UTF_8)
          .lines()
          .map(line -> line.split(GAP, 2))
          .filter(fields -> fields.length == 2)
          .forEach(fields -> checksums.put(fields[1], fields[0]));
    }
    lists.put(prefix, checksums);
    return checksums;
  }

  /**
   * Whether {@code content} is what was last written as {@code name}, into this folder or one on
   * the way.
   */
  boolean lists(String name, byte[] content) throws BadFileException {
    String checksum = checksum(content);
    int start = 0;
    do {
      if (checksum.equals(listAt(name.substring(0, start)).get(name.substring(start)))) {
        return true;
      }
      start = name.indexOf('/', start) + 1;
    } while (start > 0);
    return false;
  }

  boolean lists(String name) throws BadFileException {
    return listAt("").containsKey(name);
  }

  /** Notes a file in the lists of the folders {@code prefixes}, which its name begins with. */
  void note(List<String> prefixes, String name, byte[] content) throws BadFileException {
    String checksum = checksum(content);
    for (String prefix : prefixes) {
      listAt(prefix).put(name.substring(prefix.length()), checksum);
      changed.add(prefix);
    }
  }

  /** The prefixes of the lists that must be written. */
  Set<String> changed() {
    return changed;
  }

  byte[] bytes(String prefix) throws BadFileException {
    return listAt(prefix).entrySet().stream()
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
