package batchscope.scenes.tree;

import batchscope.renderer.command.Order;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.command.Source;
import batchscope.renderer.problem.Problem;
import batchscope.renderer.problem.Severity;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.asset.TextureCache;
import batchscope.scenes.value.Color;
import batchscope.scenes.value.Vec2;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a node may consult while it builds, and where it puts the result. */
public final class BuildContext implements ProblemReporter {
  private final Node node;
  private final Scene scene;
  private final Color color;
  private final Source source;
  private final List<RenderCommand> commands = new ArrayList<>();
  private final List<Node> parts = new ArrayList<>();
  private final List<Problem> problems = new ArrayList<>();
  private Vec2 size;
  private @Nullable Vec2 naturalAnchor;
  private boolean culled;
  private boolean positionIsCorner;

  BuildContext(Node node, Scene scene, Color color) {
    this.node = node;
    this.scene = scene;
    this.color = color;
    source = node.source();
    size = node.get(Node.SIZE).orElse(Vec2.ZERO);
  }

  public Scene scene() {
    return scene;
  }

  public Assets assets() {
    return scene.assets();
  }

  public TextureCache images() {
    return scene.assets().images();
  }

  /** The frame's size and the time. A node that asks is built again whenever they change. */
  public View view() {
    scene.viewDependents.add(node);
    return scene.currentView();
  }

  public Source source() {
    return source;
  }

  /** For naming what only this node uses, such as a generated texture. */
  public String lastingKey() {
    return node.lastingKey();
  }

  /** The order of a 2D command at the node's global Z. */
  public Order order() {
    return Order.of(node.get(Node.GLOBAL_Z));
  }

  /** The displayed colour, with the displayed opacity as its straight alpha. */
  public Color color() {
    return color;
  }

  /** The content size so far. */
  public Vec2 size() {
    return size;
  }

  /** Gives the size to use if the node has none set, and returns the size in effect. */
  public Vec2 naturalSize(Vec2 natural) {
    size = node.get(Node.SIZE).orElse(natural);
    return size;
  }

  /** Sets the size whatever the node's own says. */
  public void forceSize(Vec2 forced) {
    size = forced;
  }

  /** Gives the anchor to use if the node has none set. */
  public void naturalAnchor(@Nullable Vec2 anchor) {
    naturalAnchor = anchor;
  }

  /** Makes the position that of the bottom-left corner, leaving the anchor as the pivot. */
  public void positionIsCorner() {
    positionIsCorner = true;
  }

  /**
   * Has the commands culled while the camera does not see the content box. For a leaf with a single
   * command, the visitor may then issue that without visiting the node.
   */
  public void cullable() {
    culled = true;
  }

  public void issue(RenderCommand command) {
    commands.add(command);
  }

  /**
   * Adds an inner node, such as a button's label: drawn like a child, always tinted by this node,
   * but never saved or selected. It carries this node's ID, and its name if it has none. It takes
   * its global Z from no one, so set that. The same node may be added again in a later build.
   */
  public void part(Node part) {
    parts.add(part);
  }

  @Override
  public void report(Severity severity, String code, String message) {
    problems.add(new Problem(severity, code, source, message));
  }

  BuiltContent finish() {
    Color cascade =
        (node.get(Node.CASCADE_COLOR) ? color : Color.WHITE)
            .withAlpha(node.get(Node.CASCADE_OPACITY) ? color.alpha() : 255);
    return new BuiltContent(
        List.copyOf(commands),
        List.copyOf(parts),
        List.copyOf(problems),
        size,
        naturalAnchor,
        color,
        cascade,
        culled,
        positionIsCorner);
  }

  /** For a node whose children's commands depend on something of its own that has changed. */
  public void rebuildChildren() {
    node.children().forEach(Node::invalidate);
  }
}
