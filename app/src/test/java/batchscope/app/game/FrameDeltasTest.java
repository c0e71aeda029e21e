package batchscope.app.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.ProtocolException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class FrameDeltasTest {
  private static final byte[] FIRST =
      Messages.join(Messages.number(-1), Messages.number(4), new byte[] {1, 2, 3, 4});
  private static final byte[] SECOND =
      Messages.join(
          Messages.number(2),
          Messages.number(2),
          Messages.number(-1),
          Messages.number(1),
          new byte[] {9},
          Messages.number(0),
          Messages.number(1));

  private static byte[] afterFirst(byte[] runs) throws ProtocolException {
    FrameDeltas deltas = new FrameDeltas();
    deltas.next(ByteBuffer.wrap(FIRST).order(ByteOrder.LITTLE_ENDIAN));
    return deltas.next(ByteBuffer.wrap(runs).order(ByteOrder.LITTLE_ENDIAN));
  }

  @Test
  void runsComeFromTheEarlierContentOrAreFresh() throws ProtocolException {
    assertThat(afterFirst(SECOND)).containsExactly(3, 4, 9, 1);
  }

  @Test
  void runsThatReachOutsideAreRefused() {
    for (byte[] runs :
        List.of(
            Messages.join(Messages.number(3), Messages.number(2)),
            Messages.join(Messages.number(0), Messages.number(-5)),
            Messages.join(Messages.number(0), Messages.number(Integer.MAX_VALUE)),
            Arrays.copyOf(FIRST, FIRST.length - 1),
            Arrays.copyOf(SECOND, 5))) {
      assertThatThrownBy(() -> afterFirst(runs)).isInstanceOf(ProtocolException.class);
    }
  }
}
