package batchscope.app.game;

import java.net.ProtocolException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;

/** Puts each capture's content together from the one before, as {@code frame_delta.h} states it. */
final class FrameDeltas {
  private static final int FRESH = -1;

  private byte[] earlier = new byte[0];

  byte[] next(ByteBuffer runs) throws ProtocolException {
    try {
      ByteBuffer content = ByteBuffer.allocate(lengthOf(runs.slice().order(runs.order())));
      while (runs.hasRemaining()) {
        int from = runs.getInt();
        int length = runs.getInt();
        if (from == FRESH) {
          content.put(runs.slice(runs.position(), length));
          runs.position(runs.position() + length);
        } else {
          content.put(earlier, from, length);
        }
      }
      earlier = content.array();
      return earlier;
    } catch (IndexOutOfBoundsException | BufferUnderflowException | IllegalArgumentException e) {
      throw new ProtocolException();
    }
  }

  private static int lengthOf(ByteBuffer runs) throws ProtocolException {
    long total = 0;
    while (runs.hasRemaining()) {
      int from = runs.getInt();
      int length = runs.getInt();
      total += Integer.toUnsignedLong(length);
      if (total > MessageChannel.MAX_CONTENT_BYTES) {
        throw new ProtocolException();
      }
      runs.position(runs.position() + (from == FRESH ? length : 0));
    }
    return (int) total;
  }
}
