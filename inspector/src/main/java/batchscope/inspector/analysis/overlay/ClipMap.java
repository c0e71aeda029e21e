package batchscope.inspector.analysis.overlay;

import batchscope.inspector.analysis.replay.FrameReplay;
import batchscope.inspector.analysis.replay.RecoloredPrograms;
import batchscope.renderer.command.Action;
import batchscope.renderer.frame.DrawState;
import batchscope.renderer.frame.StencilState;
import batchscope.renderer.geometry.Box;
import batchscope.renderer.gl.DrawStyle;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.text.Formatting;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntBinaryOperator;

/** The regions that stencils and scissors let through, outlined, with all else dimmed. */
final class ClipMap {
  private static final int STENCIL_COLOR = 0xff5fd2ff;
  private static final int SCISSOR_COLOR = 0x3ee6ffff;
  private static final int BORDER = 2;

  private final OverlayTarget overlayTarget;
  private final Pixels plain;

  /** For each pixel from the top left, the number from 1 of the last scissor that holds it. */
  private final int[] scissorAt;

  private int stencils;
  private int scissors;

  private ClipMap(OverlayTarget overlayTarget) {
    this.overlayTarget = overlayTarget;
    plain = overlayTarget.plain();
    scissorAt = new int[plain.width() * plain.height()];
  }

  static OverlayLegend paint(OverlayTarget overlayTarget) {
    return new ClipMap(overlayTarget).paint();
  }

  private OverlayLegend paint() {
    markRegions();
    Pixels stencilAt = overlayTarget.read();
    IntBinaryOperator stencil = stencilAt::at;
    IntBinaryOperator scissor = (x, y) -> scissorAt[y * plain.width() + x];
    overlayTarget.paint(
        (x, y) -> {
          if (isBorder(stencil, x, y)) {
            return STENCIL_COLOR;
          }
          if (isBorder(scissor, x, y)) {
            return SCISSOR_COLOR;
          }
          boolean inside = stencil.applyAsInt(x, y) != 0 || scissor.applyAsInt(x, y) != 0;
          return inside ? plain.at(x, y) | 0xff : OverlayTarget.dimmed(plain.at(x, y));
        });
    return new OverlayLegend(
        Formatting.count(stencils, "stencil") + ", " + Formatting.count(scissors, "scissor"),
        List.of(
            new OverlayLegend.Key(STENCIL_COLOR, "stencil"),
            new OverlayLegend.Key(SCISSOR_COLOR, "scissor")),
        List.of());
  }

  /** Plays the clips without their content. The target's colour becomes each stencil's number. */
  private void markRegions() {
    FrameReplay replay = overlayTarget.replay();
    Map<Integer, Integer> resetByLevel = new HashMap<>();
    Set<Box> marked = new HashSet<>();
    overlayTarget.fill(0);
    for (int command = 0; command < replay.end(); command = replay.stepEnd(command)) {
      DrawState state = overlayTarget.frame().state(command);
      Action action = replay.action(command);
      if (!overlayTarget.holds(command)) {
        continue;
      }
      // Some engines show a clip only in the state of what it clips, so the steps are not asked.
      StencilState stencil = state.stencil();
      if (stencil != null && action instanceof Action.BeginStencil) {
        resetByLevel.put(stencil.level(), command);
      }
      Integer reset =
          stencil != null && stencil.phase() == StencilState.Phase.CLIP
              ? resetByLevel.remove(stencil.level())
              : null;
      if (reset != null) {
        markStencil(reset, state);
      }
      if (state.scissor() != null
          && (marked.add(state.scissor()) || action instanceof Action.BeginScissor)) {
        markScissor(state.scissor());
      }
      if (overlayTarget.frame().drawOf(command) >= 0 && !state.drawsColor()) {
        replay.eachRun(command, replay.stepEnd(command), overlayTarget.backend()::execute);
      }
    }
  }

  /** The quad that reset the stencil covers the target, so it shows where content passes. */
  private void markStencil(int reset, DrawState clipped) {
    stencils++;
    DrawStyle number =
        new DrawStyle(
            RecoloredPrograms.COVERAGE,
            stencils << 8,
            BlendFunc.DISABLE,
            clipped.withDepth(false, false));
    overlayTarget.backend().drawAs(reset, reset + 1, number);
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
