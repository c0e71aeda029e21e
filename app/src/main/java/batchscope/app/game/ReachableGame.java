package batchscope.app.game;

import java.io.IOException;
import java.time.Duration;

/** A game with the agent, and the way to it. Its {@code toString} never shows the token. */
public interface ReachableGame {
  String name();

  /** Where it runs, in a few words. */
  String place();

  /** No step waits for longer than {@code patience}. */
  GameLink connect(Duration patience) throws IOException;

  /** Whether the other is this game, perhaps started again. */
  boolean isSameProgramAs(ReachableGame other);
}
