package batchscope.inspector.analysis.pixel;

import batchscope.inspector.analysis.replay.FrameReplay;
import batchscope.renderer.command.Action;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.gl.GlBackend;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the commands that cover a pixel, then plays those alone, scissored to it. Other targets are
 * drawn whole, since any texel of theirs may be read.
 */
final class PixelTrace {
  private final GlBackend backend;
  private final FrameReplay replay;
  private final Frame frame;
  private final Pixel pixel;
  private final PixelProbe probe;
  private final BitSet candidates = new BitSet();
  private final BitSet listed = new BitSet();
  private int found;

  PixelTrace(GlBackend backend, FrameReplay replay, Pixel pixel) {
    this.backend = backend;
    this.replay = replay;
    this.pixel = pixel;
    frame = replay.frame();
    probe = new PixelProbe(backend, frame, pixel);
  }

  PixelHistory history() {
    int start = lastBinding() + 1;
    backend.begin(frame);
    findCandidates(start);
    findTouches(start);
    boolean truncated = found > PixelHistory.MOST_TOUCHES;
    if (truncated) {
      listed.clear(listed.nextSetBit(0));
    }

    replay.eachRun(0, start, backend::execute);
    int next = listed.isEmpty() ? replay.end() : listed.nextSetBit(0);
    play(start, next);
    int initial = probe.color();
    List<PixelEvent> touches = new ArrayList<>();
    int color = initial;
    for (int command : listed.stream().toArray()) {
      play(next, command);
      PixelEvent touch = touch(command, color);
      touches.add(touch);
      color = touch.after();
      next = command + 1;
    }
    return new PixelHistory(initial, List.copyOf(touches), truncated);
  }

  /** A history begins where its target was last wiped by being bound, or else at -1. */
  private int lastBinding() {
    int command = replay.end() - 1;
    while (command >= 0
        && !(replay.action(command) instanceof Action.BeginTarget begin
            && !begin.target().keepsContents()
            && inTarget(command))) {
      command--;
    }
    return command;
  }

  private boolean inTarget(int command) {
    return frame.state(command).target() == pixel.target();
  }

  private void findCandidates(int start) {
    for (int command = start; command < replay.end(); command++) {
      if (inTarget(command) && frame.drawOf(command) >= 0) {
        candidates.set(command, PixelCandidates.mayCover(frame, command, pixel));
      }
    }
  }

  /** Goes backwards, so that the latest are kept if there are too many. */
  private void findTouches(int start) {
    int end = replay.end();
    while (end > start && found <= PixelHistory.MOST_TOUCHES) {
      int last = end - 1;
      int first = last;
      Action action = replay.action(last);
      if (candidates.get(last)
          && !(action instanceof Action.BeginStencil)
          && frame.state(last).raster().colorMask() != 0) {
        while (first > start
            && candidates.get(first - 1)
            && frame.drawOf(first - 1) == frame.drawOf(last)) {
          first--;
        }
        bisect(first, end);
      } else if (isCallback(action)
          || (action instanceof Action.Clear clear && clear.clearsColor() && clears(last))) {
        list(last);
      }
      end = first;
    }
  }

  private static boolean isCallback(@Nullable Action action) {
    return action != null && action.hasUnknownDraws();
  }

  private boolean clears(int command) {
    return inTarget(command) && probe.isWithinScissor(command);
  }

  private void bisect(int start, int end) {
    if (found > PixelHistory.MOST_TOUCHES || !probe.covers(start, end)) {
      return;
    }
    if (end - start == 1) {
      list(start);
    } else {
      int middle = (start + end) >>> 1;
      bisect(middle, end);
      bisect(start, middle);
    }
  }

  private void list(int command) {
    listed.set(command);
    found++;
  }

  /** Plays commands that are not listed, as far as they can matter to the pixel. */
  private void play(int from, int to) {
    for (int command = from; command < to; ) {
      int stop = Math.min(to, replay.stepEnd(command));
      if (!inTarget(command) || frame.drawOf(command) < 0) {
        replay.eachRun(command, stop, backend::execute);
      } else {
        replay.eachRun(command, stop, this::drawCandidates);
      }
      command = stop;
    }
  }

  private void drawCandidates(int start, int end) {
    int first = candidates.nextSetBit(start);
    if (first >= 0 && first < end) {
      probe.draw(first, candidates.previousSetBit(end - 1) + 1);
    }
  }

  private PixelEvent touch(int command, int before) {
    if (replay.skips(command)) {
      return new PixelEvent(command, PixelOutcome.SWITCHED_OFF, 0, before, null, before);
    }
    if (frame.drawOf(command) >= 0) {
      return probe.examine(command, before);
    }
    backend.execute(command, command + 1);
    return replay.action(command) instanceof Action.Clear clear
        ? new PixelEvent(command, PixelOutcome.CLEARED, 0, before, clear.color(), probe.color())
        : new PixelEvent(command, PixelOutcome.CALLBACK, 0, before, null, probe.color());
  }
}
