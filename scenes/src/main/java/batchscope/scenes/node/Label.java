package batchscope.scenes.node;

import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.material.Texture;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.asset.font.HorizontalAlignment;
import batchscope.scenes.asset.font.Typeface;
import batchscope.scenes.asset.font.VerticalAlignment;
import batchscope.scenes.file.AssetKind;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.ValueTypes;
import batchscope.scenes.tree.BuildContext;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.NodeType;
import batchscope.scenes.tree.Visitor;
import batchscope.scenes.value.Color;
import batchscope.scenes.value.Vec2;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/** Text. What it issues depends on the kind of font: see the kinds of {@link LabelText}. */
public class Label extends Node {
  /** The size of system and TrueType text that names none. */
  public static final float DEFAULT_FONT_SIZE = 12;

  public static final Property<String> TEXT =
      Property.of("text", ValueTypes.TEXT, "", "A newline breaks the line.");
  public static final Property<String> FONT =
      Property.of(
          "font",
          ValueTypes.file(AssetKind.FONT),
          "",
          "A BMFont or TrueType file; else the system font is used.");
  public static final Property<String> SYSTEM_FONT =
      Property.of("systemFont", ValueTypes.TEXT, "Helvetica", "The family of an installed font.");
  public static final Property<Float> FONT_SIZE =
      Property.of(
          "fontSize",
          ValueTypes.LENGTH.where(
              size -> size <= Typeface.MAX_SIZE, "must be at most " + Typeface.MAX_SIZE),
          0f,
          "In pixels. 0 is a BMFont's own size, and 12 for other fonts.");
  public static final Property<String> CHAR_MAP =
      Property.of(
          "charMap",
          ValueTypes.IMAGE,
          "",
          "An image of characters in equal cells, in place of a font.");
  public static final Property<Vec2> CHAR_SIZE =
      Property.of("charSize", ValueTypes.VEC2, Vec2.ZERO, "The size of a cell of the char map.");
  public static final Property<Integer> FIRST_CHAR =
      Property.of(
          "firstChar", ValueTypes.COUNT, (int) '0', "The code of the char map's first cell.");
  public static final Property<HorizontalAlignment> ALIGN =
      Property.of(
          "align",
          ValueTypes.choice(HorizontalAlignment.class),
          HorizontalAlignment.LEFT,
          "Where each line sits.");
  public static final Property<VerticalAlignment> VERTICAL_ALIGN =
      Property.of(
          "verticalAlign",
          ValueTypes.choice(VerticalAlignment.class),
          VerticalAlignment.TOP,
          "Where the text sits in a fixed height.");
  public static final Property<Vec2> DIMENSIONS =
      Property.of(
          "dimensions",
          ValueTypes.VEC2,
          Vec2.ZERO,
          "A width wraps the text and a height cuts it off; 0 fits the text.");
  public static final Property<Color> TEXT_COLOR =
      Property.of(
          "textColor", ValueTypes.COLOR_WITH_ALPHA, Color.WHITE, "For TrueType and system fonts.");
  public static final Property<Integer> OUTLINE_SIZE =
      Property.of(
          "outlineSize",
          ValueTypes.whole(0, Typeface.MAX_SIZE),
          0,
          "In pixels, for TrueType and system fonts.");
  public static final Property<Color> OUTLINE_COLOR =
      Property.of(
          "outlineColor", ValueTypes.COLOR_WITH_ALPHA, Color.BLACK, "The outline's colour.");
  public static final Property<Optional<Color>> SHADOW_COLOR =
      Property.of(
          "shadowColor",
          ValueTypes.COLOR_WITH_ALPHA.optional(),
          Optional.empty(),
          "Adds a shadow, which stops a bitmap font from batching.");
  public static final Property<Vec2> SHADOW_OFFSET =
      Property.of("shadowOffset", ValueTypes.VEC2, new Vec2(2, -2), "From the text to its shadow.");

  public static final NodeType TYPE =
      new NodeType(
          "Label",
          Label::new,
          Node.TYPE
              .table()
              .without(SIZE)
              .withDefault(ANCHOR, Vec2.HALF)
              .with(TEXT, FONT, SYSTEM_FONT, FONT_SIZE, CHAR_MAP, CHAR_SIZE, FIRST_CHAR)
              .with(ALIGN, VERTICAL_ALIGN, DIMENSIONS, TEXT_COLOR, OUTLINE_SIZE, OUTLINE_COLOR)
              .with(SHADOW_COLOR, SHADOW_OFFSET, MaterialProperties.BLEND));

  private final LabelTextBuilder textBuilder = new LabelTextBuilder(this);

  /** How many of the commands, from the first, draw the shadow. */
  private int shadowCommands;

  private final Vector3f shadowShift = new Vector3f();
  private final Matrix4x3f shadowMv = new Matrix4x3f();
  private long shadowShiftRevision = -1;

  @Override
  public NodeType type() {
    return TYPE;
  }

  /** The content size, for an owner that must lay this label out before making it a part. */
  public Vec2 measure(Assets assets) {
    LabelText labelText = textBuilder.set(assets, ProblemReporter.SILENT);
    return labelText == null ? Vec2.ZERO : labelText.size();
  }

  @Override
  protected void build(BuildContext out) {
    LabelText labelText = textBuilder.set(out.assets(), out);
    out.forceSize(labelText == null ? Vec2.ZERO : labelText.size());
    out.cullable();
    shadowCommands = labelText == null ? 0 : labelText.issue(this, out);
  }

  @Override
  protected void draw(Visitor visitor) {
    if (shadowCommands == 0) {
      super.draw(visitor);
      return;
    }
    Vec2 size = content().size();
    if (visitor.sees(size.x(), size.y())) {
      shadowMv.set(visitor.mv()).translate(shadowShift());
      List<RenderCommand> commands = content().commands();
      for (int i = 0; i < commands.size(); i++) {
        visitor.add(commands.get(i), i < shadowCommands ? shadowMv : visitor.mv());
      }
    }
  }

  /** The engine adds the offset to the position, so it neither turns nor scales with the label. */
  private Vector3f shadowShift() {
    long revision = Objects.requireNonNull(scene()).revision();
    if (revision != shadowShiftRevision) {
      shadowShiftRevision = revision;
      Vec2 offset = get(SHADOW_OFFSET);
      localMatrix().invert().transformDirection(shadowShift.set(offset.x(), offset.y(), 0));
    }
    return shadowShift.isFinite() ? shadowShift : shadowShift.zero();
  }

  /** Whether a texture is one that text in a system font was drawn into. */
  public static boolean isSystemText(Texture texture) {
    return texture.origin() == Texture.Origin.GENERATED
        && texture.key().startsWith(SystemFontText.TEXTURE_NAME);
  }
}
