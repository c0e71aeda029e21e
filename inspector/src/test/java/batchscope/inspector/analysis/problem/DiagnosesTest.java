package batchscope.inspector.analysis.problem;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.renderer.command.Order;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.geometry.Box;
import batchscope.renderer.geometry.Triangles;
import batchscope.renderer.geometry.Vertex;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.Texture;
import batchscope.renderer.problem.Problem;
import batchscope.renderer.problem.Severity;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntBinaryOperator;
import org.joml.Matrix4x3f;
import org.junit.jupiter.api.Test;

class DiagnosesTest {
  /** Red on the left, and so many columns of nothing before the blue on the right. */
  private static Texture sheet(int padding) {
    return texture(20, 10, (x, y) -> x < 10 ? 0xff0000ff : x < 10 + padding ? 0 : 0x0000ffff);
  }

  private static Texture texture(int width, int height, IntBinaryOperator texel) {
    ByteBuffer bytes = ByteBuffer.allocate(4 * width * height);
    for (int i = 0; i < width * height; i++) {
      bytes.putInt(texel.applyAsInt(i % width, i / width));
    }
    return Texture.ofFile("art.png", new Pixels(width, height, bytes.array()), true);
  }

  private static TrianglesCommand leftHalf(Texture texture) {
    Triangles quad =
        Triangles.quads(
            List.of(
                new Vertex(0, 10, 0, -1, 0, 0),
                new Vertex(0, 0, 0, -1, 0, 1),
                new Vertex(10, 10, 0, -1, 0.5f, 0),
                new Vertex(10, 0, 0, -1, 0.5f, 1)));
    return new TrianglesCommand(
        FrameScript.node("tile"), Order.DEFAULT, Material.forSprite(texture), quad);
  }

  private static Matrix4x3f at(float x, float y) {
    return new Matrix4x3f().translation(x, y, 0);
  }

  private static List<String> codes(FrameScript script) {
    return FrameProblems.find(script.end()).stream().map(Problem::code).toList();
  }

  @Test
  void aFrameBleedsOnlyIfItTouchesOtherArtAndIsFiltered() {
    assertThat(codes(new FrameScript().add(leftHalf(sheet(0)), at(5, 5).scale(2))))
        .containsExactly("frame-bleeds");
    assertThat(codes(new FrameScript().add(leftHalf(sheet(0)), at(5.5f, 5))))
        .containsExactly("frame-bleeds");
    assertThat(codes(new FrameScript().add(leftHalf(sheet(0)), at(5, 5)))).isEmpty();
    assertThat(codes(new FrameScript().add(leftHalf(sheet(2)), at(5, 5).scale(2)))).isEmpty();
  }

  @Test
  void artThatIsPremultipliedTwiceIsKnownByItsTexels() {
    IntBinaryOperator grey = (level, alpha) -> level * 0x01010100 + alpha;
    Texture once = texture(256, 1, (alpha, y) -> grey.applyAsInt(alpha, alpha));
    Texture twice = texture(256, 1, (alpha, y) -> grey.applyAsInt(alpha * alpha / 255, alpha));
    Texture shadow = texture(256, 1, (alpha, y) -> alpha);
    assertThat(codes(new FrameScript().sprite("glow", twice)))
        .containsExactly(Problem.PREMULTIPLIED_TWICE);
    assertThat(codes(new FrameScript().sprite("glow", once).sprite("shadow", shadow))).isEmpty();
  }

  @Test
  void drawsWhollyOutsideAStencilOrAScissorAreCounted() {
    Consumer<FrameScript> rows =
        script -> {
          for (int y : new int[] {0, 15, 40}) {
            script
                .add(leftHalf(sheet(2).withBitsPerPixel(y + 1)), at(5, y))
                .sprite("shown", FrameScript.WALL);
          }
        };
    for (FrameScript script :
        List.of(
            new FrameScript().clip("list", rows),
            new FrameScript().scissor("list", new Box(5, 5, 10, 10), true, rows))) {
      assertThat(FrameProblems.find(script.end()))
          .singleElement()
          .satisfies(
              problem -> {
                assertThat(problem.node().name()).isEqualTo("list");
                assertThat(problem.message()).startsWith("2 of the frame's");
              });
    }
  }

  @Test
  void problemsOfOneCauseMakeOneGroup() {
    List<Problem> problems = new ArrayList<>();
    for (String name : List.of("a", "b", "c")) {
      problems.add(
          new Problem(Severity.WARNING, Problem.LETTER_CASE, FrameScript.node(name), name + "!"));
    }
    problems.add(new Problem(Severity.ERROR, Problem.ENGINE_DIFFERS, null, "Font."));
    problems.add(new Problem(Severity.ERROR, Problem.ENGINE_DIFFERS, null, "Map."));

    assertThat(ProblemGroup.of(problems))
        .extracting(group -> group.subject() + ": " + group.summary())
        .containsExactly(
            "whole scene: Font.", "whole scene: Map.", "3 nodes: a! (And 2 more like it.)");
  }
}
