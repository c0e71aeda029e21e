package batchscope.inspector.analysis.replay;

import batchscope.renderer.gl.DrawStyle;
import batchscope.renderer.material.Program;
import batchscope.renderer.material.Shader;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.UnaryOperator;

/** Stands in for a program: the same vertex shader, and another end to the fragment shader. */
public final class RecoloredPrograms implements UnaryOperator<Program> {
  /** One colour wherever the geometry lies, even where the program would discard. */
  public static final RecoloredPrograms COVERAGE =
      new RecoloredPrograms("gl_FragColor = bs_color;");

  /** One colour wherever the program keeps the fragment, however transparent. */
  public static final RecoloredPrograms KEPT =
      new RecoloredPrograms("bs_own(); gl_FragColor = bs_color;");

  /** One colour where the program's own is at least half opaque. */
  public static final RecoloredPrograms SOLID =
      new RecoloredPrograms(
          "bs_own(); if (gl_FragColor.a < 0.5) discard; gl_FragColor = bs_color;");

  /** The program's own light, shade and alpha in one hue, premultiplied. */
  public static final RecoloredPrograms TINTED =
      new RecoloredPrograms(
          """
          bs_own();
          float bs_alpha = clamp(gl_FragColor.a, 0.0, 1.0);
          float bs_light = clamp(dot(gl_FragColor.rgb, vec3(0.3, 0.6, 0.1)), 0.0, bs_alpha);
          gl_FragColor = vec4(bs_color.rgb * (0.55 * bs_alpha + 0.6 * bs_light), bs_alpha);
          """);

  /** Every name is prefixed, to keep clear of the user's own names and macros. */
  private static final String SOURCE =
      """
      #define main bs_own
      %1$s
      #undef main
      uniform vec4 %2$s;
      void bs_recolor(vec4 bs_color) {
      %3$s
      }
      void main() { bs_recolor(%2$s); }
      """;

  private final String body;
  private final Map<Program, Program> made = Collections.synchronizedMap(new WeakHashMap<>());

  private RecoloredPrograms(String body) {
    this.body = body;
  }

  @Override
  public Program apply(Program own) {
    return made.computeIfAbsent(own, this::derive);
  }

  private Program derive(Program own) {
    String source = SOURCE.formatted(own.fragment().source(), DrawStyle.COLOR, body);
    return new Program(
        own.name(),
        own.vertex(),
        new Shader(own.fragment().file(), source, own.fragment().dialect()));
  }
}
