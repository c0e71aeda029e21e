package batchscope.scenes.format.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Xml;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.file.XmlTag;
import batchscope.scenes.node.armature.Armature;
import batchscope.scenes.node.studio.Placeholder;
import batchscope.scenes.property.Property;
import batchscope.scenes.tree.Node;
import java.nio.file.Path;
import java.util.List;

/** Release 0.1.0 saved an armature as a Placeholder, with its animation in the Studio markup. */
final class PlaceholderUpgrade {
  private PlaceholderUpgrade() {}

  /** The node that a childless one stands for, which is usually itself. */
  static Node of(Node node) {
    if (!(node instanceof Placeholder)
        || !node.get(Placeholder.STUDIO_TYPE).equals(Armature.STUDIO_TYPE)) {
      return node;
    }
    Armature armature = new Armature();
    armature.setId(node.id());
    Node.TYPE.table().properties().forEach(property -> copy(property, node, armature));
    armature.set(Armature.FILE, node.get(Placeholder.FILE));
    String markup = node.get(Node.STUDIO_MARKUP);
    try {
      takeAnimation(
          Xml.parse(Path.of(""), (markup.isBlank() ? "<Node />" : markup).getBytes(UTF_8)),
          armature);
      return armature;
    } catch (BadFileException notXml) {
      return node;
    }
  }

  private static void takeAnimation(XmlElement markup, Armature armature) {
    armature.set(Armature.ANIMATION, markup.string("CurrentAnimationName", ""));
    armature.set(Armature.PLAYS, markup.string("IsAutoPlay", "").equalsIgnoreCase("True"));
    armature.set(Armature.LOOP, markup.string("IsLoop", "").equalsIgnoreCase("True"));
    XmlTag rest = XmlTag.of(markup);
    List.of("CurrentAnimationName", "IsAutoPlay", "IsLoop").forEach(rest::removeAttribute);
    boolean empty = rest.attributeNames().isEmpty() && rest.isHollow();
    armature.set(Node.STUDIO_MARKUP, empty ? "" : rest.toString());
  }

  private static <T> void copy(Property<T> property, Node from, Node to) {
    to.set(property, from.get(property));
  }
}
