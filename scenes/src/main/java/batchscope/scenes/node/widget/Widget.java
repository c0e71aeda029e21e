package batchscope.scenes.node.widget;

import batchscope.scenes.asset.Picture;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.asset.TextureRegion;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.PropertyTable;
import batchscope.scenes.property.ValueTypes;
import batchscope.scenes.tree.BuildContext;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.SheetUser;
import batchscope.scenes.value.Rect;
import batchscope.scenes.value.Vec2;
import java.util.List;

/** What all widgets share. They cascade by default, and a flip mirrors their children too. */
public abstract class Widget extends Node implements SheetUser {
  public static final Property<Boolean> FLIP_X =
      Property.of("flipX", ValueTypes.FLAG, false, "Mirrors the widget and its children.");
  public static final Property<Boolean> FLIP_Y =
      Property.of(
          "flipY", ValueTypes.FLAG, false, "Turns the widget and its children upside down.");
  public static final Property<Boolean> TOUCHABLE =
      Property.of("touchable", ValueTypes.FLAG, false, "Whether it takes touches in the game.");
  public static final Property<String> CALLBACK_TYPE =
      Property.of("callbackType", ValueTypes.TEXT, "", "Click, Touch or Event.");
  public static final Property<String> CALLBACK_NAME =
      Property.of(
          "callbackName", ValueTypes.TEXT, "", "The handler that the game's code supplies.");

  /** For the widgets that have a disabled look. */
  public static final Property<Boolean> ENABLED =
      Property.of(
          "enabled", ValueTypes.FLAG, true, "False shows the disabled picture, or else grey.");

  /** For the widgets that show one picture. */
  public static final Property<Picture> PICTURE = picture("picture", "What the widget shows.");

  public static final Property<Boolean> NINE_SLICE =
      Property.of("nineSlice", ValueTypes.FLAG, false, "Stretches only the centre of the picture.");
  public static final Property<Rect> CAP_INSETS =
      Property.of(
          "capInsets",
          ValueTypes.RECT,
          Rect.ZERO,
          "The centre, in pixels from the untrimmed top-left corner; zeros mean the middle third.");

  /** A node's properties, cascading by default as all of Cocos Studio's nodes do. */
  public static final PropertyTable CASCADING =
      Node.TYPE.table().withDefault(CASCADE_COLOR, true).withDefault(CASCADE_OPACITY, true);

  static final PropertyTable TABLE =
      CASCADING
          .withDefault(ANCHOR, Vec2.HALF)
          .with(FLIP_X, FLIP_Y, TOUCHABLE, CALLBACK_TYPE, CALLBACK_NAME);

  Widget() {}

  static Property<Picture> picture(String key, String description) {
    return Property.of(key, Picture.TYPE, Picture.NONE, description);
  }

  @Override
  public final boolean choosesSheets(Property<?> property) {
    return property.type().equals(Picture.TYPE);
  }

  @Override
  public List<Picture> pictures() {
    return table().properties().stream()
        .filter(this::choosesSheets)
        .map(property -> (Picture) stored(property))
        .toList();
  }

  /** Whether the game has a picture to show for this property. */
  final boolean shows(Property<Picture> picture, Scene scene) {
    return !get(picture).isEmpty() && !region(picture, scene).missing();
  }

  /** The size if none is set. */
  abstract Vec2 naturalSize(Scene scene);

  /** Adds the inner parts, in the order that they are drawn. The size is already settled. */
  abstract void assemble(BuildContext out);

  /** The content size, which a container can ask for while it is being built itself. */
  final Vec2 sizeIn(Scene scene) {
    return get(SIZE).orElseGet(() -> naturalSize(scene));
  }

  @Override
  protected final void build(BuildContext out) {
    out.forceSize(sizeIn(out.scene()));
    for (Property<?> property : table().properties()) {
      // The engine loads the pictures of hidden states too, so theirs are problems as well.
      if (get(property) instanceof Picture picture) {
        region(property, picture, out.scene(), out);
      }
    }
    assemble(out);
  }

  @Override
  protected final Vec2 signedScale() {
    Vec2 scale = get(SCALE);
    return new Vec2(get(FLIP_X) ? -scale.x() : scale.x(), get(FLIP_Y) ? -scale.y() : scale.y());
  }

  final TextureRegion region(Property<Picture> picture, Scene scene) {
    TextureRegion region = region(picture, get(picture), scene, ProblemReporter.SILENT);
    return cropsGuides() ? NinePatch.cropped(get(picture), region) : region;
  }

  /** Whether the engine crops a {@link NinePatch} for this kind of widget. */
  boolean cropsGuides() {
    return false;
  }

  private TextureRegion region(
      Property<?> slot, Picture picture, Scene scene, ProblemReporter reporter) {
    boolean asFrame =
        takesFrameForMissingImage(slot)
            && picture.frame().isEmpty()
            && scene.frames().sheetOf(picture.image()).isPresent()
            && scene.assets().find(picture.image(), ProblemReporter.SILENT) == null;
    return scene
        .frames()
        .region(asFrame ? Picture.ofFrame(picture.image(), "") : picture, reporter);
  }

  /** Whether the engine's reader, finding no such image, tries a loaded frame of that name. */
  boolean takesFrameForMissingImage(Property<?> picture) {
    return false;
  }

  /** Adds a sprite of the picture, at its own size, in the middle of the widget. */
  final WidgetSprite skin(Property<Picture> picture, BuildContext out) {
    return centred(new WidgetSprite(region(picture, out.scene())), out);
  }

  /** Adds {@code part} with its anchor in the middle of the widget. */
  final <N extends Node> N centred(N part, BuildContext out) {
    part.setPosition(out.size().x() / 2, out.size().y() / 2);
    return attach(part, out);
  }

  final <N extends Node> N attach(N part, BuildContext out) {
    part.set(GLOBAL_Z, get(GLOBAL_Z));
    out.part(part);
    return part;
  }

  /** Gives {@code part} this widget's values of properties that both have. */
  final void share(Node part, Property<?>... properties) {
    for (Property<?> property : properties) {
      copy(property, part);
    }
  }

  private <T> void copy(Property<T> property, Node part) {
    part.set(property, get(property));
  }
}
