package batchscope.inspector.analysis.problem;

import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.material.Shader;
import batchscope.renderer.material.Uniform;
import batchscope.renderer.problem.Problem;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.joml.Matrix4f;
import org.joml.Matrix4x3f;

/** Batched vertices are already multiplied by their MV, so their shader must not apply it. */
final class DoubledTransforms {
  private static final Pattern COMMENT =
      Pattern.compile("//[^\n]*|/\\*.*?(?:\\*/|\\z)", Pattern.DOTALL);

  private static final Pattern DECLARATION = Pattern.compile("\\buniform\\b");

  /** A game's frame states the MV that the shader really got. */
  private static final Uniform IDENTITY = Uniform.of(new Matrix4f().get(new float[16]));

  private DoubledTransforms() {}

  static List<Problem> find(Frame frame) {
    ProblemCollector findings = ProblemCollector.warnings("mvp-on-batch");
    Map<Shader, Boolean> appliesMv = new HashMap<>();
    Matrix4x3f identity = new Matrix4x3f();
    Matrix4x3f mv = new Matrix4x3f();
    for (int index = 0; index < frame.commandCount(); index++) {
      if (!(frame.command(index) instanceof TrianglesCommand command)) {
        continue;
      }
      Shader shader = command.material().program().vertex();
      int last = frame.drawEnd(frame.drawOf(index)) - 1;
      if (appliesMv.computeIfAbsent(shader, DoubledTransforms::appliesMv)
          && !frame.mv(last, mv).equals(identity, 0)
          && !IDENTITY.equals(frame.drawUniforms(frame.drawOf(index)).get("CC_MVMatrix"))) {
        findings.add(
            shader,
            command.source(),
            0,
            () ->
                shader.file()
                    + " applies the MV matrix, but batched vertices are already in world space, so"
                    + " they are moved again, by the MV of the batch's last command. Multiply the"
                    + " position by CC_PMatrix alone.");
      }
    }
    return findings.problems();
  }

  /** The MV matrix alone has other uses, such as lighting, so it counts only in the position. */
  private static boolean appliesMv(Shader shader) {
    return Arrays.stream(COMMENT.matcher(shader.source()).replaceAll(" ").split(";"))
        .filter(statement -> !DECLARATION.matcher(statement).find())
        .anyMatch(
            statement ->
                statement.contains("CC_MVPMatrix")
                    || (statement.contains("CC_MVMatrix")
                        && (statement.contains("gl_Position")
                            || statement.contains("CC_PMatrix"))));
  }
}
