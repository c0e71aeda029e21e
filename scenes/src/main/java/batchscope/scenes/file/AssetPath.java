package batchscope.scenes.file;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The path of an asset from a resource folder, in its plainest spelling: with forward slashes, and
 * with {@code ..} only at its start.
 */
public record AssetPath(String text) implements Comparable<AssetPath> {
  /** A network share, a drive or the root of the file system. */
  private static final Pattern ROOT = Pattern.compile("//|[A-Za-z]:/?|/");

  public AssetPath {
    text = normalized(slashed(text));
  }

  /** The way from a folder to a file. It is absolute if the file is on another drive. */
  public static AssetPath between(Path folder, Path file) {
    boolean reachable = Objects.equals(folder.getRoot(), file.getRoot());
    return new AssetPath((reachable ? folder.relativize(file) : file).toString());
  }

  /** A path or a frame's name as the engine needs it, and otherwise as its author spelled it. */
  public static String slashed(String spelling) {
    return spelling.replace('\\', '/');
  }

  /** The form in which two names are equal if Windows or macOS takes them for the same. */
  public static String folded(String name) {
    return composed(name).toLowerCase(Locale.ROOT);
  }

  /** Joins accents to their letters, which macOS stores apart. */
  public static String composed(String name) {
    for (int at = 0; at < name.length(); at++) {
      // The normaliser is slow to start, and has nothing to do in ASCII.
      if (name.charAt(at) > '~') {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
      }
    }
    return name;
  }

  private static String normalized(String path) {
    Matcher root = ROOT.matcher(path);
    String start = root.lookingAt() ? root.group() : "";
    Deque<String> names = new ArrayDeque<>();
    for (String name : path.substring(start.length()).split("/", -1)) {
      if (name.equals("..") && !names.isEmpty() && !names.getLast().equals("..")) {
        names.removeLast();
      } else if (!name.isEmpty() && !name.equals(".")) {
        names.add(name);
      }
    }
    return start + String.join("/", names);
  }

  public boolean isAbsolute() {
    return ROOT.matcher(text).lookingAt();
  }

  /** Whether it names something within the resource folder, whatever links there are. */
  public boolean isInside() {
    return !text.isEmpty() && !isAbsolute() && !(text + "/").startsWith("../");
  }

  /**
   * A name to write into a capture or a sheet. Outside the resource folder, a hash stands for the
   * folders, which are those of the author's machine.
   */
  public String portable() {
    return isInside()
        ? text
        : "outside-%08x/%s".formatted(sibling(".").text.hashCode(), fileName());
  }

  /** The names of its folders, and then that of the file. */
  public List<String> names() {
    return List.of(text.split("/", -1));
  }

  public String fileName() {
    return text.substring(text.lastIndexOf('/') + 1);
  }

  /** The file that this one means when it names {@code relative}. */
  public AssetPath sibling(String relative) {
    AssetPath named = new AssetPath(relative);
    return named.isAbsolute()
        ? named
        : new AssetPath(text.substring(0, text.lastIndexOf('/') + 1) + named);
  }

  /** Tests the end of the name, in any letter case. */
  public boolean endsWith(String suffix) {
    return text.regionMatches(true, text.length() - suffix.length(), suffix, 0, suffix.length());
  }

  /** Replaces the file's extension, or adds one. */
  public AssetPath withExtension(String extension) {
    int dot = text.lastIndexOf('.');
    return new AssetPath((dot > text.lastIndexOf('/') ? text.substring(0, dot) : text) + extension);
  }

  /**
   * Where it leads from a folder, whether or not a file is there. Null for another system's path,
   * and for a network share, which reading must never touch.
   */
  public @Nullable Path in(Path folder) {
    try {
      boolean reachable =
          !text.startsWith("//") && (!isAbsolute() || Path.of(text).getRoot() != null);
      return reachable ? folder.resolve(text).normalize() : null;
    } catch (InvalidPathException e) {
      return null;
    }
  }

  @Override
  public int compareTo(AssetPath other) {
    return text.compareTo(other.text);
  }

  @Override
  public String toString() {
    return text;
  }
}
