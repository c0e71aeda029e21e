package batchscope.scenes.node.widget;

import batchscope.scenes.node.Label;
import batchscope.scenes.property.Property;
import batchscope.scenes.tree.BuildContext;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.value.Vec2;

/** A widget with a label in its middle. */
abstract class LabelledWidget extends Widget {
  static final Property<?>[] FONT = {Label.TEXT, Label.FONT, Label.SYSTEM_FONT, Label.FONT_SIZE};
  static final Property<?>[] EFFECTS = {
    Label.TEXT_COLOR,
    Label.OUTLINE_SIZE,
    Label.OUTLINE_COLOR,
    Label.SHADOW_COLOR,
    Label.SHADOW_OFFSET
  };

  /** Kept from build to build, so that its text is not set again when only the tint changes. */
  private final Label label = new Label();

  /** Brings the label's properties up to date. */
  abstract void style(Label part);

  /** How far the styled label is stretched. */
  Vec2 labelScale(Label part, BuildContext out) {
    return Vec2.ONE;
  }

  @Override
  Vec2 naturalSize(Scene scene) {
    style(label);
    return label.measure(scene.assets());
  }

  @Override
  void assemble(BuildContext out) {
    style(label);
    label.set(SCALE, labelScale(label, out));
    centred(label, out);
  }
}
