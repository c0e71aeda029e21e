package batchscope.scenes.node;

import batchscope.renderer.command.Action;
import batchscope.renderer.command.CustomCommand;
import batchscope.renderer.geometry.DrawMode;
import batchscope.renderer.geometry.Primitive;
import batchscope.renderer.geometry.Vertex;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Program;
import batchscope.renderer.material.ProgramState;
import batchscope.renderer.material.Programs;
import batchscope.renderer.material.Uniform;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.Struct;
import batchscope.scenes.property.ValueTypes;
import batchscope.scenes.tree.BuildContext;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.NodeType;
import java.util.List;

/** Filled shapes, points and lines: a CustomCommand for each of the three, in that order. */
public final class DrawNode extends Node {
  public static final Property<List<Struct>> SHAPES =
      Property.of("shapes", ValueTypes.list(DrawNodeShape.TYPE), List.of(), "In the node's space.");

  public static final NodeType TYPE =
      new NodeType(
          "DrawNode", DrawNode::new, Node.TYPE.table().with(SHAPES, MaterialProperties.BLEND));

  private static final float LINE_WIDTH = 2;

  @Override
  public NodeType type() {
    return TYPE;
  }

  @Override
  protected void build(BuildContext out) {
    issue(DrawMode.TRIANGLES, Programs.DRAW_NODE, 0, out);
    issue(DrawMode.POINTS, Programs.DRAW_NODE_POINTS, 0, out);
    issue(DrawMode.LINES, Programs.DRAW_NODE, LINE_WIDTH, out);
  }

  private void issue(DrawMode mode, Program program, float lineWidth, BuildContext out) {
    List<Vertex> vertices =
        get(SHAPES).stream()
            .filter(shape -> modeOf(shape.get(DrawNodeShape.KIND)) == mode)
            .flatMap(shape -> DrawNodeShape.vertices(shape).stream())
            .toList();
    if (vertices.isEmpty()) {
      return;
    }
    ProgramState state = program.newState("node " + id());
    state.set("u_alpha", Uniform.of(out.color().alpha() / 255f));
    BlendFunc blend = get(MaterialProperties.BLEND).orElse(BlendFunc.ALPHA_PREMULTIPLIED);
    Action draw =
        new Action.Draw(new Material(state, null, blend), Primitive.of(mode, vertices), lineWidth);
    out.issue(new CustomCommand(out.source(), out.order(), draw));
  }

  private static DrawMode modeOf(DrawNodeShape.Kind kind) {
    return switch (kind) {
      case POINT -> DrawMode.POINTS;
      case LINE -> DrawMode.LINES;
      case RECT, POLYGON, CIRCLE, DOT -> DrawMode.TRIANGLES;
    };
  }
}
