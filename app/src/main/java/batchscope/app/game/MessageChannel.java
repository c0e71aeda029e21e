package batchscope.app.game;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ProtocolException;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.time.Duration;

/** A connection on which a message is a u32 length, a u8 kind, and a payload of that length. */
final class MessageChannel implements Closeable {
  static final int MAX_CONTENT_BYTES = 512 << 20;

  private static final int HEADER_BYTES = 5;
  private static final int CHUNK_BYTES = 1 << 16;

  /** The kinds are those of {@code MessageKind} in the agent's {@code peer.h}. */
  enum Kind {
    HELLO(1, 4_096),
    WELCOME(2, 4_096),
    REFUSAL(3, 4_096),
    CAPTURE(4, 4),
    FRAME(5, MAX_CONTENT_BYTES),
    COUNTS(6, 2 << 20),
    PAUSE(7, 0),
    RESUME(8, 0),
    STEP(9, 0),
    LOOK(10, 0),
    CHANGES(11, 2 * MAX_CONTENT_BYTES),
    TREE(12, MAX_CONTENT_BYTES),
    TWEAKS(13, 4 << 20);

    private final byte code;
    private final int maxBytes;

    Kind(int code, int maxBytes) {
      this.code = (byte) code;
      this.maxBytes = maxBytes;
    }
  }

  /** What precedes a payload. */
  record Header(Kind kind, int length) {}

  private final Socket socket = new Socket();
  private volatile long lastHeard = System.nanoTime();

  void connect(GameAddress address, Duration patience) throws IOException {
    socket.connect(new InetSocketAddress(address.host(), address.port()), millis(patience));
    socket.setTcpNoDelay(true);
  }

  /** How long ago the last byte came. */
  Duration silence() {
    return Duration.ofNanos(System.nanoTime() - lastHeard);
  }

  void send(Kind kind, byte[] payload) throws IOException {
    ByteBuffer message = ByteBuffer.allocate(HEADER_BYTES + payload.length).order(LITTLE_ENDIAN);
    socket
        .getOutputStream()
        .write(message.putInt(payload.length).put(kind.code).put(payload).array());
  }

  Header receiveHeader(Duration patience) throws IOException {
    ByteBuffer header = ByteBuffer.wrap(receive(HEADER_BYTES, patience)).order(LITTLE_ENDIAN);
    int length = header.getInt();
    byte code = header.get();
    for (Kind kind : Kind.values()) {
      if (kind.code == code && length >= 0 && length <= kind.maxBytes) {
        return new Header(kind, length);
      }
    }
    throw new ProtocolException();
  }

  /** The patience is for all the bytes. Memory is taken as they come, not as they are promised. */
  byte[] receive(int length, Duration patience) throws IOException {
    long start = System.nanoTime();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    byte[] chunk = new byte[Math.min(length, CHUNK_BYTES)];
    while (bytes.size() < length) {
      Duration left = patience.minusNanos(System.nanoTime() - start);
      if (left.isNegative()) {
        throw new SocketTimeoutException();
      }
      socket.setSoTimeout(millis(left));
      int count =
          socket.getInputStream().read(chunk, 0, Math.min(chunk.length, length - bytes.size()));
      if (count < 0) {
        throw new EOFException();
      }
      lastHeard = System.nanoTime();
      bytes.write(chunk, 0, count);
    }
    return bytes.toByteArray();
  }

  /** To a socket, 0 means for ever. */
  private static int millis(Duration time) {
    return (int) Math.max(1, Math.min(time.toMillis(), Integer.MAX_VALUE));
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
