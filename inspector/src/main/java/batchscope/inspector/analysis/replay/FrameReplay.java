package batchscope.inspector.analysis.replay;

import batchscope.renderer.command.Action;
import batchscope.renderer.command.CustomCommand;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.gl.GlBackend;
import batchscope.renderer.material.Texture;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * The commands of a frame that are drawn.
 *
 * @param end the command after the last
 * @param skipped those whose draws are left out; it must not change afterwards
 */
public record FrameReplay(Frame frame, int end, BitSet skipped) {
  /** Takes the commands from {@code start} to before {@code end}. */
  @FunctionalInterface
  public interface Range {
    void take(int start, int end);
  }

  public static FrameReplay whole(Frame frame) {
    return new FrameReplay(frame, frame.commandCount(), new BitSet());
  }

  /** The render target that is being drawn into at the end; null for the window. */
  public @Nullable Texture target() {
    return end == 0 || end == frame.commandCount() ? null : frame.state(end - 1).target();
  }

  public void draw(GlBackend backend) {
    if (skipped.isEmpty()) {
      backend.drawUpTo(frame, end);
    } else {
      backend.begin(frame);
      eachRun(0, end, backend::execute);
    }
  }

  /** Whether this only adds commands to an earlier replay. */
  public boolean continues(FrameReplay earlier) {
    return frame == earlier.frame && end >= earlier.end && skipped.equals(earlier.skipped);
  }

  /** A step that only sets state, such as binding a target, is never left out. */
  public boolean skips(int command) {
    return skipped.get(command) && frame.drawOf(command) >= 0;
  }

  /** Hands on the stretches of a range that are not skipped. */
  public void eachRun(int from, int to, Range run) {
    int start = from;
    for (int command = from; command <= to; command++) {
      if (command == to || skips(command)) {
        if (start < command) {
          run.take(start, command);
        }
        start = command + 1;
      }
    }
  }

  /** The command after this one's batch, or after this one if it is in none. */
  public int stepEnd(int command) {
    int draw = frame.drawOf(command);
    return draw < 0 ? command + 1 : Math.min(end, frame.drawEnd(draw));
  }

  /** What a CustomCommand does; null for other commands. */
  public @Nullable Action action(int command) {
    return frame.command(command) instanceof CustomCommand custom ? custom.action() : null;
  }
}
