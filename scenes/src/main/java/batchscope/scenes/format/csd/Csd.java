package batchscope.scenes.format.csd;

import static java.util.Objects.requireNonNull;

import batchscope.scenes.asset.Assets;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Xml;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.node.studio.SkeletonNode;
import batchscope.scenes.property.BadValueException;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.value.Vec2;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/**
 * A {@code .csd} that has been read.
 *
 * @param document the file's outermost element
 * @param elements the element that each node came from, by the node's identity
 */
public record Csd(Scene scene, XmlElement document, Map<Node, XmlElement> elements) {

  /** The scene in {@code bytes}; errors name {@code file}. */
  public static Csd parse(Path file, byte[] bytes, Assets assets) throws BadFileException {
    return of(file, Xml.parse(file, bytes), assets);
  }

  /** The same for XML that has been parsed. */
  public static Csd of(Path file, XmlElement document, Assets assets) throws BadFileException {
    NestingLimits.require(file, document, assets);
    CsdContent content = CsdContent.read(document, assets);
    content.elements().forEach(ForeignMarkup::keep);
    Scene scene = new Scene(assets, content.root());
    // Studio gives a skeleton a token size of one pixel.
    Vec2 size = content.root() instanceof SkeletonNode ? Vec2.ZERO : content.size();
    try {
      scene.setFromData(Scene.SIZE, List.of(size.x(), size.y()));
    } catch (BadValueException e) {
      content
          .rootElement()
          .noteOddity(
              "Size",
              "is no frame's (" + e.getMessage() + "), so the frame is fitted around the content");
    }
    scene.set(Scene.TIMELINE, content.timeline());
    content.report("this scene", scene::readingReporter);
    return new Csd(scene, document, Collections.unmodifiableMap(content.elements()));
  }

  XmlElement elementOf(Node node) {
    return requireNonNull(elements.get(node));
  }

  /** The element that holds the root and the timeline. */
  XmlElement content() {
    return requireNonNull(CsdContent.findContent(document));
  }
}
