package batchscope.app.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import batchscope.renderer.file.AtomicFiles;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/**
 * Small things to remember. The file is read afresh for each change, so that several windows do not
 * undo each other's. Where it cannot be read or written, the defaults serve.
 */
public final class Settings {
  public static final int MOST_RECENT = 10;

  private static final String RECENT = "recent";

  private final Path file;
  private final Properties values = new Properties();
  private final ReadOnlyObjectWrapper<List<Path>> recent = new ReadOnlyObjectWrapper<>();

  public Settings(Path userFolder) {
    file = userFolder.resolve("settings.properties");
    load();
    recent.set(paths(RECENT));
  }

  private void load() {
    try (Reader in = Files.newBufferedReader(file)) {
      values.load(in);
    } catch (IOException | IllegalArgumentException e) {
      // There are none yet, or none that can be used.
    }
  }

  public String get(String key) {
    return values.getProperty(key, "");
  }

  public void set(String key, String value) {
    load();
    if (!value.equals(values.setProperty(key, value))) {
      try {
        Files.createDirectories(file.resolveSibling(""));
        AtomicFiles.write(file, out -> values.store(new OutputStreamWriter(out, UTF_8), null));
      } catch (IOException e) {
        // The value still lasts for this run.
      }
    }
  }

  /** Empty unless there are just so many. */
  public Optional<double[]> numbers(String key, int count) {
    return Optional.of(get(key))
        .filter(text -> text.matches("(-?\\d{1,9}\\.\\d+ ){" + count + "}"))
        .map(text -> Stream.of(text.split(" ", count)).mapToDouble(Double::parseDouble).toArray());
  }

  public void setNumbers(String key, double... numbers) {
    set(
        key,
        Arrays.stream(numbers)
            .mapToObj(number -> String.format(Locale.ROOT, "%.4f ", number))
            .collect(Collectors.joining()));
  }

  public List<Path> paths(String key) {
    try {
      return get(key).lines().map(Path::of).toList();
    } catch (InvalidPathException e) {
      return List.of();
    }
  }

  /** The files and projects last opened or saved, newest first. */
  public ReadOnlyObjectProperty<List<Path>> recent() {
    return recent.getReadOnlyProperty();
  }

  public void addRecent(Path opened) {
    load();
    setRecent(
        Stream.concat(Stream.of(opened), paths(RECENT).stream())
            .distinct()
            .limit(MOST_RECENT)
            .toList());
  }

  public void clearRecent() {
    setRecent(List.of());
  }

  private void setRecent(List<Path> files) {
    set(RECENT, files.stream().map(Path::toString).collect(Collectors.joining("\n")));
    recent.set(files);
  }
}
