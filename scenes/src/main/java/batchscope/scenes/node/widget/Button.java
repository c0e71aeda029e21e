package batchscope.scenes.node.widget;

import batchscope.scenes.asset.Picture;
import batchscope.scenes.node.Label;
import batchscope.scenes.property.Property;
import batchscope.scenes.tree.BuildContext;
import batchscope.scenes.tree.NodeType;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.value.Vec2;
import java.util.List;

/** The picture of the button's state, then its title. */
public final class Button extends LabelledWidget {
  public static final Property<Picture> NORMAL = picture("normal", "Shown at rest.");
  public static final Property<Picture> PRESSED = picture("pressed", "Shown under a finger.");
  public static final Property<Picture> DISABLED = picture("disabled", "Shown while disabled.");

  public static final NodeType TYPE =
      new NodeType(
          "Button",
          Button::new,
          TABLE
              .withDefault(TOUCHABLE, true)
              .with(NORMAL, PRESSED, DISABLED, ENABLED, NINE_SLICE, CAP_INSETS)
              .with(FONT)
              .with(EFFECTS)
              .withDefault(Label.FONT_SIZE, 14f));

  @Override
  public NodeType type() {
    return TYPE;
  }

  /** In the order that Studio writes them. */
  @Override
  public List<Picture> pictures() {
    return List.of(stored(DISABLED), stored(PRESSED), stored(NORMAL));
  }

  @Override
  void style(Label title) {
    share(title, FONT);
    share(title, EFFECTS);
  }

  @Override
  boolean takesFrameForMissingImage(Property<?> picture) {
    return picture == NORMAL;
  }

  @Override
  boolean cropsGuides() {
    return true;
  }

  @Override
  Vec2 naturalSize(Scene scene) {
    return get(NORMAL).isEmpty() ? super.naturalSize(scene) : region(NORMAL, scene).size();
  }

  @Override
  void assemble(BuildContext out) {
    boolean ownLook = !get(ENABLED) && shows(DISABLED, out.scene());
    WidgetSprite skin =
        skin(ownLook ? DISABLED : NORMAL, out)
            .stretchedTo(out.size())
            .greyIf(!get(ENABLED) && !ownLook && shows(NORMAL, out.scene()));
    if (get(NINE_SLICE)) {
      skin.slicedWithin(get(CAP_INSETS));
    }
    super.assemble(out);
  }
}
