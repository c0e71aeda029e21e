package batchscope.scenes.format.csd;

import static java.util.Objects.requireNonNull;

import batchscope.scenes.asset.Picture;
import batchscope.scenes.node.Label;
import batchscope.scenes.node.LayerColor;
import batchscope.scenes.node.MaterialProperties;
import batchscope.scenes.node.Sprite;
import batchscope.scenes.node.studio.SkeletonNode;
import batchscope.scenes.node.widget.ImageView;
import batchscope.scenes.node.widget.Panel;
import batchscope.scenes.node.widget.Text;
import batchscope.scenes.node.widget.TextAtlas;
import batchscope.scenes.node.widget.TextBMFont;
import batchscope.scenes.node.widget.Widget;
import batchscope.scenes.property.Property;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.NodeType;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.value.Color;
import batchscope.scenes.value.Rect;
import batchscope.scenes.value.Vec2;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Copies a scene in its stored pose, with the nearest Studio type for each that Studio lacks. */
final class StudioCopy {
  private final FormatLosses losses;

  private StudioCopy(FormatLosses losses) {
    this.losses = losses;
  }

  /**
   * @param sizeInFile the frame of the {@code .csd} that the scene came from, or else zero
   */
  static Scene of(Scene scene, Vec2 sizeInFile, FormatLosses losses) {
    Node root = new StudioCopy(losses).copy(scene.root());
    if (!List.of(Node.TYPE, Panel.TYPE, SkeletonNode.TYPE).contains(root.type())) {
      Node content = root;
      root = new Node();
      root.add(content);
    }
    // A file has one size for both the frame and the root.
    Vec2 size = scene.get(Scene.SIZE);
    if (!size.equals(sizeInFile) && !size.equals(Vec2.ZERO)) {
      if (root.stored(Node.SIZE)
          .filter(own -> !own.equals(size) && !own.equals(sizeInFile))
          .isPresent()) {
        losses.add("a size of the root that is not the scene's");
      }
      root.set(Node.SIZE, Optional.of(size));
    }
    Scene copy = new Scene(scene.assets(), root);
    copy.set(Scene.SIZE, size);
    copy.set(Scene.ATLASES, scene.get(Scene.ATLASES));
    copy.set(Scene.TIMELINE, scene.get(Scene.TIMELINE));
    Stream.of(Scene.BACKGROUND, Scene.PROJECTION, Scene.DEPTH_TEST, Scene.PROGRAMS)
        .filter(property -> !scene.isDefault(property))
        .forEach(property -> losses.add("the scene's " + property.key()));
    return copy;
  }

  private Node copy(Node node) {
    Node copy = typeFor(node).create();
    copy.setId(node.id());
    Set<Property<?>> left = new LinkedHashSet<>();
    for (Property<?> property : node.table().properties()) {
      if (copy.table().has(property)) {
        transfer(property, node, copy);
      } else if (!node.isDefault(property)) {
        left.add(property);
      }
    }
    if (!copy.type().equals(node.type())) {
      losses.add("the type " + node.type() + ", which becomes " + copy.type(), node);
      imitate(node, copy, left);
      left.forEach(property -> losses.add(property.key(), node));
    }
    List<Node> children = node.children();
    String role = node.type().firstChildRole();
    if (role != null && !children.isEmpty()) {
      losses.add("the " + role, node);
      children = children.subList(1, children.size());
    }
    children.forEach(child -> copy.add(copy(child)));
    return copy;
  }

  private static <T> void transfer(Property<T> property, Node from, Node to) {
    to.set(property, from.stored(property));
  }

  private static NodeType typeFor(Node node) {
    if (node.type().equals(Label.TYPE)) {
      if (!node.isDefault(Label.CHAR_MAP)) {
        return TextAtlas.TYPE;
      }
      boolean bitmap = node.stored(Label.FONT).toLowerCase(Locale.ROOT).endsWith(".fnt");
      return bitmap ? TextBMFont.TYPE : Text.TYPE;
    }
    if (node.type().equals(LayerColor.TYPE)) {
      return Panel.TYPE;
    }
    if (node.type().equals(Sprite.TYPE)
        && isStretched(node)
        && node.isDefault(MaterialProperties.BLEND)) {
      return ImageView.TYPE;
    }
    return CsdTypes.of(node.type()).isPresent() ? node.type() : Node.TYPE;
  }

  /** The engine gives a Studio sprite the size of its picture, if that loads. */
  private static boolean isStretched(Node sprite) {
    Picture picture = NodeBindings.withAtlas(Picture.storedIn(sprite), sprite);
    return NodeBindings.exists(picture, requireNonNull(sprite.scene()).assets())
        && !NodeBindings.sizeOf(sprite).equals(NodeBindings.regionOf(picture, sprite).size());
  }

  /** Gives the substitute the node's look, and takes what that uses out of {@code left}. */
  private static void imitate(Node node, Node copy, Set<Property<?>> left) {
    if (copy instanceof Text) {
      copy.set(
          Node.SIZE,
          Optional.of(node.stored(Label.DIMENSIONS)).filter(it -> !it.equals(Vec2.ZERO)));
      copy.set(Label.TEXT_COLOR, node.stored(Label.TEXT_COLOR).times(node.stored(Node.COLOR)));
      copy.set(Node.COLOR, Color.WHITE);
      left.remove(Label.DIMENSIONS);
    } else if (copy instanceof ImageView) {
      copy.set(Widget.PICTURE, Picture.storedIn(node));
      copy.set(Widget.NINE_SLICE, !node.isDefault(Sprite.CAP_INSETS));
      copy.set(Widget.CAP_INSETS, node.stored(Sprite.CAP_INSETS).orElse(Rect.ZERO));
      List.of(Picture.IMAGE, Picture.SHEET, Picture.FRAME, Picture.ATLAS, Sprite.CAP_INSETS)
          .forEach(left::remove);
    } else if (copy instanceof Panel) {
      imitateLayer(node, copy);
    } else if (copy.type().equals(Node.TYPE)) {
      copy.set(Node.SIZE, Optional.of(node.content().size()).filter(it -> !it.equals(Vec2.ZERO)));
    }
  }

  private static void imitateLayer(Node layer, Node panel) {
    Vec2 size = NodeBindings.sizeOf(layer);
    Vec2 corner = layer.stored(Node.POSITION);
    Vec2 anchor = layer.stored(Node.ANCHOR);
    panel.set(Node.SIZE, Optional.of(size));
    panel.setPosition(corner.x() + anchor.x() * size.x(), corner.y() + anchor.y() * size.y());
    panel.set(Panel.BACKGROUND, Panel.Background.COLOR);
    panel.set(Panel.BACKGROUND_COLOR, layer.stored(Node.COLOR));
    panel.set(Panel.BACKGROUND_OPACITY, layer.stored(Node.OPACITY));
    panel.set(Node.COLOR, Color.WHITE);
    panel.set(Node.OPACITY, 255);
  }
}
