package batchscope.app.cli;

import batchscope.app.game.ForwardedGame;
import batchscope.app.game.GameAddress;
import batchscope.app.game.GameFinder;
import batchscope.app.game.GameLink;
import batchscope.app.game.ReachableGame;
import batchscope.renderer.capture.Capture;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The options that say which running game to capture, and which of its frames. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class GameOptions {
  @Option(
      names = "--game",
      required = true,
      arity = "0..1",
      paramLabel = "GAME",
      description =
          "Capture a running game: its name or process ID, or HOST:PORT for a forwarded one. It may be"
              + " left out if only one runs.")
  private String game;

  @Option(
      names = "--token",
      paramLabel = "TOKEN",
      description = "With HOST:PORT, the token from the game's log.")
  private @Nullable String token;

  @Option(
      names = "--over",
      paramLabel = "DRAWS",
      description = "Wait for the first frame that makes more draws than this.")
  private @Nullable Integer over;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      defaultValue = "30",
      description = "How long to wait for the game. Default: ${DEFAULT-VALUE}.")
  private double timeout;

  /** Empty, with a message, if no frame went over the number of draws in time. */
  Optional<Capture> capture(CommandLine command) throws IOException {
    if (over != null && over < 0) {
      throw new ParameterException(command, "--over cannot be " + over);
    }
    if (!(timeout > 0)) {
      throw new ParameterException(command, "--timeout must be more than 0 seconds");
    }
    try (GameLink link =
        resolve(command, game, token).connect(Duration.ofMillis((long) (timeout * 1_000)))) {
      if (over == null) {
        return Optional.of(link.capture());
      }
      Optional<Capture> capture = link.captureOver(over);
      if (capture.isEmpty()) {
        command.getErr().println("No frame went over " + over + " draw calls in time.");
      }
      return capture;
    }
  }

  /** The game that a GAME argument means. */
  static ReachableGame resolve(CommandLine command, String game, @Nullable String token)
      throws IOException {
    Optional<GameAddress> address = GameAddress.parse(game).filter(unused -> !game.contains("@"));
    if (address.isEmpty()) {
      return GameFinder.ofThisUser().find(game);
    }
    if (token != null) {
      return new ForwardedGame(address.get(), token);
    }
    throw new ParameterException(command, game + " needs --token, which the game wrote to its log");
  }
}
