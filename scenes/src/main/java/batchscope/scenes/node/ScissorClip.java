package batchscope.scenes.node;

import batchscope.renderer.command.Action;
import batchscope.renderer.command.CustomCommand;
import batchscope.renderer.geometry.Box;
import batchscope.scenes.tree.BuildContext;
import batchscope.scenes.tree.Visitor;
import org.jspecify.annotations.Nullable;

/** The commands around a scissor, for the nodes that have one. They stay while the box does. */
public final class ScissorClip {
  private final boolean nestsInEngine;
  private final CustomCommand end;
  private @Nullable CustomCommand begin;
  private Box box = new Box(0, 0, 0, 0);

  public ScissorClip(BuildContext out, boolean nestsInEngine) {
    this.nestsInEngine = nestsInEngine;
    end = new CustomCommand(out.source(), out.order(), new Action.EndScissor());
  }

  /** Clips to a rectangle of the world, truncated to whole pixels as the engine does. */
  public void begin(Visitor visitor, float x, float y, float width, float height) {
    // GL refuses a negative size, and keeps the box it has: at first, the whole window.
    Box next =
        width <= -1 || height <= -1
            ? new Box(0, 0, visitor.camera().width(), visitor.camera().height())
            : new Box((int) x, (int) y, (int) width, (int) height);
    if (begin == null || !next.equals(box)) {
      box = next;
      begin =
          new CustomCommand(end.source(), end.order(), new Action.BeginScissor(box, nestsInEngine));
    }
    visitor.add(begin);
  }

  public void end(Visitor visitor) {
    visitor.add(end);
  }
}
