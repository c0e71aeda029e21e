package batchscope.scenes.node;

import batchscope.renderer.command.BatchCommand;
import batchscope.renderer.command.Order;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.geometry.Triangles;
import batchscope.renderer.geometry.Vertex;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Programs;
import batchscope.renderer.material.Texture;
import batchscope.renderer.problem.Severity;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.asset.TextureCache;
import batchscope.scenes.asset.TextureRegion;
import batchscope.scenes.tree.BuildContext;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.NodeType;
import batchscope.scenes.tree.Visitor;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The engine's SpriteBatchNode: all Sprites below it become the quads of one BatchCommand. */
public final class SpriteBatchNode extends Node {
  public static final NodeType TYPE =
      new NodeType(
          "SpriteBatch",
          SpriteBatchNode::new,
          Node.TYPE.table().with(MaterialProperties.IMAGE, MaterialProperties.BLEND));

  private Material material = Material.forSprite(TextureCache.WHITE);
  private @Nullable BatchCommand command;

  /** The scene's revision when the quads were gathered: any member may have changed since. */
  private long gatheredAt = -1;

  @Override
  public NodeType type() {
    return TYPE;
  }

  @Override
  protected void build(BuildContext out) {
    String image = get(MaterialProperties.IMAGE);
    TextureRegion region =
        image.isEmpty()
            ? TextureRegion.whole(TextureCache.WHITE, null)
            : out.images().image(image, out);
    material =
        new Material(
            Programs.TEXTURE_COLOR.sharedState(),
            region.texture(),
            get(MaterialProperties.BLEND).orElse(region.defaultBlend()));
  }

  @Override
  protected boolean usesGlobalZ() {
    return true;
  }

  @Override
  protected void visit(Visitor visitor) {
    long revision = Objects.requireNonNull(scene()).revision();
    if (revision != gatheredAt) {
      gatheredAt = revision;
      List<Vertex> corners = new ArrayList<>();
      drawOrder().forEach(member -> gather(member, new Matrix4x3f(), true, corners));
      command =
          corners.isEmpty()
              ? null
              : new BatchCommand(
                  source(),
                  Order.of(get(GLOBAL_Z)),
                  material,
                  Triangles.quads(corners).toPrimitive());
    }
    if (command != null) {
      visitor.add(command);
    }
  }

  private static void gather(Node member, Matrix4x3f parent, boolean shown, List<Vertex> corners) {
    if (!(member instanceof Sprite)) {
      return;
    }
    boolean visible = shown && member.get(VISIBLE);
    Matrix4x3f toBatch = parent.mul(member.localMatrix(), new Matrix4x3f());
    List<Node> below = member.drawOrder();
    below.stream()
        .filter(child -> child.get(LOCAL_Z) < 0)
        .forEach(child -> gather(child, toBatch, visible, corners));
    Triangles quad = commandOf(member).geometry();
    for (int corner = 0; corner < quad.vertexCount(); corner++) {
      Vertex vertex = quad.vertex(corner);
      // A hidden member keeps its place in the batch, collapsed to a point.
      Vector3f at = new Vector3f();
      if (visible) {
        toBatch.transformPosition(at.set(vertex.x(), vertex.y(), 0)).z = member.get(POSITION_Z);
      }
      corners.add(new Vertex(at.x, at.y, at.z, vertex.color(), vertex.u(), vertex.v()));
    }
    below.stream()
        .filter(child -> child.get(LOCAL_Z) >= 0)
        .forEach(child -> gather(child, toBatch, visible, corners));
  }

  private static TrianglesCommand commandOf(Node sprite) {
    return (TrianglesCommand) sprite.content().commands().get(0);
  }

  @Override
  protected void diagnose(ProblemReporter reporter) {
    Texture texture = material.texture();
    subtree()
        .skip(1)
        .filter(
            node -> !(node instanceof Sprite) || commandOf(node).material().texture() != texture)
        .findFirst()
        .ifPresent(
            stranger ->
                reporter.report(
                    Severity.ERROR,
                    "not-batchable",
                    "%s is not a Sprite of %s, and the engine asserts that all in a SpriteBatch are. Move it out."
                        .formatted(stranger, texture)));
  }

  /** Whether a sprite is drawn as a member of a batch node. */
  public static boolean holds(Node sprite) {
    Node above = sprite.parent();
    while (above instanceof Sprite) {
      above = above.parent();
    }
    return above instanceof SpriteBatchNode;
  }
}
