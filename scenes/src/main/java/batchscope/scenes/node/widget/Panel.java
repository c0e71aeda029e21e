package batchscope.scenes.node.widget;

import batchscope.renderer.command.Action;
import batchscope.renderer.command.CustomCommand;
import batchscope.renderer.geometry.DrawMode;
import batchscope.renderer.geometry.Primitive;
import batchscope.renderer.geometry.Vertex;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Programs;
import batchscope.renderer.problem.Severity;
import batchscope.scenes.node.LayerColor;
import batchscope.scenes.node.StencilClip;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.ValueTypes;
import batchscope.scenes.tree.BuildContext;
import batchscope.scenes.tree.NodeType;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.Visitor;
import batchscope.scenes.value.Color;
import batchscope.scenes.value.Vec2;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A container with a background colour and picture, which may clip its content by stencil. */
public class Panel extends Widget {
  /** What is behind the picture. */
  public enum Background {
    NONE,
    COLOR,
    GRADIENT
  }

  public static final Property<Boolean> CLIPS =
      Property.of(
          "clips", ValueTypes.FLAG, false, "Cuts the content off at the edges, for two draws.");
  public static final Property<Background> BACKGROUND =
      Property.of(
          "background",
          ValueTypes.choice(Background.class),
          Background.NONE,
          "A colour costs a draw.");
  public static final Property<Color> BACKGROUND_COLOR =
      Property.of(
          "backgroundColor", ValueTypes.COLOR, Color.WHITE, "For a background of one colour.");
  public static final Property<Integer> BACKGROUND_OPACITY =
      Property.of("backgroundOpacity", ValueTypes.LEVEL, 255, "Of the colour or the gradient.");
  public static final Property<Color> GRADIENT_START =
      Property.of("gradientStart", ValueTypes.COLOR, Color.WHITE, "The gradient's first colour.");
  public static final Property<Color> GRADIENT_END =
      Property.of("gradientEnd", ValueTypes.COLOR, Color.WHITE, "The gradient's last colour.");
  public static final Property<Vec2> GRADIENT_DIRECTION =
      Property.of(
          "gradientDirection", ValueTypes.VEC2, new Vec2(0, -1), "From its start to its end.");

  public static final NodeType TYPE =
      new NodeType(
          "Panel",
          Panel::new,
          TABLE
              .withDefault(ANCHOR, Vec2.ZERO)
              .with(CLIPS, BACKGROUND, BACKGROUND_COLOR, BACKGROUND_OPACITY)
              .with(GRADIENT_START, GRADIENT_END, GRADIENT_DIRECTION)
              .with(PICTURE, NINE_SLICE, CAP_INSETS));

  /** The code of the hint that a background costs a draw though nothing of it shows. */
  public static final String INVISIBLE_BACKGROUND = "invisible-background";

  private static final Vec2 NEW_SIZE = new Vec2(200, 200);

  private record Clip(StencilClip stencil, CustomCommand shape) {}

  private @Nullable Clip clip;

  @Override
  public NodeType type() {
    return TYPE;
  }

  @Override
  boolean cropsGuides() {
    return true;
  }

  @Override
  final Vec2 naturalSize(Scene scene) {
    return NEW_SIZE;
  }

  @Override
  void assemble(BuildContext out) {
    clip = get(CLIPS) ? new Clip(new StencilClip(out, false, 1), rectangle(out)) : null;
    if (get(BACKGROUND) != Background.NONE) {
      addColor(out);
    }
    if (get(NINE_SLICE)) {
      skin(PICTURE, out).stretchedTo(out.size()).sliced(get(CAP_INSETS));
      if (get(PICTURE).isEmpty()) {
        out.report(
            Severity.HINT,
            INVISIBLE_BACKGROUND,
            "9-slice is on but there is no picture, so an empty sprite is drawn, which splits the"
                + " batch. Switch 9-slice off.");
      }
    } else if (shows(PICTURE, out.scene())) {
      skin(PICTURE, out);
    }
  }

  private void addColor(BuildContext out) {
    boolean graded = get(BACKGROUND) == Background.GRADIENT;
    LayerColor layer =
        graded ? new PanelGradient(get(GRADIENT_END), get(GRADIENT_DIRECTION)) : new LayerColor();
    layer.set(SIZE, Optional.of(out.size()));
    layer.set(COLOR, get(graded ? GRADIENT_START : BACKGROUND_COLOR));
    layer.set(OPACITY, get(BACKGROUND_OPACITY));
    attach(layer, out);
    if (get(BACKGROUND_OPACITY) == 0) {
      out.report(
          Severity.HINT,
          INVISIBLE_BACKGROUND,
          "The background colour is fully transparent, yet it costs a draw and splits the batch"
              + " around it. Set the background to none.");
    }
  }

  private static CustomCommand rectangle(BuildContext out) {
    List<Vertex> triangles =
        Stream.of(Vec2.ZERO, new Vec2(1, 0), Vec2.ONE, Vec2.ZERO, Vec2.ONE, new Vec2(0, 1))
            .map(
                at ->
                    new Vertex(
                        at.x() * out.size().x(),
                        at.y() * out.size().y(),
                        0,
                        Color.WHITE.rgba(),
                        0,
                        0))
            .toList();
    Material plain =
        new Material(Programs.COLOR.sharedState(), null, BlendFunc.ALPHA_PREMULTIPLIED);
    Action draw = new Action.Draw(plain, Primitive.of(DrawMode.TRIANGLES, triangles));
    return new CustomCommand(out.source(), out.order(), draw);
  }

  @Override
  protected final boolean usesGlobalZ() {
    return clip != null || super.usesGlobalZ();
  }

  @Override
  protected final void visit(Visitor visitor) {
    Clip current = clip;
    if (current == null) {
      visitContent(visitor);
      return;
    }
    current.stencil.beginShape(visitor);
    visitor.add(current.shape);
    current.stencil.beginContent(visitor);
    visitContent(visitor);
    current.stencil.end(visitor);
  }

  /** Issues the background and the children. */
  void visitContent(Visitor visitor) {
    super.visit(visitor);
  }
}
