package batchscope.scenes.property;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.stream.IntStream;

/** A value that a property cannot take. The message is for the user. */
public final class BadValueException extends IllegalArgumentException {
  public BadValueException(String message) {
    super(message);
  }

  /** For a word that is none of {@code known}: suggests the nearest, or lists them all. */
  public static BadValueException unknown(String what, String word, Collection<String> known) {
    String advice =
        known.stream()
            .filter(candidate -> distance(word, candidate) <= Math.max(2, candidate.length() / 3))
            .min(Comparator.comparingInt(candidate -> distance(word, candidate)))
            .map(nearest -> "did you mean \"" + nearest + "\"?")
            .orElse("expected one of " + String.join(", ", known));
    return new BadValueException("unknown " + what + " \"" + word + "\"; " + advice);
  }

  /** Returns this error with the key or item that holds the value put before its message. */
  public BadValueException within(String place) {
    return new BadValueException(place + ": " + getMessage());
  }

  /** Levenshtein's distance, ignoring letter case. */
  private static int distance(String first, String second) {
    String a = first.toLowerCase(Locale.ROOT);
    String b = second.toLowerCase(Locale.ROOT);
    int[] row = IntStream.rangeClosed(0, b.length()).toArray();
    for (int i = 1; i <= a.length(); i++) {
      int diagonal = row[0];
      row[0] = i;
      for (int j = 1; j <= b.length(); j++) {
        int replaced = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[b.length()];
  }
}
