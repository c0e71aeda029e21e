package batchscope.renderer.gl;

import batchscope.renderer.command.Source;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.material.Program;
import batchscope.renderer.material.ProgramState;
import batchscope.renderer.material.Uniform;
import batchscope.renderer.problem.Problem;
import batchscope.renderer.problem.Severity;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What only a GL compiler can find: programs that do not build, and uniforms that do not fit. */
final class ShaderProblems {
  private ShaderProblems() {}

  static List<Problem> find(Frame frame, GpuResources resources) {
    List<Problem> problems = new ArrayList<>();
    Set<Program> programs = new HashSet<>();
    Set<ProgramState> states = new HashSet<>();
    for (int draw = 0; draw < frame.drawCount(); draw++) {
      ProgramState state = frame.drawMaterial(draw).state();
      if (!states.add(state) || !frame.isReplayable()) {
        continue;
      }
      Source node = frame.command(frame.draw(draw).start()).source();
      LinkedProgram linked = resources.program(state.program());
      if (linked.error() != null && programs.add(state.program())) {
        String message =
            linked.error()
                + ". Until that is mended, nodes with the program \""
                + state.program()
                + "\" are drawn in magenta.";
        problems.add(new Problem(Severity.ERROR, "shader-error", node, message));
      }
      for (UniformSlot slot : linked.uniforms()) {
        Uniform value = frame.drawUniforms(draw).get(slot.name);
        if (value != null && !linked.isComplete() && !fits(value, slot)) {
          String message =
              "The value of %s does not fit its type in the program \"%s\", so it stays zero. Give it %s."
                  .formatted(slot.name, state.program(), needs(slot));
          problems.add(new Problem(Severity.WARNING, "uniform-type", node, message));
        }
      }
    }
    return problems;
  }

  private static boolean fits(Uniform value, UniformSlot slot) {
    return value instanceof Uniform.Numbers numbers
        ? slot.takes(numbers.values().size())
        : slot.isSampler();
  }

  private static String needs(UniformSlot slot) {
    if (slot.isSampler()) {
      return "an image";
    }
    return slot.next.length == 1 ? "one number" : slot.next.length + " numbers";
  }
}
