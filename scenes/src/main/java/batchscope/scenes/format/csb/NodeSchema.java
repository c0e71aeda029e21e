package batchscope.scenes.format.csb;

import static batchscope.scenes.format.csb.CsbFields.UNUSED;
import static batchscope.scenes.format.csb.CsbFields.constant;
import static batchscope.scenes.format.csb.CsbFields.table;
import static batchscope.scenes.format.csb.CsbFields.text;
import static batchscope.scenes.format.csb.CsbFields.within;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.file.XmlTag;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The tree of nodes, where each node's class decides the layout of its options. */
final class NodeSchema {
  private static final String SUFFIX = "ObjectData";
  private static final String ITEM = "AbstractNodeData";
  private static final String TAB = "TabItem";
  private static final CsbField CHILDREN = new Children();
  private static final Map<String, Type> TYPES = new HashMap<>();

  /** A node that the engine has no reader for: only its children can be understood. */
  private static final TableLayout UNKNOWN = TableLayout.of(UNUSED, CHILDREN);

  /** A tab: its header, and a Panel that takes the tab's own children. */
  private static final TableLayout TAB_ITEM =
      TableLayout.of(
          table("Header", OptionSchema.TAB_HEADER),
          table(
              TableLayout.of(
                  constant("Panel"),
                  CHILDREN,
                  table("Container", TableLayout.of(table(OptionSchema.PANEL))),
                  within("Container", text("CustomClassName")))));

  private record Type(String className, TableLayout layout) {}

  static {
    declare(OptionSchema.NODE, "Node", "GameNode", "GameLayer", "Layer");
    declare(OptionSchema.SINGLE_NODE, "SingleNode");
    declare(OptionSchema.SPRITE, "Sprite");
    declare(OptionSchema.PARTICLE, "Particle");
    declare(OptionSchema.GAME_MAP, "GameMap");
    declare(OptionSchema.PROJECT_NODE, "ProjectNode");
    declare(OptionSchema.SIMPLE_AUDIO, "SimpleAudio");
    declare(OptionSchema.BONE, "BoneNode");
    declare(OptionSchema.BONE, "SkeletonNode");
    declare(OptionSchema.ARMATURE, "ArmatureNode");
    declare(OptionSchema.BUTTON, "Button", "TextButton");
    declare(OptionSchema.CHECK_BOX, "CheckBox");
    declare(OptionSchema.IMAGE_VIEW, "ImageView");
    declare(OptionSchema.TEXT_ATLAS, "TextAtlas", "LabelAtlas");
    declare(OptionSchema.TEXT_BM_FONT, "TextBMFont", "LabelBMFont");
    declare(OptionSchema.TEXT, "Text", "Label", "TextArea");
    declare(OptionSchema.TEXT_FIELD, "TextField");
    declare(OptionSchema.LOADING_BAR, "LoadingBar");
    declare(OptionSchema.SLIDER, "Slider");
    declare(OptionSchema.PANEL, "Panel", "Layout");
    declare(OptionSchema.PANEL, "PageView");
    declare(OptionSchema.SCROLL_VIEW, "ScrollView");
    declare(OptionSchema.LIST_VIEW, "ListView");
    declare(OptionSchema.TAB_CONTROL.plus(new Tabs()), "TabControl");
  }

  private NodeSchema() {}

  private static void declare(TableLayout options, String className, String... otherNames) {
    CsbField wrapped = table(TableLayout.of(table(options)));
    Type type =
        new Type(
            className,
            TableLayout.of(constant(className), CHILDREN, wrapped, text("CustomClassName")));
    TYPES.put(className, type);
    for (String name : otherNames) {
      TYPES.put(name, type);
    }
  }

  static int encode(XmlElement node, CsbEncoder out) throws BadFileException {

    Type type = TYPES.get(className(node));
    if (type == null) {
      throw node.error(
          "the node \""
              + node.string("Name", "")
              + "\""
              + " cannot be published: its type, "
              + className(node)
              + ", is none of the 2D types that Cocos2d-x 3.17.2 loads");
    }
    return type.layout().encode(node, out);
  }

  /** A node without a type of its own becomes a {@code plainClass}. */
  static void decode(FlatTable node, XmlTag into, String plainClass) throws BadFileException {
    node.countNode();
    String className = node.string(0);
    if (className.isEmpty()) {
      throw node.corrupt("a node has no type");
    }
    Type type = TYPES.get(className);
    if (type == null) {
      UNKNOWN.decode(node, into.set("Name", className));
    } else {
      type.layout().decode(node, into);
      className = type.className().equals("Node") ? plainClass : type.className();
    }
    into.set("ctype", className + SUFFIX);
  }

  private static String className(XmlElement node) {
    return node.string("ctype", "Node").replace(SUFFIX, "");
  }

  /** The children, except a TabControl's tabs: those belong to its options. */
  private static final class Children implements CsbField {
    @Override
    public Value encode(@Nullable XmlElement from, CsbEncoder out) throws BadFileException {
      List<Integer> offsets = new ArrayList<>();
      if (from != null) {
        List<XmlElement> children = new ArrayList<>(CsbFields.items(from, "Children"));
        children.addAll(CsbFields.items(from.child("Container"), "Children"));
        for (XmlElement child : children) {
          if (!className(child).equals(TAB) || !className(from).equals("TabControl")) {
            offsets.add(NodeSchema.encode(child, out));
          }
        }
      }
      return out.vector(offsets);
    }

    @Override
    public void decode(FlatTable table, int slot, XmlTag into) throws BadFileException {
      for (FlatTable child : table.tables(slot)) {
        // Studio leaves an empty shell of each tab here.
        if (!child.string(0).equals(TAB)) {
          NodeSchema.decode(child, into.child("Children").add(new XmlTag(ITEM)), "SingleNode");
        }
      }
    }
  }

  private static final class Tabs implements CsbField {
    @Override
    public Value encode(@Nullable XmlElement from, CsbEncoder out) throws BadFileException {
      List<Integer> offsets = new ArrayList<>();
      for (XmlElement child : CsbFields.items(from, "Children")) {
        if (className(child).equals(TAB)) {
          offsets.add(TAB_ITEM.encode(child, out));
        }
      }
      return out.vector(offsets);
    }

    @Override
    public void decode(FlatTable table, int slot, XmlTag into) throws BadFileException {
      for (FlatTable tab : table.tables(slot)) {
        XmlTag item = into.child("Children").add(new XmlTag(ITEM));
        TAB_ITEM.decode(tab, item.set("ctype", TAB + SUFFIX));
      }
    }
  }
}
