package batchscope.renderer.gl;

import batchscope.renderer.material.Shader;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A Cocos shader rewritten for GLSL 3.30 core. Only words are replaced, so the user's lines keep
 * their numbers after a preamble of known length.
 */
final class CoreProfileSource {
  /** Begins every name that the rewrite adds or changes. */
  static final String PREFIX = "bs_";

  /** Stands in for the alpha test, which the core profile lacks. Negative switches it off. */
  static final String ALPHA_THRESHOLD = PREFIX + "alphaThreshold";

  private static final String PREAMBLE =
      """
      #version 330 core
      uniform mat4 CC_PMatrix, CC_MVMatrix, CC_MVPMatrix;
      uniform mat4 CC_MultiViewPMatrix[4], CC_MultiViewMVPMatrix[4];
      uniform mat3 CC_NormalMatrix;
      uniform vec4 CC_Time, CC_SinTime, CC_CosTime, CC_Random01;
      uniform sampler2D CC_Texture0, CC_Texture1, CC_Texture2, CC_Texture3;
      """;

  private static final String FRAGMENT_PREAMBLE = PREAMBLE + "out vec4 bs_FragColor;\n";

  /** Begins with a line break, since the user's last line may be a directive without one. */
  private static final String FRAGMENT_MAIN =
      """


      uniform float bs_alphaThreshold;
      void main() {
          bs_main();
          if (bs_alphaThreshold >= 0.0 && bs_FragColor.a <= bs_alphaThreshold) discard;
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
    code = DIRECTIVE.matcher(code).replaceAll("");
    Map<String, String> names = replacements(code);
    code =
        WORD.matcher(code)
            .replaceAll(
                word -> names.getOrDefault(word.group().replaceAll("\\s", ""), word.group()));
    return fragment ? FRAGMENT_PREAMBLE + code + FRAGMENT_MAIN : PREAMBLE + code;
  }

  private Map<String, String> replacements(String code) {
    Map<String, String> names = new HashMap<>(RENAMED_FUNCTIONS);
    names.put("varying", fragment ? "in" : "out");
    if (fragment) {
      names.put("gl_FragColor", PREFIX + "FragColor");
      names.put("gl_FragData[0]", PREFIX + "FragColor");
      names.put("main", PREFIX + "main");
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
    long line =
        Long.parseLong(error.group(1)) - (fragment ? FRAGMENT_PREAMBLE : PREAMBLE).lines().count();
    // An unclosed brace is noticed only in the code that was appended.
    long lastLine = Math.max(1, shader.source().lines().count());
    return shader.file() + ":" + Math.min(line, lastLine) + ": " + withUsersNames(error.group(2));
  }

  static String withUsersNames(String text) {
    return text.replace(PREFIX + "FragColor", "gl_FragColor").replace(PREFIX, "").strip();
  }
}
