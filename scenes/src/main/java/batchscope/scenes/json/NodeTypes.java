package batchscope.scenes.json;

import batchscope.scenes.node.ClippingNode;
import batchscope.scenes.node.ClippingRect;
import batchscope.scenes.node.DrawNode;
import batchscope.scenes.node.Label;
import batchscope.scenes.node.LayerColor;
import batchscope.scenes.node.Mesh;
import batchscope.scenes.node.ParticleSystem;
import batchscope.scenes.node.PrimitiveNode;
import batchscope.scenes.node.RenderTexture;
import batchscope.scenes.node.Sprite;
import batchscope.scenes.node.SpriteBatch;
import batchscope.scenes.node.TileMap;
import batchscope.scenes.property.BadValueException;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.NodeType;
import java.util.List;

/** Every type of node that a scene can hold. */
public final class NodeTypes {
  public static final List<NodeType> ALL =
      List.of(
          Node.TYPE,
          Sprite.TYPE,
          Label.TYPE,
          LayerColor.TYPE,
          DrawNode.TYPE,
          SpriteBatch.TYPE,
          ClippingNode.TYPE,
          ClippingRect.TYPE,
          RenderTexture.TYPE,
          TileMap.TYPE,
          PrimitiveNode.TYPE,
          Mesh.TYPE,
          ParticleSystem.TYPE);

  private NodeTypes() {}

  /** Throws a {@link BadValueException} that suggests a name, if there is no such type. */
  public static NodeType named(String name) {
    for (NodeType type : ALL) {
      if (type.name().equals(name)) {
        return type;
      }
    }
    throw BadValueException.unknown("node type", name, ALL.stream().map(NodeType::name).toList());
  }
}
