package batchscope.scenes.saving;

import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.format.csd.CsdType;
import batchscope.scenes.format.csd.CsdTypes;
import batchscope.scenes.node.ClippingRectangleNode;
import batchscope.scenes.node.Label;
import batchscope.scenes.node.LayerColor;
import batchscope.scenes.node.Sprite;
import batchscope.scenes.node.TileMap;
import batchscope.scenes.node.widget.Text;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.PropertyOwner;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.NodeType;
import batchscope.scenes.tree.Scene;
import java.util.List;
import java.util.Optional;

/** Says why a format cannot hold something, so that an editor can disable it with the reason. */
public final class Capabilities {
  private static final String REMEDY = " Save as .scene.json to use it.";

  private Capabilities() {}

  /** Empty if {@code format} can hold nodes of the type. */
  public static Optional<String> whyNot(SceneFormat format, NodeType type) {
    if (!format.isStudio() || CsdTypes.of(type).isPresent()) {
      return Optional.empty();
    }
    String remedy = REMEDY;
    if (type.equals(Label.TYPE)) {
      remedy = " Use Text, TextBMFont or TextAtlas.";
    } else if (List.of(LayerColor.TYPE, ClippingRectangleNode.TYPE).contains(type)) {
      remedy = " Use a Panel.";
    }
    return Optional.of("A " + format.suffix() + " cannot hold a " + type + "." + remedy);
  }

  /** Empty if {@code format} can hold every value of a property of a node or of the scene. */
  public static Optional<String> whyNot(
      SceneFormat format, PropertyOwner owner, Property<?> property) {
    if (owner instanceof Node node) {
      return whyNot(format, node.type(), property);
    }
    boolean held = !format.isStudio() || property == Scene.SIZE || property == Scene.TIMELINE;
    return held ? Optional.empty() : Optional.of(cannotHold(format, property));
  }

  /** Empty if {@code format} can hold every value of the property in nodes of the type. */
  public static Optional<String> whyNot(SceneFormat format, NodeType type, Property<?> property) {
    CsdType studio = CsdTypes.of(type).orElse(null);
    if (!format.isStudio() || studio == null) {
      return whyNot(format, type);
    }
    String kind = "In a " + format.suffix();
    if (property == Node.SIZE && (type.equals(Sprite.TYPE) || type.equals(TileMap.TYPE))) {
      String other = type.equals(Sprite.TYPE) ? ", or use an ImageView." : ".";
      return Optional.of(kind + " a " + type + " has the size of what it shows. Scale it" + other);
    }
    if (property == Node.CASCADE_COLOR || property == Node.CASCADE_OPACITY) {
      return Optional.of(kind + " colour and opacity always pass to the children.");
    }
    if (property == Node.COLOR && type.equals(Text.TYPE)) {
      return Optional.of(kind + " a Text has only its text colour.");
    }
    return studio.holds(property) || property == Node.STUDIO_MARKUP
        ? Optional.empty()
        : Optional.of(cannotHold(format, property));
  }

  private static String cannotHold(SceneFormat format, Property<?> property) {
    return "A " + format.suffix() + " cannot hold " + property.key() + "." + REMEDY;
  }
}
