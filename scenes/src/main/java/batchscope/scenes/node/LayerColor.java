package batchscope.scenes.node;

import batchscope.renderer.command.Action;
import batchscope.renderer.command.CustomCommand;
import batchscope.renderer.geometry.DrawMode;
import batchscope.renderer.geometry.Primitive;
import batchscope.renderer.geometry.Vertex;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Programs;
import batchscope.renderer.problem.Problem;
import batchscope.renderer.problem.Severity;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.tree.BuildContext;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.NodeType;
import batchscope.scenes.value.Color;
import batchscope.scenes.value.Vec2;
import java.util.List;

/** A rectangle of one colour: a CustomCommand, and so always a draw of its own. */
public class LayerColor extends Node {
  public static final NodeType TYPE =
      new NodeType(
          "LayerColor",
          LayerColor::new,
          Node.TYPE.table().withDefault(ANCHOR, Vec2.HALF).with(MaterialProperties.BLEND));

  @Override
  public NodeType type() {
    return TYPE;
  }

  /** Bottom-left, bottom-right, top-left and top-right. A gradient overrides this. */
  protected List<Color> cornerColors(Color displayed) {
    return List.of(displayed, displayed, displayed, displayed);
  }

  @Override
  protected void build(BuildContext out) {
    if (get(SIZE).isEmpty()) {
      out.naturalSize(new Vec2(out.view().width(), out.view().height()));
    }
    out.positionIsCorner();
    Vec2 size = out.size();
    List<Color> colors = cornerColors(out.color());
    List<Vertex> strip =
        List.of(
            new Vertex(0, 0, 0, colors.get(0).rgba(), 0, 0),
            new Vertex(size.x(), 0, 0, colors.get(1).rgba(), 0, 0),
            new Vertex(0, size.y(), 0, colors.get(2).rgba(), 0, 0),
            new Vertex(size.x(), size.y(), 0, colors.get(3).rgba(), 0, 0));
    BlendFunc blend = get(MaterialProperties.BLEND).orElse(BlendFunc.ALPHA_NON_PREMULTIPLIED);
    Action draw =
        new Action.Draw(
            new Material(Programs.COLOR.sharedState(), null, blend),
            Primitive.of(DrawMode.TRIANGLE_STRIP, strip));
    out.issue(new CustomCommand(out.source(), out.order(), draw));
  }

  @Override
  protected void diagnose(ProblemReporter reporter) {
    if (get(POSITION_Z) != 0) {
      reporter.report(
          Severity.WARNING,
          Problem.ENGINE_DIFFERS,
          "The engine applies a LayerColor's position Z twice, so it draws this one at twice the"
              + " distance shown here. Put the position Z on a parent node.");
    }
  }
}
