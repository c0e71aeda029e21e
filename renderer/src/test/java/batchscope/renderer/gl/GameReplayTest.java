package batchscope.renderer.gl;

import static batchscope.renderer.capture.StatedGame.map;
import static batchscope.renderer.capture.StatedGame.state;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.assertj.core.api.Assertions.assertThat;

import batchscope.renderer.capture.StatedGame;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.material.Uniform;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;

class GameReplayTest extends RealGlFixture {
  private static final int RED = 0xff0000ff;
  private static final int GREEN = 0x00ff00ff;
  private static final int BLACK = 0x000000ff;

  private final StatedGame game = new StatedGame();

  @Test
  void aStepInsideABatchDrawsItsMembersSoFarWithWhatWasReallyBound() throws IOException {
    game.draw(1, game.sprite("a", 0, 0), game.sprite("b", 0, 8));
    Frame frame = game.frame();

    backend.drawUpTo(frame, 1);
    assertThat(List.of(pixel(1, 1), pixel(9, 1))).containsExactly(GREEN, BLACK);
    backend.drawUpTo(frame, 2);
    assertThat(pixel(9, 1)).isEqualTo(GREEN);
  }

  @Test
  void aTargetBeginsEachReplayWithWhatEarlierFramesLeft() throws IOException {
    int target = game.add("targets", map("texture", 1, "bits", List.of(8, 8, 8, 8, 0, 0)));
    game.draw(1, game.sprite("before", 1, 0));
    game.draw(0, game.sprite("brush", 0, 0)).put("target", target);
    game.draw(1, game.sprite("after", 1, 8));
    Frame frame = game.frame();

    for (int replay = 0; replay < 2; replay++) {
      backend.draw(frame);
      assertThat(List.of(pixel(1, 1), pixel(9, 1))).containsExactly(GREEN, RED);
    }
  }

  @Test
  void aGamesOwnEquationMaskAndViewportHoldForOneDrawEach() throws IOException {
    game.draw(game.texture("white.png", -1), game.sprite("a", 2, 0), game.sprite("b", 2, 4));
    game.draw(0, game.sprite("subtracted", 0, 0))
        .put(
            "state",
            state(
                "blend",
                1,
                "blendFunc",
                List.of(1, 1, 0, 1),
                "blendEquation",
                List.of(0x800b, 0x8006)));
    game.draw(0, game.sprite("masked", 0, 4)).put("state", state("colorMask", List.of(1, 1, 0, 1)));
    game.draw(0, game.sprite("moved", 0, 0)).put("state", state("viewport", List.of(0, 8, 16, 16)));
    game.draw(1, game.sprite("plain", 1, 8))
        .put("state", state("blend", 1, "blendFunc", List.of(1, 1, 1, 1)));
    backend.draw(game.frame());

    assertThat(List.of(pixel(1, 1), pixel(5, 1), pixel(1, 9), pixel(9, 1)))
        .containsExactly(0x00ffffff, 0xff00ffff, RED, GREEN);
  }

  @Test
  void anEs3ShaderGetsItsBlockAndAttributesOfAnyName() throws IOException {
    game.top.put("api", "gles");
    game.add(
        "programs",
        map(
            "vertex",
            """
        #version 300 es
        uniform mat4 CC_PMatrix;
        layout(location = 3) in vec4 a_place;
        in vec4 a_tint;
        out vec4 v_tint;
        void main() { v_tint = a_tint; gl_Position = CC_PMatrix * a_place; }
        """,
            "fragment",
            """
        #version 300 es
        precision highp float;
        layout(std140) uniform fs_ub { vec4 u_add; };
        uniform sampler2D CC_Texture0;
        in vec4 v_tint;
        layout(location = 0) out highp vec4 FragColor;
        void main() {
        #ifdef GL_ES
          FragColor = max(u_add + v_tint, texture(CC_Texture0, vec2(0.5)));
        #endif
        }
        """));
    Map<String, Object> call = game.draw(0, game.command("custom", "mesh"));
    Map<String, Object> place = StatedGame.at(call, "attributes", 0);
    place.putAll(map("name", "a_place", "location", 3));
    byte[] blue = ByteBuffer.allocate(16).order(LITTLE_ENDIAN).putFloat(8, 1).array();
    call.putAll(
        map(
            "program",
            1,
            "blocks",
            List.of(
                map(
                    "name",
                    "fs_ub",
                    "bytes",
                    blue,
                    "members",
                    List.of(map("name", "fs_ub.u_add", "type", 0x8b52, "size", 1, "offset", 0)))),
            "attributes",
            List.of(
                place, map("name", "a_tint", "location", 1, "constant", List.of(0f, 1f, 0f, 0f)))));
    Frame frame = game.frame();
    backend.draw(frame);

    assertThat(backend.shaderProblems(frame)).isEmpty();
    assertThat(frame.drawUniforms(0)).containsEntry("u_add", Uniform.of(0, 0, 1, 0));
    assertThat(pixel(1, 1)).isEqualTo(0xffffffff);
  }

  @Test
  void eachInstanceGetsItsOwnMatrix() throws IOException {
    Map<String, Object> call =
        drawWith(
            "attribute mat4 a_instance;", "gl_Position = CC_PMatrix * a_instance * a_position;");
    ByteBuffer matrices = ByteBuffer.allocate(2 * 64).order(LITTLE_ENDIAN);
    matrices
        .asFloatBuffer()
        .put(new Matrix4f().translation(8, 0, 0).get(new float[16]))
        .put(new Matrix4f().translation(0, 8, 0).get(new float[16]));
    List<Object> attributes = new ArrayList<>(StatedGame.<List<?>>at(call, "attributes"));
    for (int column = 0; column < 4; column++) {
      attributes.add(
          map(
              "name",
              "a_instance",
              "location",
              3 + column,
              "buffer",
              1,
              "offset",
              16 * column,
              "stride",
              64,
              "size",
              4,
              "type",
              0x1406,
              "divisor",
              1));
    }
    byte[] square = StatedGame.at(call, "buffers", 0);
    call.putAll(
        map(
            "instances",
            2,
            "attributes",
            attributes,
            "buffers",
            List.of(square, matrices.array())));
    backend.draw(game.frame());

    assertThat(game.capture().problems()).isEmpty();
    assertThat(List.of(pixel(1, 1), pixel(9, 1), pixel(1, 9))).containsExactly(BLACK, RED, RED);
  }

  @Test
  void aLegacyPointHasAWholeSizeAndLiesOnWholePixels() throws IOException {
    // The first vertex is at (0, 4), so this is a point of size 3 in the pixel (4, 4).
    drawWith(
            "",
            "gl_Position = CC_PMatrix * (a_position + vec4(4.1, 0.1, 0, 0)); gl_PointSize = 2.6;")
        .putAll(map("mode", 0, "count", 1));
    backend.draw(game.frame());

    assertThat(List.of(pixel(2, 2), pixel(3, 3), pixel(5, 5), pixel(6, 6)))
        .containsExactly(BLACK, RED, RED, BLACK);
  }

  /** A red square that is drawn by a vertex shader of its own. */
  private Map<String, Object> drawWith(String declarations, String body) {
    game.list("programs")
        .get(0)
        .put(
            "vertex",
            "uniform mat4 CC_PMatrix; attribute vec4 a_position; "
                + declarations
                + " void main() { "
                + body
                + " }");
    return game.draw(0, game.command("custom", "mesh"));
  }

  @Test
  void aTextureThatLacksMipLevelsIsBlackAsInTheGame() throws IOException {
    byte[] white = {-1, -1, -1, -1, -1, -1, -1, -1};
    for (List<byte[]> levels : List.of(List.of(white), List.of(white, Arrays.copyOf(white, 4)))) {
      int texture =
          game.add(
              "textures",
              map("name", 3, "width", 2, "height", 1, "bitsPerPixel", 32, "levels", levels));
      Map<String, Object> sampler =
          StatedGame.at(game.draw(texture, game.sprite("a", texture, 4 * texture)), "samplers", 0);
      sampler.put("minFilter", 0x2701);
    }
    backend.draw(game.frame());

    assertThat(List.of(pixel(9, 1), pixel(13, 1))).containsExactly(BLACK, 0xffffffff);
  }
}
