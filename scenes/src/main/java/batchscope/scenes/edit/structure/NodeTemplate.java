package batchscope.scenes.edit.structure;

import batchscope.scenes.asset.standin.StandIns;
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
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.NodeType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A node that can be added, with values that let it be seen at once. Its pictures are the built-in
 * stand-ins, under the names that Cocos Studio gives them.
 *
 * @param values plain data by key, as a {@code .scene.json} has it
 */
public record NodeTemplate(
    NodeType type, String summary, Map<String, Object> values, List<NodeTemplate> children) {
  private static final String SPRITE_FILE = file("Sprite.png");
  private static final String BLUE = "#3d7fd9";
  private static final List<Object> TRIANGLE =
      List.of(vertex(-50, -40, "#ff5050"), vertex(50, -40, "#50ff50"), vertex(0, 50, "#5050ff"));

  private static final NodeTemplate SPRITE =
      of(Sprite.TYPE, "An image or an atlas frame").with("image", SPRITE_FILE);
  private static final NodeTemplate DISC =
      of(DrawNode.TYPE, "Rectangles, circles, lines and polygons")
          .with("shapes", List.of(Map.of("shape", "circle", "radius", 22, "color", BLUE)));

  public static final List<NodeTemplate> ALL =
      List.of(
          of(Node.TYPE, "A group that draws nothing itself"),
          SPRITE,
          of(Label.TYPE, "Text in a bitmap, TrueType or system font")
              .with("text", "Label")
              .with("fontSize", 24),
          of(LayerColor.TYPE, "A rectangle of one colour").sized(200, 120).with("color", BLUE),
          of(Button.TYPE, "A picture for each state, and a title")
              .pictures("normal", "Button_Normal", "pressed", "Button_Press")
              .pictures("disabled", "Button_Disable")
              .sized(160, 48)
              .with("nineSlice", true)
              .with("capInsets", List.of(15, 11, 16, 14))
              .with("text", "Button")
              .with("fontSize", 20)
              .with("textColor", "#414146"),
          of(Text.TYPE, "A widget with text in a TrueType or system font"),
          of(ImageView.TYPE, "A widget with a picture that can be stretched")
              .pictures("picture", "ImageFile")
              .sized(46, 46),
          panel(Panel.TYPE, "A container with a background, which can clip"),
          panel(ScrollView.TYPE, "Children on a sheet that scrolls")
              .with("innerSize", List.of(200, 300)),
          panel(ListView.TYPE, "Widgets in a row or column that scrolls"),
          panel(PageView.TYPE, "Panels as pages"),
          of(CheckBox.TYPE, "A box with a mark")
              .pictures("box", "CheckBox_Normal", "pressedBox", "CheckBox_Press")
              .pictures("disabledBox", "CheckBox_Disable", "mark", "CheckBoxNode_Normal")
              .pictures("disabledMark", "CheckBoxNode_Disable")
              .with("checked", true),
          of(Slider.TYPE, "A ball on a track")
              .pictures("track", "Slider_Back", "fill", "Slider_PressBar")
              .pictures("ball", "SliderNode_Normal", "pressedBall", "SliderNode_Press")
              .pictures("disabledBall", "SliderNode_Disable")
              .with("percent", 50),
          of(LoadingBar.TYPE, "A picture shown in part")
              .pictures("picture", "LoadingBarFile")
              .with("percent", 80),
          of(TextField.TYPE, "Text that the player types").sized(160, 28),
          of(TextBMFont.TYPE, "A widget with text in a bitmap font")
              .with("font", file("defaultBMFont.fnt"))
              .with("text", "Text"),
          of(TextAtlas.TYPE, "Digits from an image of equal cells")
              .with("charMap", file("TextAtlas.png"))
              .with("charSize", List.of(14, 18))
              .with("firstChar", (int) '.')
              .with("text", "123"),
          of(ParticleSystem.TYPE, "An emitter from a .plist")
              .with("file", file("defaultParticle.plist"))
              .with("prewarm", 1),
          of(TileMap.TYPE, "A Tiled map").with("file", file("defaultMap.tmx")),
          DISC,
          of(SpriteBatchNode.TYPE, "Sprites of one texture, as one command")
              .with("image", SPRITE_FILE)
              .holding(SPRITE),
          of(ClippingNode.TYPE, "Clips its children to the first, its stencil")
              .holding(DISC.with("name", "stencil"), SPRITE),
          of(ClippingRectangleNode.TYPE, "Clips its children with the scissor")
              .with("rect", List.of(-60, -40, 120, 80))
              .holding(SPRITE),
          of(RenderTexture.TYPE, "Draws its children into a texture")
              .sized(128, 128)
              .holding(SPRITE.with("position", List.of(64, 64))),
          of(PrimitiveNode.TYPE, "Vertices in any draw mode").with("vertices", TRIANGLE),
          of(Mesh.TYPE, "Triangles in the 3D queues")
              .with("vertices", TRIANGLE)
              .with("indices", List.of(0, 1, 2))
              .with("transparent", true),
          of(ProjectNode.TYPE, "Another .csd or .csb, nested in this scene"),
          of(SkeletonNode.TYPE, "The root of a tree of bones"),
          of(BoneNode.TYPE, "A part of a skeleton").with("length", 50),
          of(Armature.TYPE, "A skeletal animation from an .ExportJson"),
          of(Audio.TYPE, "A sound, which draws nothing"));

  /** A node in no tree. */
  public Node create() {
    Node node = type.create();
    values.forEach((key, data) -> node.setFromData(type.table().require(key, List.of()), data));
    children.forEach(child -> node.add(child.create()));
    return node;
  }

  private static NodeTemplate of(NodeType type, String summary) {
    return new NodeTemplate(type, summary, Map.of("name", type.name()), List.of());
  }

  private static NodeTemplate panel(NodeType type, String summary) {
    return of(type, summary)
        .sized(200, 200)
        .with("background", "COLOR")
        .with("backgroundColor", "#96c8ff")
        .with("backgroundOpacity", 102);
  }

  private NodeTemplate with(String key, Object data) {
    Map<String, Object> more = new LinkedHashMap<>(values);
    more.put(key, data);
    return new NodeTemplate(type, summary, more, children);
  }

  private NodeTemplate sized(int width, int height) {
    return with("size", List.of(width, height));
  }

  private NodeTemplate pictures(String... keysAndNames) {
    NodeTemplate template = this;
    for (int i = 0; i < keysAndNames.length; i += 2) {
      template =
          template.with(keysAndNames[i], Map.of("image", file(keysAndNames[i + 1] + ".png")));
    }
    return template;
  }

  private NodeTemplate holding(NodeTemplate... inside) {
    return new NodeTemplate(type, summary, values, List.of(inside));
  }

  private static String file(String name) {
    return StandIns.FOLDER + name;
  }

  private static Object vertex(int x, int y, String color) {
    return Map.of("position", List.of(x, y), "color", color);
  }
}
