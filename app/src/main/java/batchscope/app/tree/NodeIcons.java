package batchscope.app.tree;

import batchscope.scenes.node.PrimitiveNode;
import batchscope.scenes.node.studio.BoneNode;
import batchscope.scenes.node.studio.SkeletonNode;
import batchscope.scenes.tree.NodeType;
import java.util.Map;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignN;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** The icon of each type of node. */
final class NodeIcons {
  private static final Map<String, Ikon> BY_TYPE =
      Map.ofEntries(
          Map.entry("Sprite", MaterialDesignI.IMAGE_OUTLINE),
          Map.entry("ImageView", MaterialDesignI.IMAGE_AREA),
          Map.entry("Label", MaterialDesignF.FORMAT_TEXT),
          Map.entry("Text", MaterialDesignF.FORMAT_TEXT),
          Map.entry("TextBMFont", MaterialDesignF.FORMAT_FONT),
          Map.entry("TextAtlas", MaterialDesignN.NUMERIC),
          Map.entry("TextField", MaterialDesignF.FORM_TEXTBOX),
          Map.entry("LayerColor", MaterialDesignS.SQUARE),
          Map.entry("Button", MaterialDesignG.GESTURE_TAP_BUTTON),
          Map.entry("Panel", MaterialDesignS.SQUARE_ROUNDED_OUTLINE),
          Map.entry("ScrollView", MaterialDesignA.ARROW_UP_DOWN),
          Map.entry("ListView", MaterialDesignV.VIEW_LIST_OUTLINE),
          Map.entry("PageView", MaterialDesignV.VIEW_CAROUSEL_OUTLINE),
          Map.entry("CheckBox", MaterialDesignC.CHECKBOX_MARKED_OUTLINE),
          Map.entry("Slider", MaterialDesignT.TUNE_VARIANT),
          Map.entry("LoadingBar", MaterialDesignB.BATTERY_50),
          Map.entry("ParticleSystem", MaterialDesignC.CREATION),
          Map.entry("TileMap", MaterialDesignM.MAP_OUTLINE),
          Map.entry("DrawNode", MaterialDesignS.SHAPE_OUTLINE),
          Map.entry("SpriteBatchNode", MaterialDesignI.IMAGE_MULTIPLE_OUTLINE),
          Map.entry("ClippingNode", MaterialDesignC.CONTENT_CUT),
          Map.entry("ClippingRectangleNode", MaterialDesignC.CROP),
          Map.entry("RenderTexture", MaterialDesignC.CAMERA_OUTLINE),
          Map.entry(PrimitiveNode.TYPE.name(), MaterialDesignV.VECTOR_TRIANGLE),
          Map.entry("Mesh", MaterialDesignC.CUBE_OUTLINE),
          Map.entry("ProjectNode", MaterialDesignF.FILE_TREE_OUTLINE),
          Map.entry(SkeletonNode.TYPE.name(), MaterialDesignH.HUMAN),
          Map.entry(BoneNode.TYPE.name(), MaterialDesignB.BONE),
          Map.entry("Armature", MaterialDesignR.RUN),
          Map.entry("Audio", MaterialDesignV.VOLUME_HIGH));

  private NodeIcons() {}

  static Ikon of(NodeType type) {
    return BY_TYPE.getOrDefault(type.name(), MaterialDesignC.CIRCLE_OUTLINE);
  }
}
