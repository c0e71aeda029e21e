package batchscope.renderer.gl;

import batchscope.renderer.material.Shader;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A shader of any {@link Shader.Dialect} rewritten for GLSL 3.30 core. Only words are replaced, so
 * the user's lines keep their numbers after a preamble of known length.
 */
final class CoreProfileSource {
  /** Begins every name that the rewrite adds or changes. */
  static final String PREFIX = "bs_";

  /** Stands in for the alpha test, which the core profile lacks. Negative switches it off. */
  static final String ALPHA_THRESHOLD = PREFIX + "alphaThreshold";

  /** The viewport's size while points are drawn, and else 0. */
  static final String POINT_GRID = PREFIX + "pointGrid";

  private static final String VERSION = "#version 330 core\n";

  private static final String ENGINE_UNIFORMS =
      """
      uniform mat4 CC_PMatrix, CC_MVMatrix, CC_MVPMatrix;
      uniform mat4 CC_MultiViewPMatrix[4], CC_MultiViewMVPMatrix[4];
      uniform mat3 CC_NormalMatrix;
      uniform vec4 CC_Time, CC_SinTime, CC_CosTime, CC_Random01;
      uniform sampler2D CC_Texture0, CC_Texture1, CC_Texture2, CC_Texture3;
      """;

  private static final String OUTPUT = PREFIX + "FragColor";

  /** Stands in for {@code GL_ES}, which only a driver may define. */
  private static final String IS_ES = PREFIX + "ES";

  /**
   * The alpha test compares in the 8 bits of the colour buffer, as the fixed one does. It begins
   * with a line break, since the user's last line may be a directive without one.
   */
  private static final String FRAGMENT_MAIN =
      """

      uniform float bs_alphaThreshold;
      void main() {
          bs_main();
          vec2 bs_levels = roundEven(clamp(vec2(bs_FragColor.a, bs_alphaThreshold), 0.0, 1.0) * 255.0);
          if (bs_alphaThreshold >= 0.0 && bs_levels.x <= bs_levels.y) discard;
      }
      """;

  /** Before the core profile, a point has a whole size and lies on whole pixels. */
  private static final String LEGACY_POINTS_MAIN =
      """

      uniform vec2 bs_pointGrid;
      void main() {
          bs_main();
          if (bs_pointGrid.x == 0.0) return;
          gl_PointSize = max(1.0, ceil(gl_PointSize - 0.5));
          float odd = mod(gl_PointSize, 2.0) * 0.5;
          vec2 at = round((gl_Position.xy / gl_Position.w + 1.0) * bs_pointGrid * 128.0) / 256.0;
          gl_Position.xy = ((floor(at + 0.5 - odd) + odd) / bs_pointGrid * 2.0 - 1.0) * gl_Position.w;
      }
      """;

  private static final Map<String, String> RENAMED_FUNCTIONS =
      Map.of(
          "texture2D", "texture",
          "texture2DProj", "textureProj",
          "texture2DLod", "textureLod",
          "texture2DLodEXT", "textureLod",
          "texture2DProjLod", "textureProjLod",
          "texture2DGradEXT", "textureGrad",
          "textureCube", "texture");

  /** A declaration of a name that is free in GLSL 1.10 and taken in 3.30. */
  private static final Pattern TAKEN_NAME =
      Pattern.compile(
          "(?:\\b(?:void|float|int|bool|[bi]?vec[234]|mat[234]|sampler2D)\\s|,)\\s*"
              + "(texture|textureSize|textureOffset|texelFetch|flat|smooth|centroid|noperspective"
              + "|layout|filter|active|common|partition|sample|case|uint|round|roundEven|trunc"
              + "|modf|inverse|transpose|determinant|a?(?:sin|cos|tan)h|isnan|isinf)\\b");

  /** GLSL 1.30 and ES 3.00 have the core profile's words already. */
  private static final Pattern MODERN_VERSION =
      Pattern.compile("#\\s*version\\s+(?:1[3-9]|[2-9]\\d)\\d");

  /** Attributes, varyings and blocks are all found by name, so their numbers are dropped. */
  private static final Pattern SLOT_NUMBER =
      Pattern.compile(
          "layout *\\( *(?:location|binding) *= *\\d+ *\\)|\\b(?:location|binding) *= *\\d+ *,(?= *std140)|(?<=std140) *, *binding *= *\\d+");

  private static final Pattern OWN_OUTPUT = Pattern.compile("\\bout +(?:\\w+p +)?vec4 +(\\w+) *;");

  /** Version and extension lines: all that ES 1.00 needs an extension for is in the core. */
  private static final Pattern DIRECTIVE =
      Pattern.compile("(?m)^[ \\t]*#[ \\t]*(?:version|extension)\\b.*");

  private static final Pattern COMMENT = Pattern.compile("//.*|(?s:/\\*.*?\\*/)");
  private static final Pattern WORD = Pattern.compile("gl_FragData\\s*\\[\\s*0\\s*]|\\w+");

  /** How Mesa, Apple and AMD ({@code 0:12}) and NVIDIA ({@code 0(12)}) begin an error. */
  private static final Pattern LOG_LINE =
      Pattern.compile("\\b0[:(](\\d+)\\)?(?:\\(\\d+\\))?\\s*:\\s*(?!\\s|warning)(?:error:)?(.*)");

  private final Shader shader;
  private final boolean fragment;

  CoreProfileSource(Shader shader, boolean fragment) {
    this.shader = shader;
    this.fragment = fragment;
  }

  String text() {
    // Drivers disagree on comments in other scripts, so only their line breaks are passed on.
    String code =
        COMMENT
            .matcher(shader.source().replaceAll("\r\n?", "\n"))
            .replaceAll(comment -> " " + comment.group().replaceAll("[^\n]", ""));
    boolean modern =
        shader.dialect() != Shader.Dialect.COCOS && MODERN_VERSION.matcher(code).find();
    code = DIRECTIVE.matcher(code).replaceAll("");
    Map<String, String> names = replacements(modern ? "" : code);
    boolean legacyPoints =
        !fragment
            && !modern
            && shader.dialect() == Shader.Dialect.DESKTOP
            && code.contains("gl_PointSize");
    String main = fragment ? FRAGMENT_MAIN : legacyPoints ? LEGACY_POINTS_MAIN : "";
    if (!main.isEmpty()) {
      names.put("main", PREFIX + "main");
    }
    if (modern) {
      code = SLOT_NUMBER.matcher(code).replaceAll("");
      Matcher output = OWN_OUTPUT.matcher(code);
      if (fragment && output.find()) {
        names.put(output.group(1), OUTPUT);
        code = output.replaceFirst("");
      }
    }
    code =
        WORD.matcher(code)
            .replaceAll(
                word -> names.getOrDefault(word.group().replaceAll("\\s", ""), word.group()));
    return preamble() + code + main;
  }

  private String preamble() {
    String given =
        switch (shader.dialect()) {
          case COCOS -> ENGINE_UNIFORMS;
          case DESKTOP -> "";
          case ES -> "#define " + IS_ES + " 1\n";
        };
    return VERSION + given + (fragment ? "out vec4 " + OUTPUT + ";\n" : "");
  }

  private Map<String, String> replacements(String code) {
    Map<String, String> names = new HashMap<>(RENAMED_FUNCTIONS);
    names.put("GL_ES", IS_ES);
    names.put("varying", fragment ? "in" : "out");
    if (fragment) {
      names.put("gl_FragColor", OUTPUT);
      names.put("gl_FragData[0]", OUTPUT);
    } else {
      names.put("attribute", "in");
    }
    TAKEN_NAME.matcher(code).results().forEach(m -> names.put(m.group(1), PREFIX + m.group(1)));
    return names;
  }

  /** The first error of a compiler's log, at the user's own file and line. */
  String explain(String log) {
    Matcher error = LOG_LINE.matcher(log);
    if (!error.find()) {
      return shader.file() + ": " + withUsersNames(log);
    }
    long line = Long.parseLong(error.group(1)) - preamble().lines().count();
    // An unclosed brace is noticed only in the code that was appended.
    long lastLine = Math.max(1, shader.source().lines().count());
    return shader.file() + ":" + Math.min(line, lastLine) + ": " + withUsersNames(error.group(2));
  }

  static String withUsersNames(String text) {
    return text.replace(OUTPUT, "gl_FragColor").replace(PREFIX, "").strip();
  }
}
