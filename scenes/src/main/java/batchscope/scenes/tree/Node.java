package batchscope.scenes.tree;

import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.command.Source;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.geometry.PlanarMatrix;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.PropertyTable;
import batchscope.scenes.property.Struct;
import batchscope.scenes.property.ValueTypes;
import batchscope.scenes.tree.timeline.Timeline;
import batchscope.scenes.tree.timeline.Track;
import batchscope.scenes.value.Color;
import batchscope.scenes.value.Vec2;
import java.util.List;
import java.util.Objects;
import org.joml.Matrix4x3f;
import org.jspecify.annotations.Nullable;

/**
 * A node that draws nothing, and the base of those that do. A subclass declares its properties in a
 * {@link NodeType}, and in {@link #build} turns them into commands, which are kept until a property
 * or an asset changes.
 */
public non-sealed class Node extends NodeHierarchy {
  public static final Property<String> NAME =
      Property.of("name", ValueTypes.TEXT, "", "Names may repeat.");
  public static final Property<Integer> LOCAL_Z =
      Property.of(
          "localZ", ValueTypes.WHOLE, 0, "Order among siblings; below 0 draws before the parent.");
  public static final Property<Float> GLOBAL_Z =
      Property.of("globalZ", ValueTypes.NUMBER, 0f, "Order in the render queue; not inherited.");
  public static final Property<Boolean> VISIBLE =
      Property.of("visible", ValueTypes.FLAG, true, "False hides the children too.");
  public static final Property<Boolean> LOCKED =
      Property.of(
          "locked", ValueTypes.FLAG, false, "The editor's viewport neither picks nor moves it.");
  public static final Property<Struct> LAYOUT =
      Property.of(
          "layout",
          ValueTypes.struct(LayoutRule.FIELDS),
          Struct.of(LayoutRule.FIELDS),
          "How the node follows its parent's size on another screen.");
  public static final Property<Integer> TAG =
      Property.of("tag", ValueTypes.WHOLE, 0, "A number by which the game's code finds the node.");
  public static final Property<String> USER_DATA =
      Property.of("userData", ValueTypes.TEXT, "", "Text for the game's code.");
  public static final Property<String> CUSTOM_CLASS =
      Property.of(
          "customClass", ValueTypes.TEXT, "", "The game's class that is made for this node.");

  public static final Property<String> STUDIO_MARKUP =
      Property.of(
          "studioMarkup",
          ValueTypes.TEXT,
          "",
          "What a .csd says about the node that Batchscope does not use, as an XML element.");

  public static final NodeType TYPE =
      new NodeType(
          "Node",
          Node::new,
          PropertyTable.of(NAME, POSITION, POSITION_Z, ANCHOR, SIZE, SCALE, ROTATION)
              .with(ROTATION_SKEW, SKEW, LOCAL_Z, GLOBAL_Z, VISIBLE, LOCKED)
              .with(COLOR, OPACITY, CASCADE_COLOR, CASCADE_OPACITY)
              .with(LAYOUT, TAG, USER_DATA, CUSTOM_CLASS, STUDIO_MARKUP));

  private boolean stale = true;
  private boolean visible;
  private @Nullable ChildDrawList drawOrder;

  private BuiltContent content = BuiltContent.NONE;

  /** Subclasses return their own. */
  public NodeType type() {
    return TYPE;
  }

  @Override
  public final PropertyTable table() {
    return type().table();
  }

  public final String name() {
    return get(NAME);
  }

  /** How commands name this node. An inner part without a name carries its owner's. */
  public final Source source() {
    return isPart && parent != null && name().isEmpty()
        ? parent.source()
        : new Source(id(), name());
  }

  @Override
  final void childrenChanged() {
    drawOrder = null;
    reviewSheets();
    invalidate();
    if (type().firstChildRole() != null) {
      children.forEach(Node::invalidate);
    }
  }

  @Override
  final void released() {
    join(null, 0);
    if (placement != null) {
      placement = null;
      rest();
    }
  }

  @Override
  final List<Node> parts() {
    return content.parts();
  }

  @Override
  final void moved() {
    if (scene != null) {
      scene.touch();
    }
    if (placement != null && parent != null) {
      parent.invalidate();
    }
  }

  @Override
  protected final void changed(Property<?> property) {
    if (property == LOCAL_Z && parent != null) {
      parent.drawOrder = null;
    }
    if (this instanceof SheetUser user && user.choosesSheets(property)) {
      reviewSheets();
    }
    if (SHAPE.contains(property) && !stale) {
      reshape();
      moved();
    } else if (property == GLOBAL_Z && globalZOnlyOrders() && leafCommand() != null) {
      content = content.atGlobalZ(get(GLOBAL_Z));
      offer(leafCommand());
      moved();
    } else {
      invalidate();
    }
  }

  /**
   * Whether global Z affects only the command's order, so that changing it needs no {@link #build}.
   */
  protected boolean globalZOnlyOrders() {
    return false;
  }

  /** Has {@link #build} called again before the node is next used. */
  protected final void invalidate() {
    markStale();
    moved();
  }

  @Override
  final void markStale() {
    stale = true;
    requestVisit();
  }

  /** Makes the node's commands, inner parts and natural size from its properties and assets. */
  protected void build(BuildContext out) {}

  /** Reports problems that depend on other nodes. Those of this node alone belong in build. */
  protected void diagnose(ProblemReporter reporter) {}

  /** Whether the node's own global Z moves anything. */
  protected boolean usesGlobalZ() {
    return !content.commands().isEmpty() || !content.parts().isEmpty();
  }

  /** False keeps the parent's colour and opacity out, even if the parent cascades them. */
  protected boolean inheritsColor() {
    return true;
  }

  /** Offsets {@code child} from its position by {@code shift}. Containers call this in build. */
  protected final void place(Node child, Vec2 shift) {
    if (!shift.equals(child.placement)) {
      child.placement = shift;
      child.markStale();
    }
  }

  /** What the parent adds to this node's position, as a scroll view does. */
  public final Vec2 placement() {
    content();
    return placement == null ? Vec2.ZERO : placement;
  }

  /** Puts a track's value at {@code frame} into effect, in a run that began at {@code start}. */
  protected void play(Timeline timeline, Track<?> track, int start, int frame) {
    TimelinePlayback.play(this, track, frame);
  }

  /** Undoes {@link #play}. */
  protected void stopPlaying() {
    rest();
  }

  /** Builds this node and its ancestors, where they are stale, and returns what it built. */
  public final BuiltContent content() {
    if (parent != null) {
      parent.content();
    }
    settleLook();
    if (stale) {
      rebuild();
    }
    return content;
  }

  private void rebuild() {
    if (scene == null) {
      throw new IllegalStateException(this + " is in no scene, so it has no assets");
    }
    BuildContext out = new BuildContext(this, scene, displayedColor());
    build(out);
    BuiltContent old = content;
    content = out.finish();
    if (!old.parts().equals(content.parts())) {
      old.parts().forEach(NodeHierarchy::release);
      content.parts().forEach(part -> adopt(part, true));
      drawOrder = null;
    }
    if (!old.cascade().equals(content.cascade())) {
      children.forEach(Node::markStale);
    }
    content.parts().forEach(Node::markStale);
    visible = get(VISIBLE);
    reshape();
    stale = false;
  }

  private void reshape() {
    reshape(
        content.size(),
        anchor(content),
        content.positionIsCorner(),
        placement == null ? Vec2.ZERO : placement);
  }

  protected Vec2 anchor(BuiltContent built) {
    Vec2 own = get(ANCHOR);
    Vec2 natural = built.naturalAnchor();
    return natural != null && own.equals(table().defaultOf(ANCHOR)) ? natural : own;
  }

  /** The anchor in effect: an atlas frame's, unless the node sets its own. */
  public final Vec2 anchor() {
    return anchor(content());
  }

  private Color displayedColor() {
    Color own = get(COLOR).withAlpha(get(OPACITY));
    if (parent == null || parent.hasInRole(this) || !inheritsColor()) {
      return own;
    }
    boolean ownPart = isPart && parent.content.parts().contains(this);
    return own.times(ownPart ? parent.content.color() : parent.content.cascade());
  }

  private boolean hasInRole(Node child) {
    return type().firstChildRole() != null && !children.isEmpty() && children.get(0) == child;
  }

  /** Node to parent. */
  public final Matrix4x3f localMatrix() {
    content();
    float[] mv = PlanarMatrix.set(new float[PlanarMatrix.FLOATS], 0, new Matrix4x3f());
    concatenate(mv, new float[1], new float[1], mv);
    return PlanarMatrix.get(mv, 0, new Matrix4x3f());
  }

  /** Node to the space that the root is placed in. */
  public final Matrix4x3f worldMatrix() {
    return parent == null ? localMatrix() : parent.worldMatrix().mul(localMatrix());
  }

  /**
   * Like {@link #setPosition} and {@link #setRotation} on each child, with the values at its index.
   * For many sprites it is several times as fast, because it does not touch their objects.
   */
  public final void moveChildren(float[] x, float[] y, float[] degrees) {
    Objects.checkFromToIndex(
        0, children.size(), Math.min(degrees.length, Math.min(x.length, y.length)));
    sorted().move(children, x, y, degrees);
    moved();
  }

  /**
   * Like setting each child's frame, colour and opacity, to the values at its index. For sprites
   * whose frames have one size and lie on one texture, it is far faster, because they are not built
   * again.
   *
   * @param frames indices into {@code frameNames}. Only a sprite takes a frame
   * @param colors {@code 0xRRGGBBAA}, with the opacity as the alpha
   */
  public final void showChildren(List<String> frameNames, int[] frames, int[] colors) {
    Objects.checkFromToIndex(0, children.size(), Math.min(frames.length, colors.length));
    ChildLooks.checkFrames(frames, children.size(), frameNames.size());
    if (!children.isEmpty()) {
      boolean untinted = scene != null && content().cascade().equals(Color.WHITE);
      sorted().show(children, frameNames, frames, colors, untinted);
      moved();
    }
  }

  /** The children and inner parts, in the order that they are visited. */
  public final List<Node> drawOrder() {
    content();
    return sorted().nodes;
  }

  private ChildDrawList sorted() {
    if (drawOrder == null) {
      List<Node> shown = children.stream().filter(child -> !hasInRole(child)).toList();
      drawOrder =
          children.isEmpty() && content.parts().isEmpty()
              ? ChildDrawList.NONE
              : ChildDrawList.of(shown, content.parts(), sortsPartsAmongChildren());
    }
    return drawOrder;
  }

  /** True orders parts and children together by local Z, with the part first in a tie. */
  protected boolean sortsPartsAmongChildren() {
    return false;
  }

  /**
   * The command of a node that needs no visit: a cullable leaf that issues just that one, and that
   * nothing else moves.
   */
  final @Nullable TrianglesCommand leafCommand() {
    boolean leaf = children.isEmpty() && content.parts().isEmpty();
    return !stale
            && visible
            && leaf
            && movesFreely()
            && content.culled()
            && content.commands().size() == 1
            && content.commands().get(0) instanceof TrianglesCommand only
        ? only
        : null;
  }

  final void visitTree(Visitor visitor) {
    settleLook();
    if (stale) {
      rebuild();
    }
    if (visible || issuesWhileHidden()) {
      visitor.push(this);
      visit(visitor);
      visitor.pop();
    }
  }

  /** True has {@link #visit} called even for a hidden node. */
  protected boolean issuesWhileHidden() {
    return false;
  }

  /** Issues the children below local Z 0, the node's own commands, and the other children. */
  protected void visit(Visitor visitor) {
    ChildDrawList below = sorted();
    below.walkBeforeParent(visitor);
    draw(visitor);
    below.walkAfterParent(visitor);
  }

  /** Issues the node's own commands, unless it is culled. */
  protected void draw(Visitor visitor) {
    if (content.culled() && !visitor.sees(content.size().x(), content.size().y())) {
      return;
    }
    List<RenderCommand> commands = content.commands();
    for (int i = 0; i < commands.size(); i++) {
      visitor.add(commands.get(i));
    }
  }

  @Override
  public final String toString() {
    return type() + " " + source().label();
  }
}
