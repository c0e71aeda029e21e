package batchscope.scenes.node;

import static batchscope.scenes.node.VertexProperties.COUNT;
import static batchscope.scenes.node.VertexProperties.INDEX_TYPE;
import static batchscope.scenes.node.VertexProperties.INDICES;
import static batchscope.scenes.node.VertexProperties.MODE;
import static batchscope.scenes.node.VertexProperties.START;
import static batchscope.scenes.node.VertexProperties.VERTICES;

import batchscope.renderer.command.PrimitiveCommand;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Programs;
import batchscope.renderer.material.Texture;
import batchscope.renderer.problem.Severity;
import batchscope.scenes.tree.BuildContext;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.NodeType;
import batchscope.scenes.value.Color;

/** One PrimitiveCommand, spelled out vertex by vertex. */
public final class PrimitiveNode extends Node {
  public static final NodeType TYPE =
      new NodeType(
          "Primitive",
          PrimitiveNode::new,
          Node.TYPE
              .table()
              .with(MODE, VERTICES, INDICES, INDEX_TYPE, START, COUNT)
              .with(
                  MaterialProperties.IMAGE,
                  MaterialProperties.BLEND,
                  MaterialProperties.PROGRAM,
                  MaterialProperties.UNIFORMS));

  @Override
  public NodeType type() {
    return TYPE;
  }

  @Override
  protected void build(BuildContext out) {
    out.issue(
        new PrimitiveCommand(
            out.source(),
            out.order(),
            material(this, BlendFunc::forAlpha, out),
            VertexProperties.primitive(this, Color.WHITE, out)));
  }

  /** Chooses the blend for a node that has none set. */
  interface DefaultBlend {
    BlendFunc forAlpha(boolean premultiplied);
  }

  /** The material of a node whose vertices reach the GPU untransformed. */
  static Material material(Node node, DefaultBlend blend, BuildContext out) {
    String image = node.get(MaterialProperties.IMAGE);
    Texture texture = image.isEmpty() ? null : out.images().image(image, out).texture();
    Material material =
        new Material(
            MaterialProperties.state(
                node, texture == null ? Programs.COLOR : Programs.TEXTURE_COLOR, out),
            texture,
            node.get(MaterialProperties.BLEND)
                .orElse(blend.forAlpha(texture != null && texture.premultiplied())));
    if (material.program().vertex().equals(Programs.BATCHED_VERTEX)) {
      out.report(
          Severity.WARNING,
          "mv-ignored",
          "The program has the Sprite's vertex shader, which expects transformed vertices, so this"
              + " node's position, scale and rotation are ignored. Give it one that uses"
              + " CC_MVPMatrix.");
    }
    return material;
  }
}
