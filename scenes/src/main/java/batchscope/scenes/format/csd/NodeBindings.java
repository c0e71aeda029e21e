package batchscope.scenes.format.csd;

import static batchscope.scenes.format.csd.CsdAttributes.blend;
import static batchscope.scenes.format.csd.CsdAttributes.color;
import static batchscope.scenes.format.csd.CsdAttributes.colorWithAlpha;
import static batchscope.scenes.format.csd.CsdAttributes.flag;
import static batchscope.scenes.format.csd.CsdAttributes.labelText;
import static batchscope.scenes.format.csd.CsdAttributes.number;
import static batchscope.scenes.format.csd.CsdAttributes.numbers;
import static batchscope.scenes.format.csd.CsdAttributes.pair;
import static batchscope.scenes.format.csd.CsdAttributes.picture;
import static batchscope.scenes.format.csd.CsdAttributes.text;
import static batchscope.scenes.format.csd.CsdAttributes.whole;

import batchscope.renderer.material.BlendFactor;
import batchscope.renderer.material.BlendFunc;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.Picture;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.asset.TextureRegion;
import batchscope.scenes.asset.atlas.Atlas;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.node.MaterialProperties;
import batchscope.scenes.node.Sprite;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.value.Color;
import batchscope.scenes.value.Vec2;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The bindings that every type of node has, and a Sprite's. */
final class NodeBindings {
  static final CsdAttribute<Vec2> SIZE = pair("Size", "X", "Y", Vec2.ZERO);
  static final CsdAttribute<Color> TINT = colorWithAlpha("CColor", Color.WHITE);

  /** The engine keeps only the low byte of a value that is out of range. */
  private static final CsdAttribute<Integer> ALPHA =
      CsdAttributes.whole("Alpha", 255).as(value -> value & 0xff, value -> value);

  private static final CsdAttribute<Vec2> ANGLES =
      numbers("RotationSkewX", "RotationSkewY", Vec2.ZERO);
  private static final CsdAttribute<Vec2> ANCHOR =
      pair("AnchorPoint", "ScaleX", "ScaleY", Vec2.ZERO);
  private static final CsdAttribute<Picture> FILE_DATA = picture("FileData");

  static final List<CsdBinding> NODE =
      List.of(
          labelText("Name", "").holds(Node.NAME),
          CsdBinding.derived(
              (node, out) -> out.attribute("ActionTag", "" + node.id()), "ActionTag"),
          text("CustomClassName", "").holds(Node.CUSTOM_CLASS),
          text("UserData", "").holds(Node.USER_DATA),
          flag("VisibleForFrame", true).holds(Node.VISIBLE),
          flag("CanEdit", true).as(editable -> !editable, locked -> !locked).holds(Node.LOCKED),
          ALPHA.holds(Node.OPACITY),
          whole("ZOrder", 0).holds(Node.LOCAL_Z),
          whole("Tag", 0).holds(Node.TAG),
          new CsdBinding(
              List.of(Node.ROTATION, Node.ROTATION_SKEW),
              List.of("Rotation", "RotationSkewX", "RotationSkewY"),
              (element, node, assets) -> setAngles(node, ANGLES.read(element)),
              NodeBindings::writeAngles),
          LayoutBindings.RULE,
          size((element, node, assets) -> readSize(element, node)),
          // The engine's reader skips an anchor of 0.5, 0.5, which leaves most nodes at 0, 0.
          ANCHOR.as(at -> at.equals(Vec2.HALF) ? Vec2.ZERO : at, at -> at).holds(Node.ANCHOR),
          pair("Position", "X", "Y", Vec2.ZERO).holds(Node.POSITION),
          pair("Scale", "ScaleX", "ScaleY", Vec2.ONE).holds(Node.SCALE),
          color("CColor", Color.WHITE).holds(Node.COLOR),
          LayoutBindings.MARGINS,
          CsdBinding.fixed(Node.CASCADE_COLOR, true),
          CsdBinding.fixed(Node.CASCADE_OPACITY, true));

  /** For the types whose anchor is read as it stands. */
  static final CsdBinding ANY_ANCHOR = ANCHOR.holds(Node.ANCHOR);

  /** For the types whose natural size must not stand in for a size of zero. */
  static final CsdBinding ANY_SIZE =
      size((element, node, assets) -> node.set(Node.SIZE, Optional.of(SIZE.read(element))));

  /** For the types that take their size from their content, whatever the file says. */
  static final CsdBinding NATURAL_SIZE = size((element, node, assets) -> {});

  static final CsdBinding BLEND =
      blend()
          .as(Optional::of, blend -> blend.orElse(BlendFunc.ALPHA_PREMULTIPLIED))
          .holds(MaterialProperties.BLEND);

  /** A sprite's opacity is its colour's alpha, unless that is 255. */
  static final CsdBinding SPRITE_OPACITY =
      new CsdAttribute<Integer>(
              ALPHA.names(),
              element -> {
                int alpha = TINT.read(element).alpha();
                return alpha == 255 ? ALPHA.read(element) : alpha;
              },
              ALPHA.writer())
          .holds(Node.OPACITY);

  /** Loading a picture resets a sprite's size, so the file's counts only where none loads. */
  static final CsdBinding SPRITE_SIZE =
      size(
          (element, node, assets) -> {
            if (!exists(FILE_DATA.read(element), assets)) {
              readSize(element, node);
            }
          });

  static final CsdBinding SPRITE_PICTURE =
      new CsdBinding(
          List.of(Picture.IMAGE, Picture.SHEET, Picture.FRAME, Picture.ATLAS),
          FILE_DATA.names(),
          (element, node, assets) -> FILE_DATA.read(element).spread(node::set),
          (node, out) -> FILE_DATA.write(withAtlas(Picture.storedIn(node), node), out));

  /** A file always has a blend, so a sprite without one gets that of its picture. */
  static final CsdBinding SPRITE_BLEND =
      new CsdBinding(
          BLEND.properties(),
          BLEND.names(),
          NodeBindings::readSpriteBlend,
          (node, out) ->
              blend()
                  .write(
                      node.stored(MaterialProperties.BLEND)
                          .orElseGet(() -> regionOf(node).defaultBlend()),
                      out));

  private NodeBindings() {}

  /** Always writes the size that the node has, set or natural. */
  static CsdBinding size(CsdBinding.Reader reader) {
    return new CsdBinding(
        List.of(Node.SIZE), SIZE.names(), reader, (node, out) -> SIZE.write(sizeOf(node), out));
  }

  /**
   * In the game, a factor that OpenGL lacks still keeps the sprite out of its neighbours' batch.
   */
  private static void readSpriteBlend(XmlElement element, Node node, Assets assets)
      throws BadFileException {
    BLEND.reader().read(element, node, assets);
    XmlElement blend = element.child("BlendFunc");
    if (blend != null
        && Stream.of("Src", "Dst")
            .anyMatch(side -> BlendFactor.ofGlValue(blend.integer(side, 0)).isEmpty())) {
      node.set(Sprite.SKIP_BATCHING, true);
    }
  }

  private static void readSize(XmlElement element, Node node) throws BadFileException {
    node.set(Node.SIZE, Optional.of(SIZE.read(element)).filter(size -> !size.equals(Vec2.ZERO)));
  }

  static Vec2 sizeOf(Node node) {
    Optional<Vec2> set = node.stored(Node.SIZE);
    if (set.isEmpty() && node.parent() == null && node.type().equals(Node.TYPE)) {
      return sceneOf(node).get(Scene.SIZE);
    }
    // A timeline may be showing another picture than the stored one.
    return set.orElseGet(
        () -> node instanceof Sprite ? regionOf(node).size() : node.content().size());
  }

  private static Scene sceneOf(Node node) {
    return Objects.requireNonNull(node.scene(), "only a node in a scene can be written");
  }

  private static TextureRegion regionOf(Node sprite) {
    return regionOf(Picture.storedIn(sprite), sprite);
  }

  static TextureRegion regionOf(Picture picture, Node node) {
    return sceneOf(node).frames().region(picture, ProblemReporter.SILENT);
  }

  static boolean exists(Picture picture, Assets assets) {
    if (picture.frame().isEmpty()) {
      return !picture.isEmpty() && assets.find(picture.image(), ProblemReporter.SILENT) != null;
    }
    return hasFrame(picture.atlas(), picture.frame(), assets);
  }

  private static boolean hasFrame(String reference, String frame, Assets assets) {
    Atlas atlas = assets.images().atlas(reference, ProblemReporter.SILENT);
    return atlas != null && atlas.frames().containsKey(frame);
  }

  /** A {@code .csd} has no list of atlases, so each frame must name its own. */
  static Picture withAtlas(Picture picture, Node node) {
    if (picture.frame().isEmpty() || !picture.atlas().isEmpty()) {
      return picture;
    }
    Scene scene = sceneOf(node);
    return scene.get(Scene.ATLASES).stream()
        .filter(atlas -> hasFrame(atlas, picture.frame(), scene.assets()))
        .map(atlas -> Picture.ofFrame(picture.frame(), atlas))
        .findFirst()
        .orElse(picture);
  }

  /** Equal angles are a plain rotation. */
  private static void setAngles(Node node, Vec2 angles) {
    if (angles.x() == angles.y()) {
      node.setRotation(angles.x());
    } else {
      node.set(Node.ROTATION_SKEW, angles);
    }
  }

  private static void writeAngles(Node node, NodeMarkup out) {
    float rotation = node.stored(Node.ROTATION);
    Vec2 skew = node.stored(Node.ROTATION_SKEW);
    number("Rotation", 0).write(rotation + skew.x(), out);
    ANGLES.write(new Vec2(rotation + skew.x(), rotation + skew.y()), out);
  }
}
