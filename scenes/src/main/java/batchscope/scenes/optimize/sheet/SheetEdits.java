package batchscope.scenes.optimize.sheet;

import batchscope.renderer.material.BlendFactor;
import batchscope.renderer.material.BlendFunc;
import batchscope.scenes.asset.Picture;
import batchscope.scenes.optimize.change.EditStep;
import batchscope.scenes.optimize.sheet.TextureInventory.LooseUse;
import batchscope.scenes.property.Property;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.timeline.Channel;
import java.util.ArrayList;
import java.util.List;

/**
 * The steps that mark loose images for their sheets. An image keeps its path as its frame's name.
 */
final class SheetEdits {
  private SheetEdits() {}

  /** The blend that gives the same once the colour has been multiplied by its alpha beforehand. */
  static BlendFunc premultiplied(BlendFunc blend) {
    return blend.source() == BlendFactor.SRC_ALPHA
        ? new BlendFunc(BlendFactor.ONE, blend.destination())
        : blend;
  }

  /** The reverse, for an image that leaves its sheet. */
  static BlendFunc straight(BlendFunc blend) {
    return blend.source() == BlendFactor.ONE && blend.destination() != BlendFactor.ZERO
        ? new BlendFunc(BlendFactor.SRC_ALPHA, blend.destination())
        : blend;
  }

  /** For one use of an image that goes on {@code sheet}. */
  static List<EditStep> steps(LooseUse use, String sheet) {
    Node node = use.node();
    Picture marked = new Picture(use.picture().image(), sheet, "", "");
    Property<Picture> state = use.state();
    if (state != null) {
      return List.of(EditStep.set(node, state, marked));
    }
    List<EditStep> steps = new ArrayList<>();
    if (Picture.storedIn(node).equals(use.picture())) {
      steps.add(EditStep.set(node, Picture.SHEET, sheet));
    }
    steps.addAll(
        use.tracks().rekey(node, Channel.PICTURE, old -> old.equals(use.picture()) ? marked : old));
    if (!use.premultiplied()) {
      steps.addAll(use.tracks().reblend(node, SheetEdits::premultiplied));
    }
    return steps;
  }
}
