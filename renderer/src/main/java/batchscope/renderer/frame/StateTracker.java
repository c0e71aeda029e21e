package batchscope.renderer.frame;

import batchscope.renderer.command.Action;
import batchscope.renderer.command.CustomCommand;
import batchscope.renderer.command.QueueGroup;
import batchscope.renderer.geometry.Box;
import batchscope.renderer.material.Texture;
import java.util.ArrayDeque;
import java.util.Deque;

/** Follows the GL state through a frame's commands, so that the back end can start anywhere. */
final class StateTracker {
  private final boolean depthTestFor2D;
  private final Deque<StencilState> stencils = new ArrayDeque<>();
  private final Deque<Box> scissors = new ArrayDeque<>();
  private final Deque<Texture> targets = new ArrayDeque<>();
  private float lineWidth = 1;

  StateTracker(boolean depthTestFor2D) {
    this.depthTestFor2D = depthTestFor2D;
  }

  DrawState stateIn(QueueGroup group) {
    return new DrawState(
        group.testsDepth(depthTestFor2D),
        group.writesDepth(depthTestFor2D),
        group.cullsBackFaces(),
        stencils.peek(),
        scissors.peek(),
        targets.peek(),
        lineWidth,
        RasterState.DEFAULT);
  }

  /** Applies what {@code command} changes before it draws. */
  void enter(CustomCommand command) {
    Action action = command.action();
    if (action instanceof Action.Draw draw && draw.lineWidth() > 0) {
      lineWidth = draw.lineWidth();
    } else if (action instanceof Action.BeginStencil begin) {
      stencils.push(
          new StencilState(
              command.source(),
              StencilState.Phase.RESET,
              stencils.size(),
              begin.inverted(),
              begin.alphaThreshold()));
    } else if (action instanceof Action.ApplyStencil) {
      stencils.push(pop(stencils, command, "BeginStencil").in(StencilState.Phase.CLIP));
    } else if (action instanceof Action.EndStencil) {
      pop(stencils, command, "BeginStencil");
    } else if (action instanceof Action.BeginScissor begin) {
      Box outer = scissors.peek();
      scissors.push(outer == null ? begin.box() : begin.box().intersection(outer));
    } else if (action instanceof Action.EndScissor) {
      pop(scissors, command, "BeginScissor");
    } else if (action instanceof Action.BeginTarget begin) {
      targets.push(begin.target());
    } else if (action instanceof Action.EndTarget) {
      pop(targets, command, "BeginTarget");
    }
  }

  /** Applies what {@code command} changes after it has drawn. */
  void leave(CustomCommand command) {
    if (command.action() instanceof Action.BeginStencil) {
      stencils.push(stencils.pop().in(StencilState.Phase.SHAPE));
    }
  }

  private static <T> T pop(Deque<T> stack, CustomCommand command, String begin) {
    if (stack.isEmpty()) {
      throw new IllegalStateException(command + " runs with no " + begin + " before it");
    }
    return stack.pop();
  }
}
