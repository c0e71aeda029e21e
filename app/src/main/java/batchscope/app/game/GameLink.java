package batchscope.app.game;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;

import batchscope.app.game.MessageChannel.Header;
import batchscope.app.game.MessageChannel.Kind;
import batchscope.renderer.capture.BadCaptureException;
import batchscope.renderer.capture.Capture;
import java.io.Closeable;
import java.io.IOException;
import java.net.ConnectException;
import java.net.ProtocolException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Optional;

/** A conversation with a game's agent. Every failure is a {@link GameException} that names it. */
public final class GameLink implements Closeable {
  private static final int PROTOCOL_VERSION = 1;

  private final MessageChannel channel = new MessageChannel();
  private final String name;
  private final Duration patience;
  private final Runnable afterClosing;

  private GameLink(String name, Duration patience, Runnable afterClosing) {
    this.name = name;
    this.patience = patience;
    this.afterClosing = afterClosing;
  }

  /** Connects to a forwarded port, with the token from the game's log. */
  static GameLink to(GameAddress address, String token, Duration patience) throws IOException {
    return to(address.toString(), address, token, patience, () -> {});
  }

  /** No step waits for longer than {@code patience}. */
  static GameLink to(
      String name, GameAddress address, String token, Duration patience, Runnable afterClosing)
      throws IOException {
    return new GameLink(name, patience, afterClosing).greet(address, token);
  }

  MessageChannel channel() {
    return channel;
  }

  /** Captures the next frame. */
  public Capture capture() throws GameException {
    return captureOver(-1).orElseThrow(() -> explain(new SocketTimeoutException()));
  }

  /** Captures the first frame with more draws than this. Empty if none comes in time. */
  public Optional<Capture> captureOver(int draws) throws GameException {
    try {
      channel.send(Kind.CAPTURE, startingWith(draws, new byte[0]));
      Header header;
      try {
        header = channel.receiveHeader(patience);
      } catch (SocketTimeoutException noSuchFrame) {
        return Optional.empty();
      }
      return Optional.of(Capture.fromAgent(payloadOf(header, Kind.FRAME)));
    } catch (IOException e) {
      throw explain(e);
    }
  }

  private GameLink greet(GameAddress address, String token) throws IOException {
    try {
      channel.connect(address, patience);
      channel.send(Kind.HELLO, startingWith(PROTOCOL_VERSION, token.getBytes(UTF_8)));
      payloadOf(channel.receiveHeader(patience), Kind.WELCOME);
      return this;
    } catch (IOException e) {
      close();
      throw explain(e);
    }
  }

  static byte[] startingWith(int number, byte[] rest) {
    ByteBuffer payload = ByteBuffer.allocate(Integer.BYTES + rest.length).order(LITTLE_ENDIAN);
    return payload.putInt(number).put(rest).array();
  }

  private byte[] payloadOf(Header header, Kind expected) throws IOException {
    if (header.kind() == Kind.REFUSAL) {
      throw refusal(channel.receive(header.length(), patience));
    }
    if (header.kind() != expected) {
      throw new ProtocolException();
    }
    return channel.receive(header.length(), patience);
  }

  GameException refusal(byte[] reason) {
    return new GameException(name + " refused: " + new String(reason, UTF_8));
  }

  GameException explain(IOException failure) {
    return failure instanceof GameException worded
        ? worded
        : new GameException(name + ": " + causeOf(failure));
  }

  private static String causeOf(IOException failure) {
    if (failure instanceof BadCaptureException) {
      return String.valueOf(failure.getMessage());
    } else if (failure instanceof SocketTimeoutException) {
      return "no answer in time. A game answers only while it draws: is it in the background, or"
          + " stopped in a debugger?";
    } else if (failure instanceof UnknownHostException) {
      return "there is no such host";
    } else if (failure instanceof ConnectException) {
      return "nothing listens there. Is the game running, and its port forwarded?";
    } else if (failure instanceof ProtocolException) {
      return "the answer is not that of a Batchscope agent";
    }
    return "the connection was lost. Is the game still running?";
  }

  @Override
  public void close() {
    try {
      channel.close();
    } catch (IOException ignored) {
      // Nothing that was sent on it is still needed.
    }
    afterClosing.run();
  }
}
