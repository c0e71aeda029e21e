package batchscope.scenes.node;

import batchscope.renderer.command.MeshCommand;
import batchscope.renderer.command.Order;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Texture;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.ValueTypes;
import batchscope.scenes.tree.BuildContext;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.NodeType;
import batchscope.scenes.tree.Visitor;
import batchscope.scenes.value.Color;
import batchscope.scenes.value.Vec2;
import org.joml.Matrix4x3f;

/** Textured 3D geometry, like one mesh of the engine's Sprite3D: one MeshCommand. */
public final class Mesh extends Node {
  public static final Property<Vec2> TILT =
      Property.of(
          "tilt",
          ValueTypes.VEC2,
          Vec2.ZERO,
          "Degrees about the x and y axes, for the mesh alone.");
  public static final Property<Boolean> TRANSPARENT =
      Property.of(
          "transparent",
          ValueTypes.FLAG,
          false,
          "Blends it and sorts it far to near, as an opacity below 255 does too.");

  public static final NodeType TYPE =
      new NodeType(
          "Mesh",
          Mesh::new,
          Node.TYPE
              .table()
              .with(
                  TILT,
                  TRANSPARENT,
                  VertexProperties.VERTICES,
                  VertexProperties.INDICES,
                  VertexProperties.INDEX_TYPE)
              .with(
                  MaterialProperties.IMAGE,
                  MaterialProperties.BLEND,
                  MaterialProperties.PROGRAM,
                  MaterialProperties.UNIFORMS));

  private final Matrix4x3f tilt = new Matrix4x3f();
  private final Matrix4x3f mv = new Matrix4x3f();

  @Override
  public NodeType type() {
    return TYPE;
  }

  @Override
  protected void build(BuildContext out) {
    boolean transparent = get(TRANSPARENT) || out.color().alpha() < 255;
    Material material =
        PrimitiveNode.material(
            this,
            premultiplied -> transparent ? BlendFunc.forAlpha(premultiplied) : BlendFunc.DISABLE,
            out);
    Texture texture = material.texture();
    Color tint =
        texture != null && texture.premultiplied() ? out.color().premultiplied() : out.color();
    // The engine submits a transparent mesh at global Z 0, so that it is sorted by depth.
    Order order =
        transparent
            ? new Order(0, Order.Space.TRANSPARENT)
            : new Order(get(GLOBAL_Z), Order.Space.OPAQUE);
    out.issue(
        new MeshCommand(
            out.source(), order, material, VertexProperties.primitive(this, tint, out)));
    tilt.rotationZYX(
        0, (float) Math.toRadians(get(TILT).y()), (float) Math.toRadians(get(TILT).x()));
  }

  @Override
  protected void draw(Visitor visitor) {
    visitor.add(content().commands().get(0), visitor.mv().mul(tilt, mv));
  }
}
