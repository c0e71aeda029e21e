package batchscope.renderer.gl;

import static org.lwjgl.opengl.GL33C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL33C.GL_VERTEX_SHADER;

import batchscope.renderer.material.Program;
import batchscope.renderer.material.Programs;
import batchscope.renderer.material.Shader;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A program on the GPU.
 *
 * @param blocks the names of its uniform blocks, by binding point
 * @param isComplete whether it is a game's own, which is given none of the {@code CC_*} values
 * @param error why the program did not build, in which case this is {@link Programs#WARNING}
 */
record LinkedProgram(
    Gl gl,
    int name,
    List<UniformSlot> uniforms,
    List<String> blocks,
    boolean isComplete,
    boolean readsMv,
    @Nullable String error) {
  private static final Pattern COLUMN = Pattern.compile("(.+)\\[([1-3])]");

  static LinkedProgram build(Gl gl, Program program) {
    try {
      return link(gl, program, null);
    } catch (Gl.BuildException usersError) {
      try {
        return link(gl, Programs.WARNING, usersError.getMessage());
      } catch (Gl.BuildException e) {
        throw new IllegalStateException("The driver refuses a built-in program", e);
      }
    }
  }

  private static LinkedProgram link(Gl gl, Program program, @Nullable String error)
      throws Gl.BuildException {
    List<Integer> stages = new ArrayList<>();
    try {
      stages.add(compile(gl, GL_VERTEX_SHADER, program.vertex()));
      stages.add(compile(gl, GL_FRAGMENT_SHADER, program.fragment()));
      int name = linkStages(gl, program, stages);
      List<UniformSlot> uniforms = gl.activeUniforms(name).stream().map(UniformSlot::new).toList();
      boolean readsMv =
          uniforms.stream().anyMatch(slot -> slot.name.matches("CC_.*(MVP?|Normal)Matrix"));
      return new LinkedProgram(
          gl,
          name,
          uniforms,
          gl.bindUniformBlocks(name),
          program.vertex().dialect() != Shader.Dialect.COCOS,
          readsMv,
          error);
    } finally {
      stages.forEach(gl::deleteShader);
    }
  }

  private static int compile(Gl gl, int stage, Shader shader) throws Gl.BuildException {
    CoreProfileSource source = new CoreProfileSource(shader, stage == GL_FRAGMENT_SHADER);
    try {
      return gl.compileShader(stage, source.text());
    } catch (Gl.BuildException e) {
      throw new Gl.BuildException(source.explain(String.valueOf(e.getMessage())));
    }
  }

  private static int linkStages(Gl gl, Program program, List<Integer> stages)
      throws Gl.BuildException {
    try {
      return gl.linkProgram(stages.get(0), stages.get(1));
    } catch (Gl.BuildException e) {
      throw new Gl.BuildException(
          "%s does not link with %s: %s"
              .formatted(
                  program.fragment().file(),
                  program.vertex().file(),
                  CoreProfileSource.withUsersNames(String.valueOf(e.getMessage()))));
    }
  }

  /** Takes a name of {@link VertexData#named}. The columns of a matrix lie one after another. */
  int locationOf(String attribute) {
    Matcher column = COLUMN.matcher(attribute);
    if (!column.matches()) {
      return gl.attributeLocation(name, attribute);
    }
    int first = gl.attributeLocation(name, column.group(1));
    return first < 0 ? first : first + Integer.parseInt(column.group(2));
  }

  void delete() {
    gl.deleteProgram(name);
  }
}
