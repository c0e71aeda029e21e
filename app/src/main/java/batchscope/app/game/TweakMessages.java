package batchscope.app.game;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import batchscope.app.game.tweak.Tweak;
import batchscope.renderer.frame.GameNode;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Tweaks as they travel, which is as {@code Tweak} in the agent's {@code tweaks.h}. */
final class TweakMessages {
  private static final int BYTES = 40;
  private static final int ACTION_AT = 14;
  private static final int VALUES_AT = 16;
  private static final short READ = 0;
  private static final short SET = 1;
  private static final short NOT_FOUND = 2;

  private TweakMessages() {}

  static byte[] request(List<Tweak> tweaks, boolean sets) {
    ByteBuffer out = ByteBuffer.allocate(BYTES * tweaks.size()).order(LITTLE_ENDIAN);
    for (Tweak tweak : tweaks) {
      GameNode node = tweak.node().node();
      out.putLong(node.address()).putInt((int) node.identity());
      out.putShort((short) tweak.kind().code()).putShort(sets ? SET : READ);
      out.putDouble(tweak.first()).putDouble(tweak.second()).putDouble(tweak.third());
    }
    return out.array();
  }

  /** For each tweak, the one that takes it back, unless its node has gone or lacks the property. */
  static List<Optional<Tweak>> opposites(List<Tweak> tweaks, byte[] payload) {
    ByteBuffer answer = ByteBuffer.wrap(payload).order(LITTLE_ENDIAN);
    List<Optional<Tweak>> opposites = new ArrayList<>();
    for (Tweak tweak : tweaks) {
      int at = BYTES * opposites.size();
      if (at + BYTES > answer.limit() || answer.getShort(at + ACTION_AT) == NOT_FOUND) {
        opposites.add(Optional.empty());
      } else {
        answer.position(at + VALUES_AT);
        opposites.add(
            Optional.of(
                new Tweak(
                    tweak.node(),
                    tweak.kind(),
                    answer.getDouble(),
                    answer.getDouble(),
                    answer.getDouble())));
      }
    }
    return opposites;
  }
}
