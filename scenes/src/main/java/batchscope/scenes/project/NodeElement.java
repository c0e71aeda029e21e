package batchscope.scenes.project;

import batchscope.renderer.material.BlendFactor;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Xml;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.file.XmlText;
import batchscope.scenes.project.code.NodeIdentity;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A node in the text of a {@code .csd}, with the timelines that animate it. */
record NodeElement(XmlElement element, NodeIdentity identity, List<XmlElement> timelines) {
  private static final String ACTION_TAG = "ActionTag";

  static List<NodeElement> allIn(XmlElement document) {
    Map<String, List<XmlElement>> timelines =
        within(document)
            .filter(element -> element.name().equals("Timeline"))
            .collect(Collectors.groupingBy(timeline -> timeline.string(ACTION_TAG, "")));
    List<NodeElement> nodes = new ArrayList<>();
    collect(document, null, timelines, nodes);
    return nodes;
  }

  private static void collect(
      XmlElement element,
      @Nullable NodeIdentity parent,
      Map<String, List<XmlElement>> timelines,
      List<NodeElement> nodes) {
    NodeIdentity nearest = parent;
    if (element.name().endsWith("ObjectData") || element.name().equals("AbstractNodeData")) {
      nearest =
          new NodeIdentity(
              element.string("Name", ""),
              element.integer("Tag", 0),
              element.string("CustomClassName", ""),
              parent);
      nodes.add(
          new NodeElement(
              element, nearest, timelines.getOrDefault(element.string(ACTION_TAG, ""), List.of())));
    }
    for (XmlElement child : element.children()) {
      collect(child, nearest, timelines, nodes);
    }
  }

  private static Stream<XmlElement> within(XmlElement element) {
    return Stream.concat(
        Stream.of(element), element.children().stream().flatMap(NodeElement::within));
  }

  /** The elements of its key frames, and those in them. */
  Stream<XmlElement> keys() {
    return timelines.stream().flatMap(NodeElement::within);
  }

  /** The elements that name its files, or those of its key frames. */
  Stream<XmlElement> pictures() {
    return parts().filter(part -> part.has("Path"));
  }

  private Stream<XmlElement> parts() {
    return Stream.concat(element.children().stream(), keys());
  }

  /**
   * A {@code .csd} in which some marked images are files again.
   *
   * @param premultiplied for the path of each, whether it is so as a file, as it is on a sheet
   */
  static byte[] unmarked(Path file, byte[] csd, Map<String, Boolean> premultiplied)
      throws BadFileException {
    XmlElement document = Xml.parse(file, csd);
    XmlText text = XmlText.of(csd, document);
    for (NodeElement node : allIn(document)) {
      for (XmlElement picture : node.pictures().toList()) {
        Boolean keepsBlend = premultiplied.get(AssetPath.slashed(picture.string("Path", "")));
        if (keepsBlend != null && picture.string("Type", "").equals("MarkedSubImage")) {
          text.tagOf(picture).set("Type", "Normal").set("Plist", "");
          if (!keepsBlend && node.element.children().contains(picture)) {
            node.straightenBlends(text);
          }
        }
      }
    }
    return text.toBytes();
  }

  private void straightenBlends(XmlText text) {
    parts()
        .filter(part -> part.name().startsWith("BlendFunc"))
        .filter(
            blend ->
                blend.integer("Src", 0) == BlendFactor.ONE.glValue()
                    && blend.integer("Dst", 0) != BlendFactor.ZERO.glValue())
        .forEach(blend -> text.tagOf(blend).set("Src", "" + BlendFactor.SRC_ALPHA.glValue()));
  }
}
