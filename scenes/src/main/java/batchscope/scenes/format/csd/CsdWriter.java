package batchscope.scenes.format.csd;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.PathMapper;
import batchscope.scenes.file.Xml;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.file.XmlTag;
import batchscope.scenes.file.XmlText;
import batchscope.scenes.node.ParticleSystem;
import batchscope.scenes.node.studio.Audio;
import batchscope.scenes.node.studio.Placeholder;
import batchscope.scenes.node.studio.ProjectNode;
import batchscope.scenes.node.studio.SkeletonNode;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.NodeType;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.value.Vec2;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Writes a scene as a {@code .csd} by patching the text that it was read from. That text is read
 * again, nodes are matched by ID, and only what differs is touched. So the result depends on the
 * source and the scene alone, never on the edits or saves in between.
 */
public final class CsdWriter {
  /** What Studio writes for an empty scene. */
  private static final String BLANK =
      """
      <GameFile>
        <PropertyGroup Name="%s" Type="%s" ID="%s" Version="3.10.0.0" />
        <Content ctype="GameProjectContent">
          <Content>
            <Animation Duration="0" Speed="1.0000" />
            <ObjectData Name="" ctype="GameNodeObjectData">
              <Size X="0.0000" Y="0.0000" />
            </ObjectData>
          </Content>
        </Content>
      </GameFile>
      """;

  /** Studio draws an icon for the types that may show nothing. */
  private static final Set<NodeType> WITH_ICON =
      Set.of(Node.TYPE, ProjectNode.TYPE, ParticleSystem.TYPE, Audio.TYPE);

  private static final String CHILDREN = "Children";
  private static final String ACTION_TAG = "ActionTag";
  private static final String CTYPE = "ctype";

  private final Path file;
  private final Csd source;
  private final XmlText text;
  private final Scene scene;
  private final Map<Long, Node> originals = new HashMap<>();
  private final Map<Node, XmlTag> tags = new HashMap<>();
  private final Map<Node, Integer> actionTags = new HashMap<>();
  private final Set<Integer> takenActionTags;
  private final String nodeElement;

  /**
   * A {@code .csd} and the scene that it should read back as.
   *
   * @param meant the scene in its stored pose, with Studio's types only
   */
  public record Written(XmlElement document, XmlText text, Scene meant) {
    public byte[] bytes() {
      return text.toBytes();
    }
  }

  private CsdWriter(Path file, byte[] bytes, Scene edited, boolean isNew, FormatLosses losses)
      throws BadFileException {
    this.file = file;
    source = Csd.parse(file, bytes, edited.assets());
    text = XmlText.of(bytes, source.document());
    scene = StudioCopy.of(edited, source.scene().get(Scene.SIZE), losses);
    takenActionTags = TimelineWriter.actionTagsIn(source);
    Node root = source.scene().root();
    root.subtree().skip(1).forEach(node -> originals.put(node.id(), node));
    originals.put(scene.root().id(), root);
    nodeElement =
        CsdContent.childrenOf(source.elementOf(root)).stream()
            .map(XmlElement::name)
            .findFirst()
            .orElse("AbstractNodeData");
    if (isNew && !scene.root().type().equals(Node.TYPE)) {
      text.tagOf(source.elementOf(root)).set(CTYPE, typeOf(scene.root()).ctype());
    }
  }

  /**
   * The scene as a {@code .csd}, with its paths as they are.
   *
   * @param file the name that a new file gets in Studio, and that errors give
   * @param source the {@code .csd} that the scene was read from, if it was
   * @param losses is told of the types and settings that Studio lacks
   */
  public static Written write(Scene scene, Path file, byte @Nullable [] source, FormatLosses losses)
      throws BadFileException {
    CsdWriter writer =
        new CsdWriter(
            file, source == null ? blank(scene, file) : source, scene, source == null, losses);
    writer.patch();
    byte[] bytes = writer.text.toBytes();
    return new Written(Xml.parse(file, bytes), writer.text, writer.scene);
  }

  private static byte[] blank(Scene scene, Path file) {
    String name = new AssetPath(String.valueOf(file.getFileName())).withExtension("").text();
    String kind = scene.get(Scene.SIZE).equals(Vec2.ZERO) ? "Node" : "Scene";
    return BLANK
        .formatted(
            Xml.escape(name),
            scene.root() instanceof SkeletonNode ? "Skeleton" : kind,
            UUID.nameUUIDFromBytes(name.getBytes(UTF_8)))
        .getBytes(UTF_8);
  }

  private void patch() throws BadFileException {
    List<Node> nodes = scene.root().subtree().toList();
    Map<Node, Node> survivors = new HashMap<>();
    for (Node node : nodes) {
      Node original = originals.get(node.id());
      if (original != null && (original.type().equals(node.type()) || node.parent() == null)) {
        survivors.put(original, node);
        tags.put(node, patched(original, node));
      } else {
        tags.put(node, created(node));
      }
    }
    for (Node original : originals.values()) {
      Node parent = original.parent();
      if (parent != null && !survivors.containsKey(original)) {
        childrenIn(tagOf(parent)).remove(tagOf(original));
      }
    }
    nodes.forEach(this::arrangeChildren);
    new TimelineWriter(source, text, scene, this::actionTagOf).patch(survivors);
  }

  private XmlTag tagOf(Node original) {
    return text.tagOf(source.elementOf(original));
  }

  private static XmlTag childrenIn(XmlTag node) {
    return node.childAfter("Size", CHILDREN);
  }

  private void arrangeChildren(Node node) {
    XmlTag tag = requireNonNull(tags.get(node));
    Node original = originals.get(node.id());
    if (node.children().isEmpty() && (original == null || original.children().isEmpty())) {
      return;
    }
    XmlTag children = childrenIn(tag);
    children.setChildren(node.children().stream().map(tags::get).toList());
    if (children.isHollow()) {
      tag.remove(children);
    }
  }

  private XmlTag created(Node node) {
    XmlTag tag = markupOf(node, nodeElement);
    return tag.set(ACTION_TAG, "" + newActionTag(node));
  }

  private XmlTag patched(Node original, Node node) throws BadFileException {
    XmlTag tag = tagOf(original);
    XmlTag before = changeableMarkupOf(original);
    XmlTag after = changeableMarkupOf(node);
    if (before.toString().equals(after.toString())) {
      return tag;
    }
    tag.patch(before, after);
    // A file may spell a value in another way than ours, which would then win over the patch.
    CsdType type = typeOf(node);
    if (!valuesIn(tag, type).equals(valuesIn(changeableMarkupOf(node), type))) {
      XmlTag spelled = XmlTag.of(parseAlone(tag));
      spelled.attributeNames().stream()
          .filter(name -> !type.covers(name) || name.equals(CTYPE))
          .forEach(spelled::removeAttribute);
      spelled.children().stream().filter(it -> !type.covers(it.name())).forEach(spelled::remove);
      tag.patch(spelled.set(ACTION_TAG, ""), changeableMarkupOf(node));
    }
    return tag;
  }

  private Map<String, Object> valuesIn(XmlTag tag, CsdType type) throws BadFileException {
    Node read = type.read(parseAlone(tag), scene.assets());
    Map<String, Object> values = read.toData(PathMapper.UNCHANGED);
    values.remove(Placeholder.STUDIO_TYPE.key());
    return values;
  }

  private XmlElement parseAlone(XmlTag tag) throws BadFileException {
    List<XmlTag> all = tag.children();
    tag.setChildren(all.stream().filter(child -> !child.name().equals(CHILDREN)).toList());
    String alone = tag.toString();
    tag.setChildren(all);
    return Xml.parse(file, alone.getBytes(UTF_8));
  }

  /** The node's markup without the attributes that an edit never changes, such as its ActionTag. */
  private static XmlTag changeableMarkupOf(Node node) {
    XmlTag tag = markupOf(node, "Node");
    tag.set(ACTION_TAG, "");
    tag.removeAttribute("IconVisible");
    if (!(node instanceof Placeholder)) {
      tag.removeAttribute(CTYPE);
    }
    return tag;
  }

  private static XmlTag markupOf(Node node, String element) {
    CsdType type = typeOf(node);
    NodeMarkup markup = type.write(node);
    XmlTag tag = new XmlTag(element).setAll(markup.attributes());
    markup.elements().forEach((name, attributes) -> tag.add(new XmlTag(name).setAll(attributes)));
    ForeignMarkup.restore(node, type, tag);
    tag.removeAttribute(CTYPE);
    return tag.set("IconVisible", CsdAttributes.spell(WITH_ICON.contains(node.type())))
        .set(CTYPE, markup.attributes().getOrDefault(CTYPE, ""));
  }

  private static CsdType typeOf(Node node) {
    return CsdTypes.of(node.type()).orElseThrow();
  }

  /** Returns the node's ActionTag, giving it a unique one when it gets its first timeline. */
  private int actionTagOf(Node node) {
    if (!actionTags.containsKey(node)) {
      requireNonNull(tags.get(node)).set(ACTION_TAG, "" + newActionTag(node));
    }
    return requireNonNull(actionTags.get(node));
  }

  /** The node's ID where that is free, so that it lasts through reopening. */
  private int newActionTag(Node node) {
    int tag = (int) node.id();
    while (tag == 0 || !takenActionTags.add(tag)) {
      tag++;
    }
    actionTags.put(node, tag);
    return tag;
  }
}
