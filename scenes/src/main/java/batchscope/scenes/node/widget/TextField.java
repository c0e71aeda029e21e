package batchscope.scenes.node.widget;

import batchscope.scenes.node.Label;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.ValueTypes;
import batchscope.scenes.tree.NodeType;
import batchscope.scenes.value.Color;
import batchscope.scenes.value.Vec2;
import java.util.Optional;

/** A text box as it looks without the focus: its text or, in grey, its placeholder. */
public final class TextField extends LabelledWidget {
  public static final Property<String> PLACEHOLDER =
      Property.of("placeholder", ValueTypes.TEXT, "Text Field", "Shown while there is no text.");
  public static final Property<Optional<String>> PASSWORD_MASK =
      Property.of(
          "passwordMask",
          ValueTypes.TEXT.optional(),
          Optional.empty(),
          "The character that is shown for each one of a password.");
  public static final Property<Optional<Integer>> MAX_LENGTH =
      Property.of("maxLength", ValueTypes.COUNT.optional(), Optional.empty(), "In characters.");

  public static final NodeType TYPE =
      new NodeType(
          "TextField",
          TextField::new,
          TABLE
              .withDefault(TOUCHABLE, true)
              .with(FONT)
              .with(PLACEHOLDER, PASSWORD_MASK, MAX_LENGTH)
              .withDefault(Label.FONT_SIZE, 20f));

  private static final Color PLACEHOLDER_GREY = new Color(127, 127, 127, 255);

  @Override
  public NodeType type() {
    return TYPE;
  }

  @Override
  void style(Label label) {
    StringBuilder shown = new StringBuilder();
    Optional<Integer> mask =
        get(PASSWORD_MASK).flatMap(text -> text.codePoints().boxed().findFirst());
    get(Label.TEXT)
        .codePoints()
        .limit(get(MAX_LENGTH).orElse(Integer.MAX_VALUE))
        .forEach(character -> shown.appendCodePoint(mask.orElse(character)));
    share(label, Label.FONT, Label.SYSTEM_FONT, Label.FONT_SIZE);
    label.set(Label.TEXT, shown.isEmpty() ? get(PLACEHOLDER) : shown.toString());
    label.set(Label.TEXT_COLOR, shown.isEmpty() ? PLACEHOLDER_GREY : Color.WHITE);
    label.set(Label.DIMENSIONS, get(SIZE).orElse(Vec2.ZERO));
  }
}
