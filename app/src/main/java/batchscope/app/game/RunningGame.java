package batchscope.app.game;

import java.io.IOException;
import java.time.Duration;

/** A game on this machine, as its agent announced it. */
public record RunningGame(String name, long pid, String engine, GameAddress address, String token)
    implements ReachableGame {
  @Override
  public String place() {
    return engine + ", process " + pid;
  }

  @Override
  public GameLink connect(Duration patience) throws IOException {
    return GameLink.to(toString(), address, token, patience, () -> {});
  }

  @Override
  public boolean isSameProgramAs(ReachableGame other) {
    return other instanceof RunningGame game && game.name.equals(name);
  }

  /** Leaves the token out, so that no message can show it. */
  @Override
  public String toString() {
    return name + " (" + pid + ")";
  }
}
