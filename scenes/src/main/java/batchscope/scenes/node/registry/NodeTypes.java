package batchscope.scenes.node.registry;

import batchscope.scenes.node.ClippingNode;
import batchscope.scenes.node.ClippingRectangleNode;
import batchscope.scenes.node.DrawNode;
import batchscope.scenes.node.Label;
import batchscope.scenes.node.LayerColor;
import batchscope.scenes.node.Mesh;
import batchscope.scenes.node.ParticleSystem;
import batchscope.scenes.node.PrimitiveNode;
import batchscope.scenes.node.RenderTexture;
import batchscope.scenes.node.Sprite;
import batchscope.scenes.node.SpriteBatchNode;
import batchscope.scenes.node.TileMap;
import batchscope.scenes.node.armature.Armature;
import batchscope.scenes.node.studio.Audio;
import batchscope.scenes.node.studio.BoneNode;
import batchscope.scenes.node.studio.Placeholder;
import batchscope.scenes.node.studio.ProjectNode;
import batchscope.scenes.node.studio.SkeletonNode;
import batchscope.scenes.node.widget.Button;
import batchscope.scenes.node.widget.CheckBox;
import batchscope.scenes.node.widget.ImageView;
import batchscope.scenes.node.widget.ListView;
import batchscope.scenes.node.widget.LoadingBar;
import batchscope.scenes.node.widget.PageView;
import batchscope.scenes.node.widget.Panel;
import batchscope.scenes.node.widget.ScrollView;
import batchscope.scenes.node.widget.Slider;
import batchscope.scenes.node.widget.Text;
import batchscope.scenes.node.widget.TextAtlas;
import batchscope.scenes.node.widget.TextBMFont;
import batchscope.scenes.node.widget.TextField;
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
          SpriteBatchNode.TYPE,
          ClippingNode.TYPE,
          ClippingRectangleNode.TYPE,
          RenderTexture.TYPE,
          TileMap.TYPE,
          PrimitiveNode.TYPE,
          Mesh.TYPE,
          ParticleSystem.TYPE,
          ImageView.TYPE,
          Button.TYPE,
          CheckBox.TYPE,
          Text.TYPE,
          TextBMFont.TYPE,
          TextAtlas.TYPE,
          TextField.TYPE,
          LoadingBar.TYPE,
          Slider.TYPE,
          Panel.TYPE,
          ScrollView.TYPE,
          ListView.TYPE,
          PageView.TYPE,
          ProjectNode.TYPE,
          SkeletonNode.TYPE,
          BoneNode.TYPE,
          Armature.TYPE,
          Audio.TYPE,
          Placeholder.TYPE);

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
