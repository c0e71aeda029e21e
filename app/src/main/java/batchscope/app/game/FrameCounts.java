package batchscope.app.game;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * What the agent counts of every frame, as {@code FrameCounts} in its {@code frame_meter.h}.
 *
 * @param frame the number of frames that the game had drawn before
 * @param engineDraws the engine's own counter, which misses some draws
 * @param microseconds from the end of the frame before
 */
public record FrameCounts(
    int frame,
    int draws,
    int engineDraws,
    int vertices,
    int textureKilobytes,
    int microseconds,
    int flags) {
  private static final int BYTES = 7 * Integer.BYTES;

  static List<FrameCounts> readAll(ByteBuffer in) {
    List<FrameCounts> all = new ArrayList<>();
    while (in.remaining() >= BYTES) {
      all.add(
          new FrameCounts(
              in.getInt(),
              in.getInt(),
              in.getInt(),
              in.getInt(),
              in.getInt(),
              in.getInt(),
              in.getInt()));
    }
    return all;
  }

  /** Whether another scene runs than in the frame before. */
  public boolean beginsScene() {
    return (flags & 1) != 0;
  }

  /** Whether the game was paused, so that this only repeats a frame. */
  public boolean isHeld() {
    return (flags & 2) != 0;
  }

  /** Whether the agent recorded the frame, which made it slower. */
  public boolean wasRecorded() {
    return (flags & 4) != 0;
  }
}
