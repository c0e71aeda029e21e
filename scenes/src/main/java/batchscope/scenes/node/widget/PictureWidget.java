package batchscope.scenes.node.widget;

import batchscope.scenes.asset.Picture;
import batchscope.scenes.property.Property;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.value.Vec2;

/** A widget that has the size of one of its pictures, and whose reader also looks in sheets. */
abstract class PictureWidget extends Widget {
  private final Property<Picture> sizing;

  PictureWidget(Property<Picture> sizing) {
    this.sizing = sizing;
  }

  @Override
  final boolean takesFrameForMissingImage(Property<?> picture) {
    return true;
  }

  @Override
  final Vec2 naturalSize(Scene scene) {
    return region(sizing, scene).size();
  }
}
