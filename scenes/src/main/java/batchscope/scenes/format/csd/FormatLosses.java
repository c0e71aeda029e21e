package batchscope.scenes.format.csd;

import batchscope.renderer.command.Source;
import batchscope.scenes.asset.Picture;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.file.XmlText;
import batchscope.scenes.node.MaterialProperties;
import batchscope.scenes.property.Property;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.timeline.Track;
import batchscope.scenes.value.Vec2;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Collects what a format cannot hold, as one line for each kind of thing. */
public final class FormatLosses {
  private static final int NAMED_NODES = 3;

  private final Map<String, Set<Source>> nodes = new LinkedHashMap<>();

  void add(String what) {
    nodes.putIfAbsent(what, new LinkedHashSet<>());
  }

  void add(String what, Node node) {
    nodes.computeIfAbsent(what, key -> new LinkedHashSet<>()).add(node.source());
  }

  /** Such as {@code globalZ: hero, coin}. */
  public List<String> lines() {
    return nodes.entrySet().stream().map(loss -> loss.getKey() + list(loss.getValue())).toList();
  }

  private static String list(Set<Source> sources) {
    String named =
        sources.stream().limit(NAMED_NODES).map(Source::label).collect(Collectors.joining(", "));
    int more = sources.size() - NAMED_NODES;
    return sources.isEmpty() ? "" : ": " + named + (more > 0 ? " and " + more + " more" : "");
  }

  /** Adds what a {@code .csd} has that no scene holds, and so goes in any other format. */
  public void addSourceOnly(Csd csd, byte[] bytes) throws BadFileException {
    for (Node node : csd.scene().root().subtree().toList()) {
      Set<String> attributes = csd.elementOf(node).attributes().keySet();
      if (!Collections.disjoint(attributes, ForeignMarkup.EDITOR_STATE)) {
        add("the icons and hiding of Studio's own editor", node);
      }
    }
    XmlElement content = csd.content();
    addOthers(csd.document(), "Content", "PropertyGroup");
    csd.document().children("Content").forEach(outer -> addOthers(outer, "Content"));
    addOthers(content, "Animation", "AnimationList", "ObjectData");
    csd.document().children("PropertyGroup").forEach(it -> add("the file's ID and kind in Studio"));
    for (XmlElement animation : content.children("Animation")) {
      animation.attributes().keySet().stream()
          .filter(name -> !name.equals("Duration") && !name.equals("Speed"))
          .forEach(name -> add("the timeline's " + name));
    }
    TimelineWriter.unread(csd).forEach(this::add);
    for (XmlElement list : content.children("AnimationList")) {
      list.children().forEach(this::addOthers);
    }
    if (XmlText.of(bytes, csd.document()).hasComments()) {
      add("XML comments");
    }
  }

  private void addOthers(XmlElement parent, String... known) {
    parent.children().stream()
        .filter(child -> !List.of(known).contains(child.name()))
        .forEach(child -> add("<" + child.name() + "> in <" + parent.name() + ">"));
  }

  /** Adds all that differs between a scene and what was read back after writing it. */
  public void addDifferences(Scene written, Scene read) {
    Map<Long, List<Track<?>>> tracks = TimelineWriter.tracksByNode(written);
    Map<Long, List<Track<?>>> readTracks = TimelineWriter.tracksByNode(read);
    Iterator<Node> others = read.root().subtree().iterator();
    for (Node node : written.root().subtree().toList()) {
      Node other = others.next();
      for (Property<?> property : node.table().properties()) {
        if (property == Node.STUDIO_MARKUP) {
          ForeignMarkup.missingIn(other, node).forEach(what -> add(what, node));
        } else if (!node.stored(property).equals(other.stored(property))
            && !meansTheSame(property, node, other)) {
          add(
              isPacked(property, node)
                  ? "loose images, which become frames of their sheet"
                  : property.key(),
              node);
        }
      }
      if (!TimelineWriter.spell(node, tracks).equals(TimelineWriter.spell(other, readTracks))) {
        add("key frames", node);
      }
    }
  }

  /** Whether the property is, or is part of, a picture that publishing puts on a sheet. */
  private static boolean isPacked(Property<?> property, Node node) {
    if (List.of(Picture.IMAGE, Picture.SHEET, Picture.FRAME, Picture.ATLAS).contains(property)) {
      return !node.stored(Picture.SHEET).isEmpty();
    }
    return node.stored(property) instanceof Picture picture && !picture.sheet().isEmpty();
  }

  /** A {@code .csd} spells out much that a scene leaves to be worked out. */
  private static boolean meansTheSame(Property<?> property, Node node, Node other) {
    if (property == Node.SIZE) {
      return NodeBindings.sizeOf(node).equals(NodeBindings.sizeOf(other));
    }
    if (property == Node.ANCHOR) {
      return node.content().size().equals(Vec2.ZERO);
    }
    if (property == Node.ROTATION || property == Node.ROTATION_SKEW) {
      return anglesOf(node).equals(anglesOf(other));
    }
    if (property == Node.CASCADE_COLOR || property == Node.CASCADE_OPACITY) {
      return node.children().isEmpty()
          || node.content().cascade().equals(other.content().cascade());
    }
    if (property == MaterialProperties.BLEND) {
      return node.stored(MaterialProperties.BLEND).isEmpty();
    }
    if (property == Picture.ATLAS) {
      return NodeBindings.withAtlas(Picture.storedIn(node), node).equals(Picture.storedIn(other));
    }
    return node.stored(property) instanceof Picture picture
        && NodeBindings.withAtlas(picture, node).equals(other.stored(property));
  }

  private static Vec2 anglesOf(Node node) {
    Vec2 skew = node.stored(Node.ROTATION_SKEW);
    float rotation = node.stored(Node.ROTATION);
    return new Vec2(rotation + skew.x(), rotation + skew.y());
  }
}
