package batchscope.scenes.csb;

import static batchscope.scenes.csb.Fields.UNUSED;
import static batchscope.scenes.csb.Fields.constant;
import static batchscope.scenes.csb.Fields.table;
import static batchscope.scenes.csb.Fields.text;
import static batchscope.scenes.csb.Fields.within;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.XmlElement;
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
  private static final Field CHILDREN = new Children();
  private static final Map<String, Type> TYPES = new HashMap<>();

  /** A node that the engine has no reader for: only its children can be understood. */
  private static final Layout UNKNOWN = Layout.of(UNUSED, CHILDREN);

  /** A tab: its header, and a Panel that takes the tab's own children. */
  private static final Layout TAB_ITEM =
      Layout.of(
          table("Header", OptionSchema.TAB_HEADER),
          table(
              Layout.of(
                  constant("Panel"),
                  CHILDREN,
                  table("Container", Layout.of(table(OptionSchema.PANEL))),
                  within("Container", text("CustomClassName")))));

  private record Type(String className, Layout layout) {}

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

  private static void declare(Layout options, String className, String... otherNames) {
    Field wrapped = table(Layout.of(table(options)));
    Type type =
        new Type(
            className, Layout.of(constant(className), CHILDREN, wrapped, text("CustomClassName")));
    TYPES.put(className, type);
    for (String name : otherNames) {
      TYPES.put(name, type);
    }
  }

  static int encode(XmlElement node, Encoder out) throws BadFileException {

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
  static void decode(FlatTable node, Draft into, String plainClass) throws BadFileException {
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
  private static final class Children implements Field {
    @Override
    public Value encode(@Nullable XmlElement from, Encoder out) throws BadFileException {
      List<Integer> offsets = new ArrayList<>();
      if (from != null) {
        List<XmlElement> children = new ArrayList<>(Fields.items(from, "Children"));
        children.addAll(Fields.items(from.child("Container"), "Children"));
        for (XmlElement child : children) {
          if (!className(child).equals(TAB) || !className(from).equals("TabControl")) {
            offsets.add(NodeSchema.encode(child, out));
          }
        }
      }
      return out.vector(offsets);
    }

    @Override
    public void decode(FlatTable table, int slot, Draft into) throws BadFileException {
      for (FlatTable child : table.tables(slot)) {
        // Studio leaves an empty shell of each tab here.
        if (!child.string(0).equals(TAB)) {
          NodeSchema.decode(child, into.child("Children").append(new Draft(ITEM)), "SingleNode");
        }
      }
    }
  }

  private static final class Tabs implements Field {
    @Override
    public Value encode(@Nullable XmlElement from, Encoder out) throws BadFileException {
      List<Integer> offsets = new ArrayList<>();
      for (XmlElement child : Fields.items(from, "Children")) {
        if (className(child).equals(TAB)) {
          offsets.add(TAB_ITEM.encode(child, out));
        }
      }
      return out.vector(offsets);
    }

    @Override
    public void decode(FlatTable table, int slot, Draft into) throws BadFileException {
      for (FlatTable tab : table.tables(slot)) {
        Draft item = into.child("Children").append(new Draft(ITEM));
        TAB_ITEM.decode(tab, item.set("ctype", TAB + SUFFIX));
      }
    }
  }
}
