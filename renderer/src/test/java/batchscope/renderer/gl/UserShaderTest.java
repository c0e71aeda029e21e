package batchscope.renderer.gl;

import static batchscope.renderer.testing.TestCommands.BLACK;
import static batchscope.renderer.testing.TestCommands.BLUE;
import static batchscope.renderer.testing.TestCommands.GREEN;
import static batchscope.renderer.testing.TestCommands.RED;
import static batchscope.renderer.testing.TestCommands.at;
import static batchscope.renderer.testing.TestCommands.frameOf;
import static batchscope.renderer.testing.TestCommands.record;
import static batchscope.renderer.testing.TestCommands.solid;
import static batchscope.renderer.testing.TestCommands.sprite;
import static org.assertj.core.api.Assertions.assertThat;

import batchscope.renderer.frame.Frame;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Program;
import batchscope.renderer.material.ProgramState;
import batchscope.renderer.material.Programs;
import batchscope.renderer.material.Shader;
import batchscope.renderer.material.Uniform;
import batchscope.renderer.problem.Problem;
import java.util.List;
import org.junit.jupiter.api.Test;

class UserShaderTest extends RealGlFixture {
  private static Program program(String fragment) {
    return new Program("user", Programs.BATCHED_VERTEX, new Shader("fx/user.fsh", fragment));
  }

  private static Material onRed(ProgramState state) {
    return new Material(state, solid(RED).texture(), BlendFunc.DISABLE);
  }

  private int drawnBy(ProgramState state) {
    Frame frame = frameOf(sprite("s", onRed(state)));
    backend.draw(frame);
    assertThat(backend.shaderProblems(frame)).isEmpty();
    return pixel(4, 4);
  }

  @Test
  void anEsShaderRunsUnchanged() {
    String source =
        """
        #version 100
        #extension GL_OES_standard_derivatives : enable
        // 红色变绿色\r
        #ifdef GL_ES
        precision mediump float;
        #endif
        varying lowp vec2 v_texCoord; /* void main() {
        } */
        void main(void) {
            gl_FragData[0] = texture2D(CC_Texture0, v_texCoord).grba + dFdx(0.0);
        }
        """;

    assertThat(drawnBy(program(source).sharedState())).isEqualTo(GREEN);
  }

  @Test
  void namesThatLaterGlslTookStayFree() {
    ProgramState state =
        program(
                """
                uniform sampler2D texture;
                float round(float flat) { return floor(flat + 0.5); }
                void main() { gl_FragColor = texture2D(texture, vec2(0.5)) * round(0.9); }
                """)
            .newState("s");
    state.set("texture", new Uniform.Sampler(solid(BLUE).texture()));

    assertThat(drawnBy(state)).isEqualTo(BLUE);
  }

  @Test
  void takesMatricesIntegersAndArrays() {
    ProgramState state =
        program(
                """
                uniform mat3 u_swap;
                uniform int u_pick;
                uniform vec3 u_colors[2];
                void main() { gl_FragColor = vec4(u_swap * u_colors[u_pick], 1.0); }
                """)
            .newState("s");
    state.set("u_swap", Uniform.of(0, 0, 1, 0, 0, 0, 0, 0, 0));
    state.set("u_pick", Uniform.of(1));
    state.set("u_colors", Uniform.of(0, 0, 0, 1, 0, 0));

    assertThat(drawnBy(state)).isEqualTo(BLUE);
  }

  @Test
  void oneStatesUniformsDoNotLeakIntoAnothers() {
    Program tint = program("uniform vec3 u_tint; void main() { gl_FragColor = vec4(u_tint, 1); }");
    ProgramState green = tint.newState("green");
    green.set("u_tint", Uniform.of(0, 1, 0));

    assertThat(List.of(drawnBy(green), drawnBy(tint.sharedState()))).containsExactly(GREEN, BLACK);
  }

  @Test
  void aCompileErrorNamesTheUsersLineAndDrawsMagentaInPlace() {
    Program broken = program("/* one\n two */\nvoid main() {\n  gl_FragColor = colour;\n}\n");
    Frame frame =
        record(recorder -> recorder.add(sprite("s", onRed(broken.sharedState())), at(16, 0)));

    backend.draw(frame);

    assertThat(List.of(pixel(4, 4), pixel(20, 4))).containsExactly(BLACK, 0xff00ffff);
    assertThat(backend.shaderProblems(frame))
        .singleElement()
        .extracting(Problem::message)
        .asString()
        .startsWith("fx/user.fsh:4: ")
        .contains("colour");
  }

  @Test
  void aValueOfTheWrongTypeIsAProblem() {
    ProgramState state =
        program("uniform vec4 u_tint; void main() { gl_FragColor = u_tint; }").newState("s");
    state.set("u_tint", Uniform.of(1, 1, 1));

    assertThat(backend.shaderProblems(frameOf(sprite("s", onRed(state)))))
        .singleElement()
        .extracting(Problem::message)
        .asString()
        .contains("u_tint", "4 numbers");
  }

  @Test
  void theLastLineMayBeADirectiveWithoutALineBreak() {
    String source = "#if 1\nvoid main() { gl_FragColor = vec4(0.0, 1.0, 0.0, 1.0); }\n#endif";

    assertThat(drawnBy(program(source).sharedState())).isEqualTo(GREEN);
  }
}
