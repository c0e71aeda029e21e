package batchscope.inspector.analysis.problem;

import static batchscope.inspector.analysis.problem.FrameScript.GLASS;
import static batchscope.inspector.analysis.problem.FrameScript.SQUARE;
import static batchscope.inspector.analysis.problem.FrameScript.WALL;
import static batchscope.inspector.analysis.problem.FrameScript.node;
import static batchscope.renderer.command.Order.DEFAULT;
import static batchscope.renderer.material.BlendFunc.ALPHA_NON_PREMULTIPLIED;
import static batchscope.renderer.material.BlendFunc.ALPHA_PREMULTIPLIED;
import static batchscope.renderer.material.BlendFunc.DISABLE;
import static org.assertj.core.api.Assertions.assertThat;

import batchscope.renderer.command.Action;
import batchscope.renderer.command.Order;
import batchscope.renderer.command.PrimitiveCommand;
import batchscope.renderer.command.QuadCommand;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.geometry.Box;
import batchscope.renderer.geometry.DrawMode;
import batchscope.renderer.geometry.Primitive;
import batchscope.renderer.geometry.Triangles;
import batchscope.renderer.geometry.Vertex;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Program;
import batchscope.renderer.material.ProgramState;
import batchscope.renderer.material.Programs;
import batchscope.renderer.material.Shader;
import batchscope.renderer.material.Texture;
import batchscope.renderer.material.Uniform;
import batchscope.renderer.problem.Problem;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4x3f;
import org.junit.jupiter.api.Test;

class FrameProblemsTest {
  private static final Box OUTER = new Box(10, 10, 50, 50);
  private static final Box INNER = new Box(0, 0, 30, 30);
  private static final Material GLAZED = Material.forSprite(GLASS);

  private static Material blended(Texture texture, BlendFunc blend) {
    return new Material(Programs.SPRITE.sharedState(), texture, blend);
  }

  private static void assertNone(FrameScript script) {
    assertThat(FrameProblems.find(script.end())).isEmpty();
  }

  private static void assertOnly(FrameScript script, String code, String node, String... words) {
    List<Problem> problems = FrameProblems.find(script.end());
    assertThat(problems)
        .extracting(problem -> problem.code() + " " + problem.node().name())
        .containsExactly(code + " " + node);
    assertThat(problems.get(0).message()).contains(words);
  }

  private static List<Vertex> zigzag(int count) {
    return IntStream.range(0, count).mapToObj(i -> new Vertex(i, i % 2, 0, -1, 0, 0)).toList();
  }

  @Test
  void blendingGoesStaleAcrossQueueGroupsAndIntoGroupCommands() {
    Material off = blended(GLASS, DISABLE);
    assertOnly(
        new FrameScript().sprite("a", off, DEFAULT).sprite("b", off, Order.of(1)),
        "engine-differs",
        "b",
        "ONE, ONE_MINUS_SRC_ALPHA");
    assertOnly(
        new FrameScript()
            .sprite("a", off, DEFAULT)
            .clip("clip", s -> {}, s -> s.sprite("b", off, DEFAULT)),
        "engine-differs",
        "b",
        "DISABLE");
    assertOnly(
        new FrameScript().sprite("solid", GLAZED, new Order(0, Order.Space.OPAQUE)),
        "engine-differs",
        "solid",
        "without blending");
    assertNone(
        new FrameScript()
            .sprite("a", off, DEFAULT)
            .sprite("b", GLASS)
            .sprite("c", off, Order.of(1)));
  }

  @Test
  void staleBlendingOfAnOpaqueImageShowsOnlyUnderFactorsThatKeepTheBackground() {
    Material off = blended(WALL, DISABLE);
    assertNone(new FrameScript().sprite("a", off, DEFAULT).sprite("b", off, Order.of(1)));
    assertOnly(
        new FrameScript()
            .sprite("glow", blended(GLASS, BlendFunc.ADDITIVE), DEFAULT)
            .sprite("a", off, DEFAULT)
            .sprite("b", off, Order.of(1)),
        "engine-differs",
        "b",
        "SRC_ALPHA, ONE");
  }

  @Test
  void childrenAndStencilsEscapeByGlobalZ() {
    assertOnly(
        new FrameScript().clip("clip", s -> s.sprite("child", GLAZED, Order.of(2))),
        "escapes-clip",
        "child",
        "\"clip\"",
        "global Z 2, not 0");
    assertOnly(
        new FrameScript()
            .scissor("box", OUTER, false, s -> s.sprite("child", GLAZED, Order.of(-1))),
        "escapes-clip",
        "child",
        "unclipped");
    assertOnly(
        new FrameScript().target("canvas", 20, s -> s.sprite("child", GLAZED, Order.of(1))),
        "escapes-clip",
        "child",
        "render texture");
    assertOnly(
        new FrameScript().clip("clip", s -> s.sprite("mask", GLAZED, Order.of(1)), s -> {}),
        "stencil-global-z",
        "mask",
        "stencil of \"clip\"");
    assertNone(new FrameScript().clip("a", s -> s.clip("b", t -> t.sprite("child", GLASS))));
  }

  @Test
  void theGroupThatEscapesIsBlamedAndNotItsMembers() {
    assertOnly(
        new FrameScript()
            .clip("clip", s -> s.group("inner", Order.of(3), t -> t.sprite("child", GLASS))),
        "escapes-clip",
        "inner",
        "global Z 3");
  }

  @Test
  void onlyLayoutsNestTheirScissors() {
    for (boolean layout : new boolean[] {false, true}) {
      FrameScript script =
          new FrameScript()
              .scissor(
                  "outer",
                  OUTER,
                  layout,
                  s ->
                      s.scissor("inner", INNER, layout, t -> t.sprite("a", GLASS))
                          .sprite("b", GLASS))
              .sprite("c", GLASS);
      if (layout) {
        assertNone(script);
      } else {
        assertOnly(script, "engine-differs", "inner", "\"outer\"");
      }
    }
  }

  @Test
  void renderTexturesSufferInsideEachOtherAndInsideClips() {
    assertOnly(
        new FrameScript()
            .target("outer", 50, s -> s.target("inner", 20, t -> t.sprite("a", GLASS))),
        "engine-differs",
        "inner",
        "stretched");
    assertNone(
        new FrameScript()
            .target("outer", 100, s -> s.target("inner", 20, t -> t.sprite("a", GLASS))));
    assertOnly(
        new FrameScript().clip("clip", s -> s.target("canvas", 20, t -> t.sprite("a", GLASS))),
        "clipped-render-texture",
        "canvas",
        "\"clip\"");
    assertOnly(
        new FrameScript().scissor("box", OUTER, false, s -> s.target("canvas", 20, t -> {})),
        "clipped-render-texture",
        "canvas",
        "scissor");
    assertNone(
        new FrameScript().scissor("box", INNER, false, s -> s.target("canvas", 20, t -> {})));
  }

  @Test
  void eightClipsFitTheStencilBuffer() {
    assertNone(nest(new FrameScript(), 1, 8));
    assertOnly(nest(new FrameScript(), 1, 10), "clip-too-deep", "clip 9", "8 others");
  }

  private static FrameScript nest(FrameScript script, int level, int levels) {
    return level > levels
        ? script.sprite("content", GLASS)
        : script.clip("clip " + level, inside -> nest(inside, level + 1, levels));
  }

  @Test
  void aBatchTakesItsLastAlphaTexture() {
    ProgramState state = Programs.SPRITE_SPLIT_ALPHA.sharedState();
    assertOnly(
        new FrameScript()
            .sprite("a", new Material(state, WALL, GLASS, ALPHA_PREMULTIPLIED), DEFAULT)
            .sprite("b", new Material(state, WALL, WALL, ALPHA_PREMULTIPLIED), DEFAULT),
        "alpha-texture-merged",
        "a",
        "wall.jpg, not of glass.png");
  }

  @Test
  void anMvpShaderMovesBatchedVerticesTwiceButACommentDoesNot() {
    assertOnly(
        shadedBy("gl_Position = CC_MVPMatrix * a_position;"), "mvp-on-batch", "a", "wave.vsh");
    assertNone(shadedBy("// not CC_MVPMatrix\ngl_Position = /* CC_MVMatrix */ CC_PMatrix * p;"));
  }

  private static FrameScript shadedBy(String vertexSource) {
    Program program =
        new Program("wave", new Shader("wave.vsh", vertexSource), Programs.SPRITE.fragment());
    return new FrameScript()
        .sprite("a", new Material(program.sharedState(), GLASS, ALPHA_PREMULTIPLIED), DEFAULT);
  }

  @Test
  void aLineWidthLeaksOnlyForwards() {
    Material flat = new Material(Programs.COLOR.sharedState(), null, ALPHA_NON_PREMULTIPLIED);
    Primitive line = Primitive.of(DrawMode.LINES, zigzag(2));
    assertOnly(
        new FrameScript()
            .add(new PrimitiveCommand(node("before"), DEFAULT, flat, line))
            .act("pen", new Action.Draw(flat, line, 2))
            .add(new PrimitiveCommand(node("after"), DEFAULT, flat, line)),
        "line-width-leak",
        "after",
        "2 pixels",
        "\"pen\"");
  }

  @Test
  void oneCommandCanOverrunTheEngine() {
    assertNone(quads(QuadCommand.ENGINE_MAX_QUADS));
    assertOnly(quads(QuadCommand.ENGINE_MAX_QUADS + 1), "engine-differs", "text", "10923 quads");
    assertOnly(
        new FrameScript()
            .add(
                new TrianglesCommand(
                    node("mesh"), DEFAULT, GLAZED, Triangles.quads(zigzag(65_540)))),
        "engine-differs",
        "mesh",
        "65540 vertices");
  }

  private static FrameScript quads(int count) {
    return new FrameScript()
        .add(new QuadCommand(node("text"), DEFAULT, GLAZED, Triangles.quads(zigzag(4 * count))));
  }

  @Test
  void aBlendMustSuitItsTextureWhereThatIsTranslucent() {
    assertOnly(
        new FrameScript().sprite("a", blended(GLASS, ALPHA_NON_PREMULTIPLIED), DEFAULT),
        "blend-mismatch",
        "a",
        "too dark");
    Material bright = blended(WALL, ALPHA_PREMULTIPLIED);
    assertNone(new FrameScript().sprite("a", bright, DEFAULT));
    assertOnly(
        new FrameScript()
            .add(
                new TrianglesCommand(
                    node("a"), DEFAULT, bright, Triangles.rectangle(9, 9, 0xffffff80))),
        "blend-mismatch",
        "a",
        "too bright");
  }

  @Test
  void invisibleCommandsAreChargedWhatRemovingThemSaves() {
    Material white = Material.forSprite(Texture.whiteStandIn(true));
    assertOnly(
        between(
            WALL,
            new TrianglesCommand(node("holder"), DEFAULT, white, Triangles.rectangle(0, 0, -1))),
        "empty-sprite",
        "holder",
        "costs 2 draws");
    TrianglesCommand faded =
        new TrianglesCommand(node("faded"), DEFAULT, GLAZED, Triangles.rectangle(9, 9, 0));
    assertOnly(between(WALL, faded), "invisible-draw", "faded", "opacity is 0", "costs 2 draws");
    assertNone(between(GLASS, faded));
    assertOnly(
        new FrameScript()
            .sprite("a", WALL)
            .add(
                new TrianglesCommand(node("shrunk"), DEFAULT, GLAZED, SQUARE),
                new Matrix4x3f().scale(0, 1, 1))
            .sprite("b", Material.forSprite(WALL), Order.of(1)),
        "invisible-draw",
        "shrunk",
        "scale",
        "costs 1 draw.");
  }

  @Test
  void aPanelIsNotToldToHideItsChildrenAlongWithItsClearBackground() {
    Material flat = new Material(Programs.COLOR.sharedState(), null, ALPHA_NON_PREMULTIPLIED);
    Action fill = new Action.Draw(flat, Triangles.rectangle(9, 9, 0x96c8ff00).toPrimitive());
    assertOnly(
        new FrameScript().sprite("a", WALL).act("panel", fill).sprite("b", WALL),
        "invisible-draw",
        "panel",
        "no background colour",
        "costs 2 draws");
  }

  private static FrameScript between(Texture texture, TrianglesCommand command) {
    return new FrameScript().sprite("before", texture).add(command).sprite("after", texture);
  }

  @Test
  void separateStatesAreNeededOnlyForDifferentUniforms() {
    assertOnly(tinted(1, 1, 1), "equal-uniforms", "1", "1 more node", "cost 2 draws");
    assertNone(tinted(1, 2, 1));
  }

  private static FrameScript tinted(float... tints) {
    FrameScript script = new FrameScript();
    for (int i = 0; i < tints.length; i++) {
      ProgramState state = Programs.SPRITE.newState("" + i);
      state.set("u_tint", Uniform.of(tints[i]));
      script.sprite("" + i, new Material(state, GLASS, ALPHA_PREMULTIPLIED), DEFAULT);
    }
    return script;
  }

  @Test
  void countsPastAGamesOwnCodeAreIncomplete() {
    assertOnly(
        new FrameScript().sprite("a", GLASS).act("video", new Action.Opaque("decode")),
        "incomplete",
        "video",
        "Command 1 (decode)");
  }

  @Test
  void aHundredThousandFindingsFoldIntoAShortList() {
    FrameScript script =
        new FrameScript()
            .clip(
                "clip",
                s ->
                    IntStream.range(0, 100_000)
                        .forEach(i -> s.sprite("s" + i, GLAZED, Order.of(1))));
    List<Problem> problems = FrameProblems.find(script.end());
    assertThat(problems).hasSize(ProblemCollector.MOST_LISTED);
    assertThat(problems.get(problems.size() - 1).message()).contains("99,980 more nodes");
  }
}
