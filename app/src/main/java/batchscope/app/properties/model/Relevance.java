package batchscope.app.properties.model;

import batchscope.scenes.asset.Picture;
import batchscope.scenes.node.Label;
import batchscope.scenes.node.widget.Panel;
import batchscope.scenes.node.widget.Widget;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.PropertyOwner;
import batchscope.scenes.tree.Node;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Which properties are worth a row, so that the Node tab shows only what applies. */
public final class Relevance {

  /** The properties that have no effect until another is set. */
  private static final Map<Property<?>, Predicate<PropertyOwner>> CONDITIONS =
      Map.ofEntries(
          when(Widget.CAP_INSETS, owner -> owner.stored(Widget.NINE_SLICE)),
          when(
              Panel.BACKGROUND_COLOR,
              owner -> owner.stored(Panel.BACKGROUND) == Panel.Background.COLOR),
          when(
              Panel.BACKGROUND_OPACITY,
              owner -> owner.stored(Panel.BACKGROUND) != Panel.Background.NONE),
          when(Panel.GRADIENT_START, Relevance::isGraded),
          when(Panel.GRADIENT_END, Relevance::isGraded),
          when(Panel.GRADIENT_DIRECTION, Relevance::isGraded),
          when(Label.OUTLINE_COLOR, owner -> owner.stored(Label.OUTLINE_SIZE) > 0),
          when(Label.SHADOW_OFFSET, owner -> owner.stored(Label.SHADOW_COLOR).isPresent()),
          when(Label.SYSTEM_FONT, owner -> owner.stored(Label.FONT).isEmpty()),
          when(Label.CHAR_SIZE, Relevance::hasCharMap),
          when(Label.FIRST_CHAR, Relevance::hasCharMap));

  private Relevance() {}

  private static Map.Entry<Property<?>, Predicate<PropertyOwner>> when(
      Property<?> property, Predicate<PropertyOwner> condition) {
    return Map.entry(property, condition);
  }

  private static boolean hasCharMap(PropertyOwner owner) {
    return !owner.stored(Label.CHAR_MAP).isEmpty();
  }

  private static boolean isGraded(PropertyOwner owner) {
    return owner.stored(Panel.BACKGROUND) == Panel.Background.GRADIENT;
  }

  /** Whether the field has an effect on any of its owners, as they are now. */
  public static boolean hasEffect(PropertyField field) {
    Predicate<PropertyOwner> condition = CONDITIONS.get(field.property());
    return condition == null
        || !field.isWhole()
        || field.subject().owners().stream().anyMatch(condition);
  }

  /** False for a field that only a search brings up. */
  static boolean isListed(PropertyField field) {
    Property<?> property = field.property();
    boolean partOfPicture =
        field.subject().has(Picture.FRAME)
            && List.of(Picture.FRAME, Picture.ATLAS, Picture.SHEET).contains(property);
    // A size is worth reading even where it cannot be set.
    boolean locked = field.whyDisabled().isPresent() && !property.equals(Node.SIZE);
    return !partOfPicture && !locked;
  }
}
