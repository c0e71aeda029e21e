package batchscope.scenes.node;

import static java.util.Objects.requireNonNull;

import batchscope.renderer.command.Action;
import batchscope.renderer.command.CustomCommand;
import batchscope.renderer.command.GroupCommand;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Programs;
import batchscope.renderer.material.Texture;
import batchscope.renderer.problem.Severity;
import batchscope.scenes.asset.TextureRegion;
import batchscope.scenes.file.Limits;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.ValueTypes;
import batchscope.scenes.tree.BuildContext;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.NodeType;
import batchscope.scenes.tree.Visitor;
import batchscope.scenes.value.Color;
import batchscope.scenes.value.Vec2;
import org.jspecify.annotations.Nullable;

/** Draws its children into a texture, untouched by its own transform, and then shows that. */
public final class RenderTexture extends Node {
  public static final Property<Color> CLEAR_COLOR =
      Property.of(
          "clearColor",
          ValueTypes.COLOR_WITH_ALPHA,
          Color.TRANSPARENT,
          "Stored in the texture as given.");

  public static final NodeType TYPE =
      new NodeType(
          "RenderTexture",
          RenderTexture::new,
          Node.TYPE
              .table()
              .withDefault(ANCHOR, Vec2.HALF)
              .without(CASCADE_COLOR, CASCADE_OPACITY)
              .with(CLEAR_COLOR, MaterialProperties.BLEND));

  private record Pass(
      Texture target,
      GroupCommand group,
      CustomCommand bind,
      CustomCommand clear,
      CustomCommand unbind,
      TrianglesCommand sprite) {}

  private @Nullable Pass pass;

  @Override
  public NodeType type() {
    return TYPE;
  }

  @Override
  protected void build(BuildContext out) {
    Texture target = target(out);
    TextureRegion region = TextureRegion.whole(target, null);
    out.forceSize(region.size());
    BlendFunc blend = get(MaterialProperties.BLEND).orElse(BlendFunc.ALPHA_PREMULTIPLIED);
    pass =
        new Pass(
            target,
            new GroupCommand(out.source(), out.order()),
            new CustomCommand(out.source(), out.order(), new Action.BeginTarget(target)),
            new CustomCommand(out.source(), out.order(), new Action.Clear(get(CLEAR_COLOR).rgba())),
            new CustomCommand(out.source(), out.order(), new Action.EndTarget()),
            new TrianglesCommand(
                out.source(),
                out.order(),
                new Material(Programs.SPRITE.sharedState(), target, blend),
                new SpriteShape(region, false, true, region.vertexColor(out.color()))
                    .quad(region.size())));
  }

  /** The memory that a node's render texture takes, or 0 if it is of another type. */
  public static long bytesOf(Node node) {
    Vec2 size = node instanceof RenderTexture ? node.stored(SIZE).orElse(Vec2.ZERO) : null;
    return size == null ? 0 : 4L * side(size.x()) * side(size.y());
  }

  private static int side(float length) {
    return Math.max(1, Math.min((int) length, Limits.PIXELS_A_SIDE));
  }

  /** The same texture for as long as the size stays, which spares the GPU a new one. */
  private Texture target(BuildContext out) {
    int width = side(out.size().x());
    int height = side(out.size().y());
    if (width != (int) out.size().x() || height != (int) out.size().y()) {
      out.report(
          Severity.ERROR,
          "bad-size",
          "A RenderTexture needs a size of 1 to %d a side, so this one is drawn at %dx%d. Set its size."
              .formatted(Limits.PIXELS_A_SIDE, width, height));
    }
    if (pass != null && pass.target().width() == width && pass.target().height() == height) {
      return pass.target();
    }
    return Texture.renderTarget("target of node " + id(), width, height);
  }

  @Override
  protected boolean usesGlobalZ() {
    return true;
  }

  @Override
  protected void visit(Visitor visitor) {
    Pass built = requireNonNull(pass);
    visitor.pushGroup(built.group());
    visitor.add(built.bind());
    visitor.add(built.clear());
    visitor.pushIdentity();
    super.visit(visitor);
    visitor.pop();
    visitor.add(built.unbind());
    visitor.popGroup();
    if (visitor.sees(built.target().width(), built.target().height())) {
      visitor.add(built.sprite());
    }
  }
}
