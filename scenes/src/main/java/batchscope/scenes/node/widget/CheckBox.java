package batchscope.scenes.node.widget;

import batchscope.scenes.asset.Picture;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.ValueTypes;
import batchscope.scenes.tree.BuildContext;
import batchscope.scenes.tree.NodeType;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.value.Vec2;

/** A box and, if it is checked, a mark, both scaled to the widget's size. */
public final class CheckBox extends Widget {
  public static final Property<Boolean> CHECKED =
      Property.of("checked", ValueTypes.FLAG, false, "Whether the mark is shown.");
  public static final Property<Picture> BOX = picture("box", "The box at rest.");
  public static final Property<Picture> PRESSED_BOX = picture("pressedBox", "Under a finger.");
  public static final Property<Picture> DISABLED_BOX = picture("disabledBox", "While disabled.");
  public static final Property<Picture> MARK = picture("mark", "Shown over the box if checked.");
  public static final Property<Picture> DISABLED_MARK = picture("disabledMark", "While disabled.");

  public static final NodeType TYPE =
      new NodeType(
          "CheckBox",
          CheckBox::new,
          TABLE
              .withDefault(TOUCHABLE, true)
              .with(CHECKED, ENABLED, BOX, PRESSED_BOX, DISABLED_BOX, MARK, DISABLED_MARK));

  @Override
  public NodeType type() {
    return TYPE;
  }

  @Override
  Vec2 naturalSize(Scene scene) {
    return region(BOX, scene).size();
  }

  @Override
  void assemble(BuildContext out) {
    boolean enabled = get(ENABLED);
    boolean ownLook = !enabled && !get(DISABLED_BOX).isEmpty() && !get(DISABLED_MARK).isEmpty();
    skin(ownLook ? DISABLED_BOX : BOX, out).scaledTo(out.size()).greyIf(!enabled && !ownLook);
    if (get(CHECKED)) {
      skin(enabled ? MARK : DISABLED_MARK, out).scaledTo(out.size());
    }
  }
}
