package batchscope.scenes.optimize.change;

import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.ProblemReporter;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Hands out paths that no file in a resource folder has, in any letter case. */
public final class FreeNames {
  private final Assets existing;
  private final Set<String> given = new HashSet<>();

  public FreeNames(Assets existing) {
    this.existing = existing;
  }

  /** {@code wanted}, with a number if that is needed to make it free with all the extensions. */
  public String stem(String wanted, String... extensions) {
    for (int number = 1; ; number++) {
      String stem = number == 1 ? wanted : wanted + "-" + number;
      if (Stream.of(extensions).noneMatch(extension -> exists(stem + extension))
          && given.add(stem.toLowerCase(Locale.ROOT))) {
        return stem;
      }
    }
  }

  private boolean exists(String path) {
    return existing.find(path, ProblemReporter.SILENT) != null;
  }
}
