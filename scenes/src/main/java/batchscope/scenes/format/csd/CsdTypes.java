package batchscope.scenes.format.csd;

import static batchscope.scenes.format.csd.CsdAttributes.choice;
import static batchscope.scenes.format.csd.CsdAttributes.clamped;
import static batchscope.scenes.format.csd.CsdAttributes.color;
import static batchscope.scenes.format.csd.CsdAttributes.file;
import static batchscope.scenes.format.csd.CsdAttributes.flag;
import static batchscope.scenes.format.csd.CsdAttributes.labelText;
import static batchscope.scenes.format.csd.CsdAttributes.number;
import static batchscope.scenes.format.csd.CsdAttributes.pair;
import static batchscope.scenes.format.csd.CsdAttributes.text;
import static batchscope.scenes.format.csd.CsdAttributes.whole;
import static batchscope.scenes.format.csd.NodeBindings.ANY_ANCHOR;
import static batchscope.scenes.format.csd.NodeBindings.ANY_SIZE;
import static batchscope.scenes.format.csd.NodeBindings.BLEND;
import static batchscope.scenes.format.csd.NodeBindings.NATURAL_SIZE;
import static batchscope.scenes.format.csd.NodeBindings.NODE;
import static batchscope.scenes.format.csd.NodeBindings.SPRITE_BLEND;
import static batchscope.scenes.format.csd.NodeBindings.SPRITE_OPACITY;
import static batchscope.scenes.format.csd.NodeBindings.SPRITE_PICTURE;
import static batchscope.scenes.format.csd.NodeBindings.SPRITE_SIZE;
import static batchscope.scenes.format.csd.WidgetBindings.BOUNCES;
import static batchscope.scenes.format.csd.WidgetBindings.ENABLED;
import static batchscope.scenes.format.csd.WidgetBindings.LIST_ALIGNMENT;
import static batchscope.scenes.format.csd.WidgetBindings.NINE_SLICE;
import static batchscope.scenes.format.csd.WidgetBindings.PANEL;
import static batchscope.scenes.format.csd.WidgetBindings.SCROLL_DIRECTION;
import static batchscope.scenes.format.csd.WidgetBindings.TEXT_COLOR;
import static batchscope.scenes.format.csd.WidgetBindings.TEXT_SIZE;
import static batchscope.scenes.format.csd.WidgetBindings.WIDGET;
import static batchscope.scenes.format.csd.WidgetBindings.capInsets;
import static batchscope.scenes.format.csd.WidgetBindings.shows;
import static batchscope.scenes.format.csd.WidgetBindings.withEffects;
import static batchscope.scenes.format.csd.WidgetBindings.withFont;
import static batchscope.scenes.format.csd.WidgetBindings.without;

import batchscope.scenes.asset.font.HorizontalAlignment;
import batchscope.scenes.asset.font.VerticalAlignment;
import batchscope.scenes.asset.map.MapClass;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.node.Label;
import batchscope.scenes.node.ParticleSystem;
import batchscope.scenes.node.Sprite;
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
import batchscope.scenes.node.widget.Widget;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.NodeType;
import batchscope.scenes.value.Color;
import batchscope.scenes.value.Vec2;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Every {@code ctype} of a {@code .csd}, with the defaults that the engine's readers have. */
public final class CsdTypes {
  private static final CsdType PLAIN = new CsdType("SingleNodeObjectData", Node.TYPE, NODE);

  private static final CsdType UNKNOWN =
      new CsdType(
          "",
          Placeholder.TYPE,
          NODE,
          ANY_ANCHOR,
          file("FileData").holds(Placeholder.FILE),
          text("ctype", "").holds(Placeholder.STUDIO_TYPE));

  /** What roots are called. In the tree they are plain nodes. */
  private static final Set<String> ROOTS =
      Set.of("", "NodeObjectData", "GameNodeObjectData", "GameLayerObjectData", "LayerObjectData");

  public static final List<CsdType> ALL =
      List.of(
          PLAIN,
          new CsdType(
              "SpriteObjectData",
              Sprite.TYPE,
              NODE,
              ANY_ANCHOR,
              SPRITE_OPACITY,
              SPRITE_SIZE,
              flag("FlipX", false).holds(Sprite.FLIP_X),
              flag("FlipY", false).holds(Sprite.FLIP_Y),
              SPRITE_PICTURE,
              SPRITE_BLEND),
          new CsdType(
              "ParticleObjectData",
              ParticleSystem.TYPE,
              NODE,
              file("FileData").holds(ParticleSystem.FILE),
              BLEND),
          new CsdType(
              "GameMapObjectData",
              TileMap.TYPE,
              NODE,
              NATURAL_SIZE,
              file("FileData").holds(TileMap.FILE),
              CsdBinding.fixed(TileMap.MAP_CLASS, MapClass.CLASSIC),
              CsdBinding.onReading(node -> ((TileMap) node).markAsInStudioScene())),
          new CsdType(
              "ProjectNodeObjectData",
              ProjectNode.TYPE,
              NODE,
              ANY_SIZE,
              number("InnerActionSpeed", 1).alwaysAs(NodeMarkup::number).holds(ProjectNode.SPEED),
              file("FileData").holds(ProjectNode.FILE)),
          new CsdType(
              "SimpleAudioObjectData",
              Audio.TYPE,
              NODE,
              flag("Loop", false).holds(Audio.LOOP),
              number("Volume", 0).holds(Audio.VOLUME),
              file("FileData").holds(Audio.FILE)),
          new CsdType(
              Armature.STUDIO_TYPE,
              Armature.TYPE,
              NODE,
              ANY_ANCHOR,
              flag("IsLoop", false).holds(Armature.LOOP),
              flag("IsAutoPlay", false).holds(Armature.PLAYS),
              text("CurrentAnimationName", "").holds(Armature.ANIMATION),
              file("FileData").holds(Armature.FILE)),
          new CsdType(
              "BoneNodeObjectData",
              BoneNode.TYPE,
              NODE,
              number("Length", 0).holds(BoneNode.LENGTH),
              BLEND),
          new CsdType(
              "SkeletonNodeObjectData",
              SkeletonNode.TYPE,
              NODE,
              number("Length", 0).holds(BoneNode.LENGTH),
              BLEND),
          new CsdType(
              "ImageViewObjectData",
              ImageView.TYPE,
              WIDGET,
              NINE_SLICE,
              capInsets(Widget.PICTURE),
              shows("FileData", Widget.PICTURE)),
          new CsdType(
              "ButtonObjectData",
              Button.TYPE,
              withEffects(withFont(WIDGET, 14)),
              text("ButtonText", "").holds(Label.TEXT),
              NINE_SLICE,
              capInsets(Button.NORMAL),
              ENABLED,
              color("TextColor", Color.WHITE).holds(Label.TEXT_COLOR),
              shows("DisabledFileData", Button.DISABLED),
              shows("PressedFileData", Button.PRESSED),
              shows("NormalFileData", Button.NORMAL)),
          new CsdType(
              "CheckBoxObjectData",
              CheckBox.TYPE,
              WIDGET,
              flag("CheckedState", false).holds(CheckBox.CHECKED),
              ENABLED,
              shows("NormalBackFileData", CheckBox.BOX),
              shows("PressedBackFileData", CheckBox.PRESSED_BOX),
              shows("DisableBackFileData", CheckBox.DISABLED_BOX),
              shows("NodeNormalFileData", CheckBox.MARK),
              shows("NodeDisableFileData", CheckBox.DISABLED_MARK)),
          new CsdType(
              "TextObjectData",
              Text.TYPE,
              withEffects(withFont(without(WIDGET, Node.COLOR), 20)),
              TEXT_SIZE,
              TEXT_COLOR,
              labelText("LabelText", "Text Label").holds(Label.TEXT),
              choice(
                      "HorizontalAlignmentType",
                      HorizontalAlignment.LEFT,
                      List.of(HorizontalAlignment.values()),
                      "HT_Left",
                      "HT_Center",
                      "HT_Right")
                  .holds(Label.ALIGN),
              choice(
                      "VerticalAlignmentType",
                      VerticalAlignment.TOP,
                      List.of(VerticalAlignment.values()),
                      "VT_Top",
                      "VT_Center",
                      "VT_Bottom")
                  .holds(Label.VERTICAL_ALIGN)),
          new CsdType(
              "TextBMFontObjectData",
              TextBMFont.TYPE,
              WIDGET,
              NATURAL_SIZE,
              labelText("LabelText", "Fnt Text Label").holds(Label.TEXT),
              file("LabelBMFontFile_CNB").holds(Label.FONT)),
          new CsdType(
              "TextAtlasObjectData",
              TextAtlas.TYPE,
              WIDGET,
              NATURAL_SIZE,
              whole("CharWidth", 0)
                  .and(
                      whole("CharHeight", 0),
                      (x, y) -> new Vec2(x, y),
                      size -> (int) size.x(),
                      size -> (int) size.y())
                  .holds(Label.CHAR_SIZE),
              labelText("LabelText", "0123456789").holds(Label.TEXT),
              text("StartChar", "")
                  .as(
                      text -> text.isEmpty() ? 0 : text.codePointAt(0),
                      code ->
                          code > 0 && Character.isValidCodePoint(code)
                              ? Character.toString(code)
                              : "")
                  .holds(Label.FIRST_CHAR),
              file("LabelAtlasFileImage_CNB").holds(Label.CHAR_MAP)),
          new CsdType(
              "TextFieldObjectData",
              TextField.TYPE,
              withFont(WIDGET, 20),
              CsdBinding.derived(
                  (node, out) -> out.attribute("IsCustomSize", "True"), "IsCustomSize"),
              labelText("LabelText", "").holds(Label.TEXT),
              labelText("PlaceHolderText", "Text Field").holds(TextField.PLACEHOLDER),
              whole("MaxLengthText", 10)
                  .alwaysAs(String::valueOf)
                  .enabledBy("MaxLengthEnable", 10)
                  .holds(TextField.MAX_LENGTH),
              text("PasswordStyleText", "*")
                  .enabledBy("PasswordEnable", "*")
                  .holds(TextField.PASSWORD_MASK)),
          new CsdType(
              "LoadingBarObjectData",
              LoadingBar.TYPE,
              WIDGET,
              clamped("ProgressInfo", 80, 100).holds(LoadingBar.PERCENT),
              choice("ProgressType", false, List.of(true), "Right_To_Left")
                  .holds(LoadingBar.FROM_RIGHT),
              shows("ImageFileData", Widget.PICTURE)),
          new CsdType(
              "SliderObjectData",
              Slider.TYPE,
              WIDGET,
              clamped("PercentInfo", 0, 100).holds(Slider.PERCENT),
              ENABLED,
              shows("BackGroundData", Slider.TRACK),
              shows("ProgressBarData", Slider.FILL),
              shows("BallNormalData", Slider.BALL),
              shows("BallPressedData", Slider.PRESSED_BALL),
              shows("BallDisabledData", Slider.DISABLED_BALL)),
          new CsdType("PanelObjectData", Panel.TYPE, PANEL),
          new CsdType(
              "ScrollViewObjectData",
              ScrollView.TYPE,
              PANEL,
              BOUNCES,
              SCROLL_DIRECTION,
              flag("BarEnabled", true).holds(ScrollView.SCROLL_BARS),
              flag("BarAutoHide", true).holds(ScrollView.HIDES_BARS),
              pair("InnerNodeSize", "Width", "Height", new Vec2(200, 300))
                  .holds(ScrollView.INNER_SIZE)),
          new CsdType(
              "ListViewObjectData",
              ListView.TYPE,
              PANEL,
              BOUNCES,
              whole("ItemMargin", 0).holds(ListView.ITEM_MARGIN),
              choice("DirectionType", false, List.of(true), "Vertical").holds(ListView.VERTICAL),
              LIST_ALIGNMENT),
          new CsdType("PageViewObjectData", PageView.TYPE, PANEL),
          UNKNOWN);

  private static final Map<String, CsdType> BY_CTYPE =
      ALL.stream().collect(Collectors.toMap(CsdType::ctype, type -> type));

  /** The first of several ctypes for one node type is the one that is written. */
  private static final Map<NodeType, CsdType> BY_NODE_TYPE =
      ALL.stream()
          .collect(Collectors.toMap(CsdType::nodeType, type -> type, (first, later) -> first));

  private CsdTypes() {}

  /** The type of a node's element. One that is not known is read as a {@link Placeholder}. */
  public static CsdType of(XmlElement element) {
    String ctype = element.string("ctype", "");
    return ROOTS.contains(ctype) ? PLAIN : BY_CTYPE.getOrDefault(ctype, UNKNOWN);
  }

  /** The type that a node is written as, unless a {@code .csd} cannot hold it. */
  public static Optional<CsdType> of(NodeType nodeType) {
    return Optional.ofNullable(BY_NODE_TYPE.get(nodeType));
  }
}
