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
import batchscope.scenes.studio.Audio;
import batchscope.scenes.studio.Bone;
import batchscope.scenes.studio.Placeholder;
import batchscope.scenes.studio.ProjectNode;
import batchscope.scenes.studio.Skeleton;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.NodeType;
import batchscope.scenes.widget.Button;
import batchscope.scenes.widget.CheckBox;
import batchscope.scenes.widget.ImageView;
import batchscope.scenes.widget.ListView;
import batchscope.scenes.widget.LoadingBar;
import batchscope.scenes.widget.PageView;
import batchscope.scenes.widget.Panel;
import batchscope.scenes.widget.ScrollView;
import batchscope.scenes.widget.Slider;
import batchscope.scenes.widget.Text;
import batchscope.scenes.widget.TextAtlas;
import batchscope.scenes.widget.TextBmFont;
import batchscope.scenes.widget.TextField;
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
          ParticleSystem.TYPE,
          ImageView.TYPE,
          Button.TYPE,
          CheckBox.TYPE,
          Text.TYPE,
          TextBmFont.TYPE,
          TextAtlas.TYPE,
          TextField.TYPE,
          LoadingBar.TYPE,
          Slider.TYPE,
          Panel.TYPE,
          ScrollView.TYPE,
          ListView.TYPE,
          PageView.TYPE,
          ProjectNode.TYPE,
          Skeleton.TYPE,
          Bone.TYPE,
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
