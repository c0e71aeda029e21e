package batchscope.scenes.tree;

import batchscope.scenes.property.Property;
import batchscope.scenes.property.ValueTypes;
import batchscope.scenes.value.Color;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The part of a {@link Node} that holds its colour and opacity. Those of a sprite, and its frame,
 * may be kept in its parent's {@link ChildLooks} instead.
 */
public abstract class NodeLook extends NodeTransform {
  public static final Property<Color> COLOR =
      Property.of("color", ValueTypes.COLOR, Color.WHITE, "Multiplies what the node draws.");
  public static final Property<Integer> OPACITY =
      Property.of(
          "opacity", ValueTypes.LEVEL, 255, "0 to 255. At 0 the node still issues commands.");
  public static final Property<Boolean> CASCADE_COLOR =
      Property.of(
          "cascadeColor", ValueTypes.FLAG, false, "Multiplies the colour into the children.");
  public static final Property<Boolean> CASCADE_OPACITY =
      Property.of(
          "cascadeOpacity", ValueTypes.FLAG, false, "Multiplies the opacity into the children.");

  /** Null while the node's own properties, and what it has built, are up to date. */
  private @Nullable ChildLooks keptIn;

  NodeLook() {}

  @Override
  @SuppressWarnings("unchecked") // The property is known, and with it T.
  public final <T> T get(Property<T> property) {
    if (keptIn == null || !isOfLook(property)) {
      return super.get(property);
    }
    Color color = keptIn.color(place);
    if (property == COLOR) {
      return (T) color.withAlpha(255);
    }
    return property == OPACITY ? (T) Integer.valueOf(color.alpha()) : (T) keptIn.frame(place);
  }

  @Override
  protected final <T> void write(Property<T> property, T value) {
    if (keptIn != null && isOfLook(property)) {
      settleLook();
    }
    super.write(property, value);
  }

  @Override
  protected final List<Property<?>> keptInFields() {
    return keptIn != null && this instanceof FlipBookPlayer player
        ? List.of(POSITION, ROTATION, COLOR, OPACITY, player.frameProperty())
        : super.keptInFields();
  }

  private boolean isOfLook(Property<?> property) {
    return property == COLOR
        || property == OPACITY
        || (this instanceof FlipBookPlayer player && property == player.frameProperty());
  }

  /** Sets those of the three properties that the node has. */
  final void setLook(String frame, Color color) {
    if (this instanceof FlipBookPlayer player) {
      set(player.frameProperty(), frame);
    }
    if (table().has(COLOR)) {
      set(COLOR, color.withAlpha(255));
    }
    if (table().has(OPACITY)) {
      set(OPACITY, color.alpha());
    }
  }

  /** Leaves the look to {@code looks}, which must hold the node's own at its place. */
  final void keepLookIn(ChildLooks looks, FlipBook book) {
    looks.keep(place, book);
    keptIn = looks;
  }

  @Override
  final void settleLook() {
    ChildLooks looks = keptIn;
    if (looks != null) {
      keptIn = null;
      looks.keep(place, null);
      setLook(looks.frame(place), looks.color(place));
    }
  }
}
