package batchscope.scenes.node;

import batchscope.renderer.command.Order;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.geometry.Triangles;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Program;
import batchscope.renderer.problem.Severity;
import batchscope.scenes.asset.Picture;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.asset.TextureRegion;
import batchscope.scenes.asset.atlas.AtlasFrame;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.ValueTypes;
import batchscope.scenes.tree.BuildContext;
import batchscope.scenes.tree.FlipBook;
import batchscope.scenes.tree.FlipBookPlayer;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.NodeType;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.SheetUser;
import batchscope.scenes.tree.timeline.Channel;
import batchscope.scenes.tree.timeline.Timeline;
import batchscope.scenes.tree.timeline.Track;
import batchscope.scenes.value.Color;
import batchscope.scenes.value.Rect;
import batchscope.scenes.value.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An image, part of one, or an atlas frame: one TrianglesCommand, unless it is culled. */
public class Sprite extends Node implements SheetUser, FlipBookPlayer {
  public static final Property<String> IMAGE = MaterialProperties.IMAGE;
  public static final Property<Optional<Rect>> RECT =
      Property.of(
          "rect",
          ValueTypes.RECT.optional(),
          Optional.empty(),
          "The part of the image to show, in pixels from its top-left corner.");
  public static final Property<String> FRAME = Picture.FRAME;
  public static final Property<String> ATLAS = Picture.ATLAS;
  public static final Property<String> SHEET = Picture.SHEET;
  public static final Property<String> ALPHA_IMAGE =
      Property.of("alphaImage", ValueTypes.IMAGE, "", "An image whose red channel is the alpha.");
  public static final Property<Boolean> FLIP_X =
      Property.of("flipX", ValueTypes.FLAG, false, "Mirrors the image, but not the children.");
  public static final Property<Boolean> FLIP_Y =
      Property.of("flipY", ValueTypes.FLAG, false, "Turns the image upside down.");
  public static final Property<Optional<Rect>> CAP_INSETS =
      Property.of(
          "capInsets",
          ValueTypes.RECT.optional(),
          Optional.empty(),
          "The stretchable centre of a 9-slice, in pixels from the top-left corner.");
  public static final Property<Boolean> SKIP_BATCHING =
      Property.of("skipBatching", ValueTypes.FLAG, false, "Draws the sprite alone.");
  public static final Property<Optional<Order.Space>> AS_3D =
      Property.of(
          "as3D",
          ValueTypes.choice(List.of(Order.Space.OPAQUE, Order.Space.TRANSPARENT), Enum::name)
              .optional(),
          Optional.empty(),
          "Puts the command, at global Z 0, into one of the two 3D queue groups.");

  public static final NodeType TYPE =
      new NodeType(
          "Sprite",
          Sprite::new,
          Node.TYPE
              .table()
              .withDefault(ANCHOR, Vec2.HALF)
              .with(IMAGE, RECT, FRAME, ATLAS, SHEET, ALPHA_IMAGE, FLIP_X, FLIP_Y, CAP_INSETS)
              .with(
                  MaterialProperties.BLEND,
                  MaterialProperties.PROGRAM,
                  MaterialProperties.UNIFORMS,
                  SKIP_BATCHING,
                  AS_3D));

  /** The key under which sprites that look alike share their vertices. */
  private record Look(SpriteShape shape, Vec2 size, Optional<Rect> centre) {}

  /** The key under which they share a flip-book. */
  private record Pages(List<SpriteShape> shapes, Vec2 size) {}

  @Override
  public NodeType type() {
    return TYPE;
  }

  @Override
  public boolean choosesSheets(Property<?> property) {
    return property == ATLAS || property == SHEET;
  }

  @Override
  public List<Picture> pictures() {
    return List.of(Picture.storedIn(this));
  }

  /** What the sprite shows. An inner part may override this to show a generated texture. */
  protected TextureRegion region(BuildContext out) {
    Picture picture = pictureWith(get(FRAME));
    TextureRegion image = out.scene().frames().region(picture, out);
    if (!get(FRAME).isEmpty()) {
      return image;
    }
    if (!picture.isEmpty() && !get(ALPHA_IMAGE).isEmpty()) {
      image = image.withAlphaFrom(out.images().image(get(ALPHA_IMAGE), out).texture());
    }
    if (get(RECT).isEmpty()) {
      return image;
    }
    Rect rect = get(RECT).orElseThrow();
    if (picture.sheet().isEmpty() || picture.isEmpty()) {
      return image.showing(rect);
    }
    return image.part(rect).orElseGet(() -> out.images().image(get(IMAGE), out).showing(rect));
  }

  private Picture pictureWith(String frame) {
    return new Picture(get(IMAGE), get(ALPHA_IMAGE).isEmpty() ? get(SHEET) : "", frame, get(ATLAS));
  }

  @Override
  public Property<String> frameProperty() {
    return FRAME;
  }

  @Override
  public @Nullable FlipBook flipBook(List<String> frames) {
    Scene scene = scene();
    if (scene == null
        || frames.contains("")
        || get(CAP_INSETS).isPresent()
        || SpriteBatchNode.holds(this)) {
      return null;
    }
    TextureRegion shown = scene.frames().region(pictureWith(get(FRAME)), ProblemReporter.SILENT);
    List<SpriteShape> shapes = new ArrayList<>();
    for (String frame : frames) {
      TextureRegion region = scene.frames().region(pictureWith(frame), ProblemReporter.SILENT);
      if (!isInterchangeable(region, shown)) {
        return null;
      }
      shapes.add(new SpriteShape(region, get(FLIP_X), get(FLIP_Y), Color.WHITE.rgba()));
    }
    Vec2 size = content().size();
    FlipBook book =
        scene
            .assets()
            .shared(
                new Pages(shapes, size),
                ProblemReporter.SILENT,
                none ->
                    new FlipBook(
                        shapes.stream().map(shape -> shape.quad(size)).toList(),
                        shown.premultiplied()));
    // A size that is no finite number leaves no rectangle.
    return book.quads().stream().allMatch(Triangles::isRectangle) ? book : null;
  }

  /** Whether a plain quad shows it, with the material, the size and the anchor of {@code shown}. */
  private static boolean isInterchangeable(TextureRegion region, TextureRegion shown) {
    return !region.missing()
        && region.frame().mesh() == null
        && region.texture().equals(shown.texture())
        && Objects.equals(region.alphaTexture(), shown.alphaTexture())
        && region.size().equals(shown.size())
        && Objects.equals(region.frame().anchor(), shown.frame().anchor());
  }

  @Override
  protected void play(Timeline timeline, Track<?> track, int start, int frame) {
    super.play(timeline, track, start, frame);
    track.of(Channel.PICTURE).ifPresent(pictures -> show(pictures.valueAt(frame)));
  }

  /** As in the engine, a new picture is shown whole, at its own size. */
  private void show(Picture picture) {
    picture.spread(this::animate);
    animate(RECT, Optional.empty());
    animate(SIZE, Optional.empty());
  }

  @Override
  protected boolean globalZOnlyOrders() {
    return true;
  }

  /** The program to use if the node names none. */
  protected Program defaultProgram(TextureRegion region) {
    return region.defaultProgram();
  }

  @Override
  protected void build(BuildContext out) {
    TextureRegion region = region(out);
    out.naturalSize(region.size());
    out.naturalAnchor(region.frame().anchor());
    out.cullable();
    Material material =
        new Material(
            MaterialProperties.state(this, defaultProgram(region), out),
            region.texture(),
            region.alphaTexture(),
            MaterialProperties.blend(this).orElse(region.defaultBlend()));
    Order order = get(AS_3D).map(space -> new Order(get(GLOBAL_Z), space)).orElse(out.order());
    out.issue(
        new TrianglesCommand(
            out.source(),
            order,
            out.images().intern(material),
            triangles(region, out),
            get(SKIP_BATCHING)));
  }

  private Triangles triangles(TextureRegion region, BuildContext out) {
    SpriteShape shape =
        new SpriteShape(region, get(FLIP_X), get(FLIP_Y), region.vertexColor(out.color()));
    if (SpriteBatchNode.holds(this)) {
      return shape.quad(region.size());
    }
    Vec2 size = out.size();
    AtlasFrame.Mesh mesh = region.frame().mesh();
    if (mesh != null) {
      return shape.polygon(mesh, size);
    }
    Rect whole = new Rect(0, 0, region.frame().rect().width(), region.frame().rect().height());
    Optional<Rect> centre = get(CAP_INSETS).filter(c -> !whole.isEmpty() && !c.equals(whole));
    if (centre.isPresent()
        && ((centre.get().width() == 0 && size.x() > region.size().x())
            || (centre.get().height() == 0 && size.y() > region.size().y()))) {
      out.report(
          Severity.WARNING,
          "empty-centre",
          "The centre of the 9-slice has no width or no height, so the engine draws only its first"
              + " edge. Make the centre at least one pixel across.");
    }
    return out.images()
        .recentGeometry(
            new Look(shape, size, centre),
            () -> centre.map(c -> shape.nineSlices(size, c)).orElseGet(() -> shape.quad(size)));
  }
}
