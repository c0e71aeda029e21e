package batchscope.scenes.node;

import batchscope.renderer.command.Action;
import batchscope.renderer.command.CustomCommand;
import batchscope.renderer.command.GroupCommand;
import batchscope.scenes.tree.BuildContext;
import batchscope.scenes.tree.Visitor;

/** The commands around a stencil clip, for the nodes that have one. */
public final class StencilClip {
  private final GroupCommand group;
  private final CustomCommand begin;
  private final CustomCommand apply;
  private final CustomCommand end;

  public StencilClip(BuildContext out, boolean inverted, float alphaThreshold) {
    group = new GroupCommand(out.source(), out.order());
    begin =
        new CustomCommand(
            out.source(), out.order(), new Action.BeginStencil(inverted, alphaThreshold));
    apply = new CustomCommand(out.source(), out.order(), new Action.ApplyStencil());
    end = new CustomCommand(out.source(), out.order(), new Action.EndStencil());
  }

  /** Opens the group. What is issued next is the clip's shape. */
  public void beginShape(Visitor visitor) {
    visitor.pushGroup(group);
    visitor.add(begin);
  }

  /** What is issued next is clipped. */
  public void beginContent(Visitor visitor) {
    visitor.add(apply);
  }

  public void end(Visitor visitor) {
    visitor.add(end);
    visitor.popGroup();
  }
}
