package batchscope.app.game;

import java.io.IOException;
import java.time.Duration;

/** A game behind a port that the user has forwarded, with the token from its log. */
public record ForwardedGame(GameAddress address, String token) implements ReachableGame {
  @Override
  public String name() {
    return address.toString();
  }

  @Override
  public String place() {
    return "a forwarded port";
  }

  @Override
  public GameLink connect(Duration patience) throws IOException {
    return GameLink.to(address, token, patience);
  }

  @Override
  public boolean isSameProgramAs(ReachableGame other) {
    return other instanceof ForwardedGame game && game.address.equals(address);
  }

  @Override
  public String toString() {
    return name();
  }
}
