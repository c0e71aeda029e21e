package batchscope.app.game;

/** A game on this machine, as its agent announced it. */
public record RunningGame(String name, long pid, String engine, GameAddress address, String token) {
  /** Leaves the token out, so that no message can show it. */
  @Override
  public String toString() {
    return name + " (" + pid + ")";
  }
}
