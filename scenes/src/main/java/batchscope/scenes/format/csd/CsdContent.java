package batchscope.scenes.format.csd;

import static java.util.Objects.requireNonNull;

import batchscope.renderer.problem.Problem;
import batchscope.renderer.problem.Severity;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.FrameCache;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.node.Sprite;
import batchscope.scenes.node.studio.Placeholder;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.SheetOrder;
import batchscope.scenes.tree.timeline.Timeline;
import batchscope.scenes.value.Vec2;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The nodes and the timeline of one {@code .csd}, not yet in a scene. */
final class CsdContent {
  /** The code of the hint that lists what was not understood. */
  static final String IGNORED_MARKUP = "ignored-markup";

  /** An ID is an action tag's low bits, so it survives edits and leaves room for new nodes. */
  private static final int ID_BITS = (1 << 30) - 1;

  private final Assets assets;
  private final Map<Node, XmlElement> elements = new HashMap<>();
  private final Map<Long, Node> nodes = new HashMap<>();
  private final Map<Integer, Node> byActionTag = new HashMap<>();
  private final List<Node> unnumbered = new ArrayList<>();
  private final Set<String> ignored = new TreeSet<>();
  private final XmlElement contentElement;
  private final XmlElement rootElement;
  private final Node root;
  private final Vec2 size;
  private final CsdTimeline timeline;

  private CsdContent(XmlElement content, XmlElement rootElement, Assets assets)
      throws BadFileException {
    this.assets = assets;
    this.rootElement = rootElement;
    contentElement = content;
    root = readNode(rootElement);
    size = NodeBindings.SIZE.read(rootElement);
    numberTheRest();
    timeline = new CsdTimeline(content, byActionTag, ignored);
    resetSizesOfMovedFrames();
  }

  /** A frame that has moved to another of the file's sheets still loads, and so sets the size. */
  private void resetSizesOfMovedFrames() {
    List<Node> sized =
        root.subtree()
            .filter(node -> node instanceof Sprite && !node.stored(Sprite.FRAME).isEmpty())
            .filter(sprite -> sprite.stored(Node.SIZE).isPresent())
            .toList();
    if (!sized.isEmpty()) {
      SheetOrder order = new SheetOrder(assets);
      order.addFile(root, timeline());
      FrameCache frames = order.load();
      sized.stream()
          .filter(sprite -> frames.sheetOf(sprite.stored(Sprite.FRAME)).isPresent())
          .forEach(sprite -> sprite.set(Node.SIZE, Optional.empty()));
    }
  }

  static CsdContent read(XmlElement document, Assets assets) throws BadFileException {
    XmlElement content = findContent(document);
    XmlElement root = findRoot(document);
    if (content == null || root == null) {
      throw document.error(
          "this is not a Cocos Studio scene: <"
              + document.name()
              + "> has no <ObjectData> in its <Content>");
    }
    return new CsdContent(content, root, assets);
  }

  static @Nullable XmlElement findContent(XmlElement document) {
    XmlElement outer = document.child("Content");
    return outer == null ? null : outer.child("Content");
  }

  static @Nullable XmlElement findRoot(XmlElement document) {
    XmlElement content = findContent(document);
    return content == null ? null : content.child("ObjectData");
  }

  static List<XmlElement> childrenOf(XmlElement node) {
    XmlElement children = node.child("Children");
    return children == null ? List.of() : children.children();
  }

  private Node readNode(XmlElement element) throws BadFileException {
    CsdType type = CsdTypes.of(element);
    Node node = type.read(element, assets);
    elements.put(node, element);
    int tag = element.integer("ActionTag", 0);
    byActionTag.put(tag, node);
    long id = tag & ID_BITS;
    if (id != 0 && nodes.putIfAbsent(id, node) == null) {
      node.setId(id);
    } else {
      unnumbered.add(node);
    }
    element.forEachAttribute(
        (name, value) -> {
          if (!(node instanceof Placeholder)
              && mayShowInGame(name, element)
              && !type.covers(name)) {
            ignored.add(name);
          }
          if (value.contains("\ufffd")) {
            element.noteOddity(name, "holds bytes that are not UTF-8 text");
          }
        });
    for (XmlElement child : childrenOf(element)) {
      node.add(readNode(child));
    }
    return node;
  }

  /** Of the markup that no binding covers, the engine's readers act on this alone. */
  private static boolean mayShowInGame(String attribute, XmlElement element) {
    return switch (attribute) {
      case "IsLocalized" -> element.string(attribute, "").equals("True");
      case "AreaWidth", "AreaHeight" -> element.number(attribute, 0) != 0;
      default -> false;
    };
  }

  private void numberTheRest() {
    long id = 0;
    for (Node node : unnumbered) {
      do {
        id++;
      } while (nodes.putIfAbsent(id, node) != null);
      node.setId(id);
    }
  }

  /**
   * Reports what is wrong with each node and, to the reporter for null, with the file as a whole. A
   * message calls it {@code name}.
   */
  void report(String name, Function<@Nullable Node, ProblemReporter> reporters) {
    ProblemReporter reporter = reporters.apply(null);
    contentElement.oddities("ObjectData").forEach(oddity -> reporter.reportOddValue(name, oddity));
    root.subtree()
        .forEach(
            node ->
                requireNonNull(elements.get(node))
                    .oddities("Children")
                    .forEach(oddity -> reporters.apply(node).reportOddValue(name, oddity)));
    if (rootElement.string("ctype", "").equals("LayerObjectData")) {
      String message =
          "The root of %s has Studio 2.2's type LayerObjectData, for which the engine's reader"
              + " returns nothing. Change its ctype to GameLayerObjectData.";
      reporter.report(Severity.ERROR, Problem.ENGINE_DIFFERS, message.formatted(name));
    }
    if (!ignored.isEmpty()) {
      String message =
          "Batchscope does not use these parts of %s, so it may look different in the game. They"
              + " are saved as they are: %s.";
      reporter.report(
          Severity.HINT, IGNORED_MARKUP, message.formatted(name, String.join(", ", ignored)));
    }
  }

  Node root() {
    return root;
  }

  XmlElement rootElement() {
    return rootElement;
  }

  /** The root's, as the file gives it. */
  Vec2 size() {
    return size;
  }

  Map<Long, Node> nodes() {
    return nodes;
  }

  Map<Node, XmlElement> elements() {
    return elements;
  }

  Timeline timeline() {
    return timeline.timeline();
  }
}
