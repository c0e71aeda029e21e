package batchscope.renderer.material;

import java.util.List;
import java.util.Set;

/**
 * The built-in programs. Those for batched triangles apply only the projection, since the batcher
 * has already applied each command's MV.
 */
public final class Programs {
  /** Begins the file name of each built-in shader. */
  public static final String BUILT_IN = "built-in ";

  /** The Sprite's vertex shader, and the default for users' programs. */
  public static final Shader BATCHED_VERTEX = vertex("batched", "CC_PMatrix", "a_color");

  /** For commands whose MV goes to the GPU. */
  public static final Shader UNBATCHED_VERTEX = vertex("unbatched", "CC_MVPMatrix", "a_color");

  private static final Shader DRAW_NODE_VERTEX =
      vertex("draw-node", "CC_MVPMatrix", "vec4(a_color.rgb, 1.0) * a_color.a * u_alpha");

  private static final String TEXEL = "texture2D(CC_Texture0, v_texCoord)";
  private static final String SPLIT_TEXEL =
      "vec4(" + TEXEL + ".rgb, 1.0) * texture2D(CC_Texture1, v_texCoord).r";

  private static final Shader TEXTURED = fragment("textured", "v_fragmentColor * " + TEXEL);
  private static final Shader FLAT = fragment("flat", "v_fragmentColor");

  /** Sprites, bitmap-font labels and particles. */
  public static final Program SPRITE = new Program("sprite", BATCHED_VERTEX, TEXTURED);

  /** Alpha comes from the red channel of a second texture, as for ETC1. */
  public static final Program SPRITE_SPLIT_ALPHA =
      new Program(
          "sprite with alpha texture",
          BATCHED_VERTEX,
          fragment("split-alpha", "v_fragmentColor * " + SPLIT_TEXEL));

  /** Disabled widgets. */
  public static final Program SPRITE_GRAY =
      new Program(
          "grey sprite",
          BATCHED_VERTEX,
          new Shader(
              BUILT_IN + "grey.fsh",
              """
              varying vec4 v_fragmentColor;
              varying vec2 v_texCoord;

              const vec3 REC_709_LUMA = vec3(0.2126, 0.7152, 0.0722);

              void main() {
                  vec4 color = v_fragmentColor * texture2D(CC_Texture0, v_texCoord);
                  gl_FragColor = vec4(vec3(dot(color.rgb, REC_709_LUMA)), color.a);
              }
              """));

  /** Vertex colour times texture, for commands that are not batched. */
  public static final Program TEXTURE_COLOR =
      new Program("texture and colour", UNBATCHED_VERTEX, TEXTURED);

  /** The same, dropping texels whose alpha is at most {@code CC_alpha_value}. */
  public static final Program ALPHA_TEST =
      new Program(
          "alpha test",
          UNBATCHED_VERTEX,
          new Shader(
              "built-in alpha-test.fsh",
              """
              varying vec4 v_fragmentColor;
              varying vec2 v_texCoord;
              uniform float CC_alpha_value;

              void main() {
                  vec4 texel = texture2D(CC_Texture0, v_texCoord);
                  if (texel.a <= CC_alpha_value) discard;
                  gl_FragColor = v_fragmentColor * texel;
              }
              """));

  /** Vertex colour alone, for commands that are not batched. */
  public static final Program COLOR = new Program("colour", UNBATCHED_VERTEX, FLAT);

  /** DrawNode's triangles and lines: cut to the unit disc of UVs, faded by {@code u_alpha}. */
  public static final Program DRAW_NODE =
      new Program(
          "draw node",
          DRAW_NODE_VERTEX,
          fragment("disc", "length(v_texCoord) <= 1.0 ? v_fragmentColor : vec4(0.0)"));

  /** DrawNode's points, whose size is their u. */
  public static final Program DRAW_NODE_POINTS =
      new Program(
          "draw node points",
          new Shader(
              BUILT_IN + "points.vsh",
              DRAW_NODE_VERTEX.source().replace("\n}", "\n    gl_PointSize = a_texCoord.x;\n}")),
          FLAT);

  /** Covers the target whatever the camera, to clear a bit of the stencil buffer. */
  public static final Program FULL_SCREEN =
      new Program("full screen", vertex("full-screen", "mat4(1.0)", "a_color"), FLAT);

  /** Stands in for a program that does not compile. */
  public static final Program WARNING =
      new Program("warning", UNBATCHED_VERTEX, fragment("warning", "vec4(1.0, 0.0, 1.0, 1.0)"));

  private static final List<Program> STANDARD =
      List.of(SPRITE, SPRITE_SPLIT_ALPHA, SPRITE_GRAY, TEXTURE_COLOR, COLOR);

  /** What the engines call their own programs of that kind. */
  private static final Set<String> ENGINES_STANDARD =
      Set.of(
          "ShaderPositionTextureColor",
          "ShaderPositionTextureColor_noMVP",
          "ShaderPositionColor",
          "ShaderPositionColor_noMVP",
          "ShaderUIGrayScale",
          "GRAY_SCALE",
          "POSITION_TEXTURE_COLOR",
          "POSITION_COLOR");

  private Programs() {}

  /** Whether both shaders are Batchscope's own, and so known to compile. */
  public static boolean isBuiltIn(Program program) {
    return program.vertex().file().startsWith(BUILT_IN)
        && program.fragment().file().startsWith(BUILT_IN);
  }

  /**
   * Whether a program has the shaders of a built-in one that just shows its vertices' colours and
   * textures where they are. It may be a copy from a capture, or a game's own.
   */
  public static boolean isStandard(Program program) {
    if (program.vertex().dialect() != Shader.Dialect.COCOS) {
      return ENGINES_STANDARD.contains(program.name());
    }
    return STANDARD.stream()
        .anyMatch(
            known ->
                known.vertex().equals(program.vertex())
                    && known.fragment().equals(program.fragment()));
  }

  private static Shader vertex(String name, String matrix, String color) {
    return new Shader(
        BUILT_IN + name + ".vsh",
        """
        attribute vec4 a_position;
        attribute vec4 a_color;
        attribute vec2 a_texCoord;
        varying vec4 v_fragmentColor;
        varying vec2 v_texCoord;
        %s
        void main() {
            v_fragmentColor = %s;
            v_texCoord = a_texCoord;
            gl_Position = %s * a_position;
        }
        """
            .formatted(color.contains("u_alpha") ? "uniform float u_alpha;\n" : "", color, matrix));
  }

  private static Shader fragment(String name, String color) {
    return new Shader(
        BUILT_IN + name + ".fsh",
        """
        varying vec4 v_fragmentColor;
        varying vec2 v_texCoord;

        void main() {
            gl_FragColor = %s;
        }
        """
            .formatted(color));
  }
}
