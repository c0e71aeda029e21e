package batchscope.app.game;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where a game's agent listens. */
public record GameAddress(String host, int port) {
  private static final Pattern HOST_AND_PORT = Pattern.compile("([^:]+|\\[.+]):(\\d{1,5})");
  private static final int LAST_PORT = 65_535;

  /** Empty unless the text is {@code HOST:PORT}. */
  public static Optional<GameAddress> parse(String text) {
    Matcher parts = HOST_AND_PORT.matcher(text);
    return parts.matches() && Integer.parseInt(parts.group(2)) <= LAST_PORT
        ? Optional.of(new GameAddress(parts.group(1), Integer.parseInt(parts.group(2))))
        : Optional.empty();
  }

  @Override
  public String toString() {
    return host + ":" + port;
  }
}
