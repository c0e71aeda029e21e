package batchscope.scenes.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The conformance cases, which lie beside the repository. A test skips where they are absent. */
public final class Conformance {
  private Conformance() {}

  /** A file or folder of the cases, such as {@code real/fonts}. */
  public static Path path(String relative) {
    // Tests run in their module's folder.
    Path cases = Path.of("../../shared/conformance").toAbsolutePath().normalize();
    assumeTrue(Files.isDirectory(cases), "skipped: there are no conformance cases in " + cases);
    return cases.resolve(relative);
  }

  /** The files below {@code folder} that end in a lower-case suffix, sorted; at least one. */
  public static List<Path> files(String folder, String... suffixes) throws IOException {
    try (Stream<Path> all = Files.walk(path(folder))) {
      List<Path> files =
          all.filter(Files::isRegularFile)
              .filter(
                  f ->
                      Stream.of(suffixes).anyMatch(f.toString().toLowerCase(Locale.ROOT)::endsWith))
              .sorted()
              .toList();
      assertThat(files).as("files in " + folder).isNotEmpty();
      return files;
    }
  }
}
