package batchscope.app.game;

import java.io.IOException;

/** A game cannot be found or reached, or does not answer as it should. The message is for users. */
public final class GameException extends IOException {
  private static final long serialVersionUID = 1;

  GameException(String message) {
    super(message);
  }
}
