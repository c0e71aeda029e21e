package batchscope.scenes.optimize.advice.remedy;

import static java.util.Objects.requireNonNull;

import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.frame.RevisedCommand;
import batchscope.renderer.geometry.DrawMode;
import batchscope.renderer.geometry.Geometry;
import batchscope.renderer.geometry.Triangles;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.Program;
import batchscope.renderer.material.Programs;
import batchscope.renderer.material.Shader;
import batchscope.renderer.material.Texture;
import batchscope.renderer.material.Uniform;
import batchscope.scenes.asset.packing.Sheet;
import batchscope.scenes.asset.packing.SheetList;
import batchscope.scenes.optimize.advice.captured.CapturedFrame;
import batchscope.scenes.optimize.advice.captured.CapturedNode;
import batchscope.scenes.optimize.advice.captured.Issuer;
import batchscope.scenes.optimize.advice.captured.RevisedCapture;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;

/**
 * Shows the labels of one font in a bitmap font. A TrueType label is a draw of its own, and a
 * system-font label has a texture of its own. The captured glyphs stand in for the new font.
 */
public final class BitmapFontLabels implements Remedy {
  private static final String TEXT_COLOR = "u_textColor";

  /** A player may type any character, and rich text makes its own labels. */
  private static final Pattern KEEPS_ITS_FONT = Pattern.compile("TextField|EditBox|RichText");

  /** A frame may have no sprite to borrow the engine's program from. */
  private static final Program GLYPHS =
      new Program(
          "bitmap font",
          new Shader(
              "bitmap-font.vsh",
              "uniform mat4 CC_PMatrix;\n" + Programs.SPRITE.vertex().source(),
              Shader.Dialect.DESKTOP),
          new Shader(
              "bitmap-font.fsh",
              "uniform sampler2D CC_Texture0;\n" + Programs.SPRITE.fragment().source(),
              Shader.Dialect.DESKTOP));

  private final String font;
  private final List<RevisedCapture.Drawn> labels = new ArrayList<>();
  private final Map<CapturedFrame, Map<Integer, RevisedCommand>> converted = new HashMap<>();

  private BitmapFontLabels(String font) {
    this.font = font;
  }

  public static List<Remedy> propose(List<RevisedCapture> captures) {
    Map<String, BitmapFontLabels> fonts = new LinkedHashMap<>();
    for (RevisedCapture.Drawn drawn : RevisedCapture.drawn(captures)) {
      fontOf(drawn)
          .ifPresent(font -> fonts.computeIfAbsent(font, BitmapFontLabels::new).labels.add(drawn));
    }
    return fonts.values().stream()
        .filter(font -> font.labels.size() > 1)
        .map(Remedy.class::cast)
        .toList();
  }

  private static Optional<String> fontOf(RevisedCapture.Drawn label) {
    if (SheetImage.familyOf(label).stream()
        .flatMap(family -> family.path().stream())
        .anyMatch(step -> KEEPS_ITS_FONT.matcher(step.type()).find())) {
      return Optional.empty();
    }
    Texture texture = label.material().texture();
    Issuer issuer = label.issuer();
    if (texture != null && issuer == Issuer.SYSTEM_TEXT && texture.pixels() != null) {
      CapturedNode sprite = requireNonNull(label.captured().ownerOf(label.revised().original()));
      long lines = Math.max(1, requireNonNull(sprite.parent()).text().lines().count());
      return Optional.of("the system font in lines of " + texture.height() / lines + " pixels");
    }
    return texture != null && issuer == Issuer.TRUE_TYPE_TEXT && isPlain(label)
        ? Optional.of(texture.key())
        : Optional.empty();
  }

  /**
   * A shadow, an outline or a glow takes a shader or a second draw, and so does a distance field.
   */
  private static boolean isPlain(RevisedCapture.Drawn label) {
    CapturedNode owner = requireNonNull(label.captured().ownerOf(label.revised().original()));
    String shader = label.material().program().fragment().source();
    return owner.commands().size() == 1
        && label.revised().uniforms().get(TEXT_COLOR) instanceof Uniform.Numbers color
        && color.values().size() == 4
        && !shader.contains("u_effectColor")
        && !shader.contains("smoothstep")
        && label.material().blend().equals(BlendFunc.ALPHA_NON_PREMULTIPLIED)
        && label.geometry().mode() == DrawMode.TRIANGLES
        && label.geometry().vertexCount() <= Character.MAX_VALUE
        && requireNonNull(label.material().texture()).pixels() != null;
  }

  @Override
  public AdviceKind kind() {
    return AdviceKind.BITMAP_FONT;
  }

  @Override
  public RevisedCapture apply(RevisedCapture capture) {
    Map<Integer, RevisedCommand> changed =
        converted.computeIfAbsent(capture.captured(), this::convert);
    return capture.map(
        revised -> {
          RevisedCommand label = changed.get(revised.original());
          return label == null
              ? revised
              : revised
                  .drawing(label.material(), ((TrianglesCommand) label.command()).geometry())
                  .withUniforms(label.uniforms());
        });
  }

  private List<RevisedCapture.Drawn> labelsOf(CapturedFrame captured) {
    return labels.stream().filter(label -> label.captured().equals(captured)).toList();
  }

  private Map<Integer, RevisedCommand> convert(CapturedFrame captured) {
    List<RevisedCapture.Drawn> own = labelsOf(captured);
    Map<Texture, Texture> pages = new HashMap<>();
    Stream<RevisedCommand> changed =
        !own.isEmpty() && own.get(0).issuer() == Issuer.SYSTEM_TEXT
            ? onOnePage(own)
            : own.stream()
                .map(
                    label ->
                        asGlyphQuads(
                            label, pages.computeIfAbsent(textureOf(label), this::inWhite)));
    return changed.collect(Collectors.toMap(RevisedCommand::original, label -> label));
  }

  private static Texture textureOf(RevisedCapture.Drawn label) {
    return requireNonNull(label.material().texture());
  }

  private Stream<RevisedCommand> onOnePage(List<RevisedCapture.Drawn> texts) {
    List<Texture> textures = texts.stream().map(BitmapFontLabels::textureOf).distinct().toList();
    Sheet sheet =
        Sheet.pack(textures.stream().map(SheetPlacement::pieceOf).toList(), SheetList.USUAL_SIDE)
            .orElse(null);
    if (sheet == null) {
      return Stream.empty();
    }
    Texture page = Texture.generated(font, sheet.pixels().premultiplied(), true);
    return texts.stream()
        .map(
            text ->
                new SheetPlacement(
                        page, sheet.frame(textures.indexOf(textureOf(text)), font).rect())
                    .move(text.revised()));
  }

  /** The engine keeps a glyph's coverage in alpha or, where alpha is full throughout, in red. */
  private Texture inWhite(Texture glyphs) {
    Pixels pixels = requireNonNull(glyphs.pixels());
    ByteBuffer texels = pixels.bytes();
    int alpha = Integer.BYTES - 1;
    boolean inRed =
        IntStream.range(0, texels.capacity() / Integer.BYTES)
            .allMatch(texel -> texels.get(texel * Integer.BYTES + alpha) == (byte) 255);
    byte[] white = new byte[texels.capacity()];
    for (int at = 0; at < white.length; at += Integer.BYTES) {
      Arrays.fill(white, at, at + Integer.BYTES, texels.get(at + (inRed ? 0 : alpha)));
    }
    return Texture.generated(font, new Pixels(pixels.width(), pixels.height(), white), true)
        .withSampling(glyphs.sampling());
  }

  private static RevisedCommand asGlyphQuads(RevisedCapture.Drawn label, Texture page) {
    Geometry glyphs = label.geometry();
    List<Float> tint =
        ((Uniform.Numbers) requireNonNull(label.revised().uniforms().get(TEXT_COLOR))).values();
    Triangles quads =
        Triangles.of(
            IntStream.range(0, glyphs.vertexCount())
                .mapToObj(glyphs::vertex)
                .map(at -> at.withColor(SheetPlacement.premultiplied(tinted(at.color(), tint))))
                .toList(),
            IntStream.range(0, glyphs.count()).map(glyphs::index).toArray());
    Matrix4f toClip =
        label.captured().frame().worldToClip(label.revised().original(), new Matrix4f());
    return label
        .revised()
        .drawing(new Material(GLYPHS.sharedState(), page, BlendFunc.ALPHA_PREMULTIPLIED), quads)
        .withUniforms(
            Map.of(
                "CC_PMatrix",
                Uniform.of(toClip.get(new float[16])),
                "CC_Texture0",
                new Uniform.Sampler(page)));
  }

  private static int tinted(int color, List<Float> tint) {
    int result = 0;
    for (int channel = 0; channel < tint.size(); channel++) {
      int shift = Integer.SIZE - Byte.SIZE * (channel + 1);
      result |= Math.min(255, Math.round(((color >>> shift) & 0xff) * tint.get(channel))) << shift;
    }
    return result;
  }

  @Override
  public List<CapturedNode> nodes(CapturedFrame captured) {
    return labelsOf(captured).stream()
        .map(label -> requireNonNull(captured.ownerOf(label.revised().original())))
        .map(
            node ->
                node.family().role().equals(CapturedNode.PART)
                    ? requireNonNull(node.parent())
                    : node)
        .distinct()
        .toList();
  }

  @Override
  public List<String> code() {
    List<String> lines = new ArrayList<>();
    labels.stream()
        .map(RevisedCapture.Drawn::captured)
        .distinct()
        .flatMap(captured -> nodes(captured).stream())
        .map(node -> Cpp.comment("Each " + node.family().place() + " in " + font + ":"))
        .distinct()
        .forEach(lines::add);
    String name = font.replaceAll("^.*/|\\.[ot]tf", "").replaceAll("[^\\p{L}\\d]+", "-");
    boolean isSystem = labels.get(0).issuer() == Issuer.SYSTEM_TEXT;
    String file =
        Cpp.string((isSystem ? name.replaceAll("^\\D+(\\d+).*", "system-$1") : name) + ".fnt");
    lines.add("auto label = Label::createWithBMFont(" + file + ", text);  // or ui::TextBMFont");
    lines.add("label->setColor(textColor);  // in place of setTextColor");
    return lines;
  }
}
