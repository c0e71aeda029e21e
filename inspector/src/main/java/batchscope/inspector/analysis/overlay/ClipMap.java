package batchscope.inspector.analysis.overlay;

import batchscope.inspector.analysis.Words;
import batchscope.inspector.analysis.replay.Recoloring;
import batchscope.inspector.analysis.replay.Replay;
import batchscope.renderer.command.Action;
import batchscope.renderer.frame.DrawState;
import batchscope.renderer.geometry.Box;
import batchscope.renderer.gl.DrawStyle;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Pixels;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.IntBinaryOperator;

/** The regions that stencils and scissors let through, outlined, with all else dimmed. */
final class ClipMap {
  private static final int STENCIL_COLOR = 0xff5fd2ff;
  private static final int SCISSOR_COLOR = 0x3ee6ffff;
  private static final int BORDER = 2;

  private final Easel easel;
  private final Pixels plain;

  /** For each pixel from the top left, the number from 1 of the last scissor that holds it. */
  private final int[] scissorAt;

  private int stencils;
  private int scissors;

  private ClipMap(Easel easel) {
    this.easel = easel;
    plain = easel.plain();
    scissorAt = new int[plain.width() * plain.height()];
  }

  static Legend paint(Easel easel) {
    return new ClipMap(easel).paint();
  }

  private Legend paint() {
    markRegions();
    Pixels stencilAt = easel.read();
    IntBinaryOperator stencil = stencilAt::at;
    IntBinaryOperator scissor = (x, y) -> scissorAt[y * plain.width() + x];
    easel.paint(
        (x, y) -> {
          if (isBorder(stencil, x, y)) {
            return STENCIL_COLOR;
          }
          if (isBorder(scissor, x, y)) {
            return SCISSOR_COLOR;
          }
          boolean inside = stencil.applyAsInt(x, y) != 0 || scissor.applyAsInt(x, y) != 0;
          return inside ? plain.at(x, y) | 0xff : Easel.dimmed(plain.at(x, y));
        });
    return new Legend(
        Words.count(stencils, "stencil") + ", " + Words.count(scissors, "scissor"),
        List.of(new Legend.Key(STENCIL_COLOR, "stencil"), new Legend.Key(SCISSOR_COLOR, "scissor")),
        List.of());
  }

  /** Plays the clips without their content. The target's colour becomes each stencil's number. */
  private void markRegions() {
    Replay replay = easel.replay();
    Deque<Integer> resets = new ArrayDeque<>();
    easel.fill(0);
    for (int command = 0; command < replay.end(); command = replay.stepEnd(command)) {
      DrawState state = easel.frame().state(command);
      Action action = replay.action(command);
      if (!easel.holds(command)) {
        continue;
      }
      if (action instanceof Action.BeginStencil) {
        resets.push(command);
      }
      if (action instanceof Action.ApplyStencil && !resets.isEmpty()) {
        markStencil(resets.pop(), state);
      } else if (action instanceof Action.BeginScissor && state.scissor() != null) {
        markScissor(state.scissor());
      } else if (easel.frame().drawOf(command) >= 0 && !state.drawsColor()) {
        replay.eachRun(command, replay.stepEnd(command), easel.backend()::execute);
      }
    }
  }

  /** The quad that reset the stencil covers the target, so it shows where content passes. */
  private void markStencil(int reset, DrawState clipped) {
    stencils++;
    DrawStyle number =
        new DrawStyle(
            Recoloring.COVERAGE, stencils << 8, BlendFunc.DISABLE, clipped.withDepth(false, false));
    easel.backend().drawAs(reset, reset + 1, number);
  }

  private void markScissor(Box scissor) {
    scissors++;
    Box box = scissor.intersection(new Box(0, 0, plain.width(), plain.height()));
    for (int y = box.y(); box.width() > 0 && y < box.y() + box.height(); y++) {
      int left = (plain.height() - 1 - y) * plain.width() + box.x();
      Arrays.fill(scissorAt, left, left + box.width(), scissors);
    }
  }

  /** Whether the pixel is in a region, and near a pixel outside it that no later region took. */
  private boolean isBorder(IntBinaryOperator regions, int x, int y) {
    int region = regions.applyAsInt(x, y);
    return region != 0
        && (regionAt(regions, x - BORDER, y) < region
            || regionAt(regions, x + BORDER, y) < region
            || regionAt(regions, x, y - BORDER) < region
            || regionAt(regions, x, y + BORDER) < region);
  }

  private int regionAt(IntBinaryOperator regions, int x, int y) {
    boolean within = x >= 0 && y >= 0 && x < plain.width() && y < plain.height();
    return within ? regions.applyAsInt(x, y) : 0;
  }
}
