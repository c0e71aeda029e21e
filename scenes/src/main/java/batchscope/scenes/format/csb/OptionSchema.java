package batchscope.scenes.format.csb;

import static batchscope.scenes.format.csb.CsbFields.UNUSED;
import static batchscope.scenes.format.csb.CsbFields.table;
import static batchscope.scenes.format.csb.CsbFields.text;
import static batchscope.scenes.format.csb.CsbFields.within;
import static batchscope.scenes.format.csb.ResourceField.image;
import static batchscope.scenes.format.csb.ScalarField.choice;
import static batchscope.scenes.format.csb.ScalarField.flag;
import static batchscope.scenes.format.csb.ScalarField.flagOn;
import static batchscope.scenes.format.csb.ScalarField.integer;
import static batchscope.scenes.format.csb.ScalarField.level;
import static batchscope.scenes.format.csb.ScalarField.number;
import static batchscope.scenes.format.csb.StructField.blend;
import static batchscope.scenes.format.csb.StructField.color;
import static batchscope.scenes.format.csb.StructField.point;
import static batchscope.scenes.format.csb.StructField.scale;

import batchscope.scenes.file.AssetKind;

/**
 * The options table of each type of node. A field's place in its list is its slot, so the order is
 * the format. It is the order that the engine's compiled readers use; the {@code .fbs} files beside
 * them put {@code IsLocalized} elsewhere.
 */
final class OptionSchema {
  private static final TableLayout LAYOUT_COMPONENT =
      TableLayout.of(
          flag("PositionPercentXEnabled"),
          flag("PositionPercentYEnabled"),
          within("PrePosition", number("X", 0).always()),
          within("PrePosition", number("Y", 0).always()),
          flag("PercentWidthEnabled"),
          flag("PercentHeightEnabled"),
          within("PreSize", number("X", 0).always()),
          within("PreSize", number("Y", 0).always()),
          flag("StretchWidthEnable"),
          flag("StretchHeightEnable"),
          text("HorizontalEdge"),
          text("VerticalEdge"),
          number("LeftMargin", 0),
          number("RightMargin", 0),
          number("TopMargin", 0),
          number("BottomMargin", 0));

  /**
   * Axmol's {@code cascadeColorEnabled} and {@code cascadeOpacityEnabled}. Cocos2d-x reads neither
   * and always cascades, but Axmol takes an empty slot for false.
   */
  private static final CsbField CASCADES =
      (from, out) -> slot -> out.builder().addBoolean(slot, true, false);

  static final TableLayout NODE =
      TableLayout.of(
          text("Name", ""),
          integer("ActionTag", 0),
          StructField.of("", number("RotationSkewX", 0), number("RotationSkewY", 0)),
          integer("ZOrder", 0),
          flagOn("VisibleForFrame"),
          level("Alpha", 255),
          integer("Tag", 0),
          point("Position"),
          scale("Scale", 1, 1),
          scale("AnchorPoint", 0, 0),
          color("CColor", 255),
          point("Size"),
          flag("FlipX"),
          flag("FlipY"),
          UNUSED,
          flag("TouchEnable"),
          text("FrameEvent"),
          text("UserData"),
          text("CallBackType"),
          text("CallBackName"),
          table(LAYOUT_COMPONENT),
          CASCADES,
          CASCADES);

  private static final ScalarField NINE_SLICE = flag("Scale9Enable");
  private static final CsbField CAP_INSETS =
      StructField.of(
          "",
          number("Scale9OriginX", 0),
          number("Scale9OriginY", 0),
          number("Scale9Width", 0),
          number("Scale9Height", 0));
  private static final CsbField NINE_SLICE_SIZE =
      (from, out) -> point("Size").encode(NINE_SLICE.read(from) == 0 ? null : from, out);
  private static final CsbField FONT = new ResourceField("FontResource", AssetKind.FONT);
  private static final CsbField BRIGHT = flagOn("DisplayState");
  private static final CsbField LOCALIZED = flag("IsLocalized");
  private static final CsbField INNER_SIZE =
      StructField.of("InnerNodeSize", number("Width", 200), number("Height", 300));
  private static final CsbField[] TEXT_EFFECTS = {
    flag("OutlineEnabled"),
    color("OutlineColor", 0),
    integer("OutlineSize", 1),
    flag("ShadowEnabled"),
    color("ShadowColor", 0),
    number("ShadowOffsetX", 2),
    number("ShadowOffsetY", -2),
    integer("ShadowBlurRadius", 0)
  };

  static final TableLayout SINGLE_NODE = TableLayout.of(table(NODE));

  static final TableLayout SPRITE = SINGLE_NODE.plus(image("FileData"), blend("BlendFunc"));

  static final TableLayout PARTICLE =
      SINGLE_NODE.plus(new ResourceField("FileData", AssetKind.PARTICLES), blend("BlendFunc"));

  static final TableLayout GAME_MAP =
      SINGLE_NODE.plus(new ResourceField("FileData", AssetKind.MAP));

  static final TableLayout PROJECT_NODE =
      SINGLE_NODE.plus(
          new ResourceField("FileData", AssetKind.SCENE),
          number("InnerActionSpeed", 1).unstored(0));

  static final TableLayout SIMPLE_AUDIO =
      SINGLE_NODE.plus(
          text("Name"),
          UNUSED,
          flag("Loop"),
          integer("Volume", 0),
          new ResourceField("FileData", AssetKind.SOUND));

  static final TableLayout BONE = SINGLE_NODE.plus(number("Length", 0), blend("BlendFunc"));

  static final TableLayout ARMATURE =
      SINGLE_NODE.plus(
          new ResourceField("FileData", AssetKind.SKELETON),
          flag("IsLoop").unstored(1),
          flag("IsAutoPlay").unstored(1),
          text("CurrentAnimationName"));

  static final TableLayout BUTTON =
      SINGLE_NODE
          .plus(
              image("NormalFileData"),
              image("PressedFileData"),
              image("DisabledFileData"),
              FONT,
              text("ButtonText"),
              text("FontName"),
              integer("FontSize", 14).unstored(0),
              color("TextColor", 255),
              CAP_INSETS,
              NINE_SLICE_SIZE,
              NINE_SLICE,
              BRIGHT)
          .plus(TEXT_EFFECTS)
          .plus(LOCALIZED);

  static final TableLayout CHECK_BOX =
      SINGLE_NODE.plus(
          image("NormalBackFileData"),
          image("PressedBackFileData"),
          image("NodeNormalFileData"),
          image("DisableBackFileData"),
          image("NodeDisableFileData"),
          flag("CheckedState").unstored(1),
          BRIGHT);

  static final TableLayout IMAGE_VIEW =
      SINGLE_NODE.plus(image("FileData"), CAP_INSETS, NINE_SLICE_SIZE, NINE_SLICE);

  static final TableLayout TEXT_ATLAS =
      SINGLE_NODE.plus(
          new ResourceField("LabelAtlasFileImage_CNB", AssetKind.OTHER),
          text("LabelText", "0123456789"),
          text("StartChar", ""),
          integer("CharWidth", 0),
          integer("CharHeight", 0));

  static final TableLayout TEXT_BM_FONT =
      SINGLE_NODE.plus(
          new ResourceField("LabelBMFontFile_CNB", AssetKind.FONT),
          text("LabelText", "Fnt Text Label"),
          LOCALIZED);

  static final TableLayout TEXT =
      SINGLE_NODE
          .plus(
              FONT,
              text("FontName"),
              integer("FontSize", 20).unstored(0),
              text("LabelText", "Text Label"),
              integer("AreaWidth", 0),
              integer("AreaHeight", 0),
              choice("HorizontalAlignmentType", "HT_Left", "HT_Center", "HT_Right"),
              choice("VerticalAlignmentType", "VT_Top", "VT_Center", "VT_Bottom"),
              flag("TouchScaleChangeAble"),
              flag("IsCustomSize"))
          .plus(TEXT_EFFECTS)
          .plus(LOCALIZED);

  static final TableLayout TEXT_FIELD =
      SINGLE_NODE.plus(
          FONT,
          text("FontName"),
          integer("FontSize", 20).unstored(0),
          text("LabelText", ""),
          text("PlaceHolderText", "Text Field"),
          flag("PasswordEnable"),
          text("PasswordStyleText", "*"),
          flag("MaxLengthEnable"),
          integer("MaxLengthText", 10).unstored(0),
          UNUSED,
          UNUSED,
          flag("IsCustomSize"),
          LOCALIZED);

  static final TableLayout LOADING_BAR =
      SINGLE_NODE.plus(
          image("ImageFileData"),
          integer("ProgressInfo", 80),
          choice("ProgressType", "Left_To_Right", "Right_To_Left"));

  static final TableLayout SLIDER =
      SINGLE_NODE.plus(
          image("BackGroundData"),
          image("BallNormalData"),
          image("BallPressedData"),
          image("BallDisabledData"),
          image("ProgressBarData"),
          integer("PercentInfo", 0).unstored(50),
          BRIGHT);

  /** The options of a Panel, which a PageView shares. */
  static final TableLayout PANEL =
      SINGLE_NODE.plus(
          image("FileData"),
          flag("ClipAble").always(),
          color("SingleColor", 0),
          color("FirstColor", 0),
          color("EndColor", 0),
          integer("ComboBoxIndex", 0),
          level("BackColorAlpha", 255),
          scale("ColorVector", 0, -0.5f),
          CAP_INSETS,
          NINE_SLICE_SIZE,
          NINE_SLICE);

  static final TableLayout SCROLL_VIEW =
      PANEL.plus(
          INNER_SIZE,
          choice("ScrollDirectionType", "0", "Vertical", "Horizontal", "Vertical_Horizontal"),
          flag("IsBounceEnabled"),
          flagOn("BarEnabled"),
          flagOn("BarAutoHide"),
          number("BarAutoHideTime", 0.2f));

  static final TableLayout LIST_VIEW =
      PANEL.plus(
          INNER_SIZE,
          UNUSED,
          flag("IsBounceEnabled"),
          integer("ItemMargin", 0),
          text("DirectionType"),
          text("HorizontalType"),
          text("VerticalType"));

  /** The options of a TabControl, without the last slot, whose tabs hold nodes. */
  static final TableLayout TAB_CONTROL =
      SINGLE_NODE.plus(
          choice("HeaderPlace", "TOP", "LEFT", "BOTTOM", "RIGHT"),
          integer("HeaderWidth", 50).unstored(0),
          integer("HeaderHeight", 20).unstored(0),
          number("SelectedTabZoom", 0),
          integer("SelectedTabIndex", 0),
          flagOn("IgnoreHeaderTextureSize").unstored(0));

  static final TableLayout TAB_HEADER =
      SINGLE_NODE.plus(
          FONT,
          integer("FontSize", 12).unstored(0),
          text("TitleText"),
          color("TextColor", 255),
          image("NormalBackFileData"),
          image("PressedBackFileData"),
          image("DisableBackFileData"),
          image("NodeNormalFileData"),
          image("NodeDisableFileData"));

  private OptionSchema() {}
}
