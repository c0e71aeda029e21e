package batchscope.app.game;

import java.io.IOException;
import java.time.Duration;

/**
 * A game on a device that adb reaches.
 *
 * @param name its package
 */
public record AndroidGame(Adb adb, String serial, String model, String name, String token)
    implements ReachableGame {
  @Override
  public String place() {
    return model.isEmpty() ? serial : model + ", " + serial;
  }

  /** The port that adb forwards lasts as long as the link. */
  @Override
  public GameLink connect(Duration patience) throws IOException {
    int port = adb.forward(this);
    return GameLink.to(
        toString(),
        new GameAddress("127.0.0.1", port),
        token,
        patience,
        () -> adb.stopForwarding(serial, port));
  }

  @Override
  public boolean isSameProgramAs(ReachableGame other) {
    return other instanceof AndroidGame game
        && game.serial.equals(serial)
        && game.name.equals(name);
  }

  @Override
  public String toString() {
    return name + "@" + serial;
  }
}
