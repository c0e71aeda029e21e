package batchscope.renderer.capture;

import static batchscope.renderer.capture.StatedGame.map;
import static batchscope.renderer.capture.StatedGame.state;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import batchscope.renderer.command.Action;
import batchscope.renderer.command.CustomCommand;
import batchscope.renderer.frame.BreakCause;
import batchscope.renderer.frame.Draw;
import batchscope.renderer.frame.Engine;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.frame.FrameRecorder;
import batchscope.renderer.frame.GameNode;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.Texture;
import batchscope.renderer.problem.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameCaptureTest {
  private static final int RED = 0;
  private static final int GREEN = 1;

  private final StatedGame game = new StatedGame();

  private static List<Set<BreakCause>> causes(Frame frame) {
    return frame.draws().stream().map(Draw::causes).toList();
  }

  @Test
  void drawsStayAsTheGameMadeThemEvenAgainstTheRules() throws IOException {
    game.draw(
        GREEN,
        game.sprite("late", RED, 0, "globalZ", 9f, "order", 5),
        game.sprite("early", GREEN, 4, "globalZ", 1f));
    game.draw(GREEN, game.sprite("alike", GREEN, 8, "globalZ", 1f));
    game.draw(RED, game.sprite("other", RED, 12, "globalZ", 1f));
    game.pass();
    game.draw(RED, game.sprite("next camera", RED, 0));
    Frame frame = game.frame();

    assertThat(frame.draws()).extracting(Draw::size).containsExactly(2, 1, 1, 1);
    assertThat(causes(frame))
        .containsExactly(
            Set.of(),
            Set.of(BreakCause.ENGINE),
            Set.of(BreakCause.TEXTURE),
            Set.of(BreakCause.PASS));
    assertThat(frame.command(0).material().hexId()).isEqualTo("0000abc0");
    assertThat(frame.submissionOrder()).containsExactly(1, 2, 3, 0, 4);
    assertThatThrownBy(() -> new FrameRecorder().begin(frame, frame.setup()))
        .hasMessageContaining("never changes");
  }

  @Test
  void groupsQueueGroupsAndCallbacksAreFoundBetweenDraws() throws IOException {
    game.draw(RED, game.sprite("below", RED, 0, "globalZ", -1f));
    game.draw(RED, game.sprite("a", RED, 0));
    game.draw(RED, game.sprite("inside", RED, 0, "group", game.command("group", "clip")));
    game.command("callback", "code");
    game.draw(RED, game.sprite("b", RED, 0));

    assertThat(causes(game.frame()))
        .containsExactly(
            Set.of(),
            Set.of(BreakCause.QUEUE_GROUP),
            Set.of(BreakCause.GROUP),
            Set.of(BreakCause.GROUP, BreakCause.COMMAND_TYPE));
  }

  @Test
  void eachDrawOfOneCommandIsAStepAndADrawOfNoCommandIsOneToo() throws IOException {
    int label = game.command("custom", "title");
    game.draw(RED, label);
    game.draw(GREEN, label);
    game.draw(RED, label).put("members", List.of());
    Frame frame = game.frame();

    assertThat(IntStream.range(0, frame.commandCount()).mapToObj(frame::command))
        .map(
            command ->
                command.type()
                    + " "
                    + command.source().nameOrAlias()
                    + " "
                    + command.part().index()
                    + "/"
                    + command.part().count())
        .containsExactly("CUSTOM title 0/2", "CUSTOM title 1/2", "DIRECT null 0/1");
    assertThat(frame.drawMaterial(1).texture().name()).isEqualTo("green.png");
  }

  @Test
  void aNodeWithoutANameIsShownByClassAndTextureAndAGuessIsMarked() throws IOException {
    game.draw(RED, game.sprite("", RED, 0), game.sprite("hero", RED, 0));
    game.list("nodes")
        .get(2)
        .putAll(map("class", "Skeleton", "mv", game.list("commands").get(1).get("mv")));
    game.list("commands").get(1).remove("node");
    Frame frame = game.frame();

    assertThat(frame.command(0).source().label()).isEqualTo("Sprite red.png");
    assertThat(frame.command(1).source().label()).isEqualTo("hero (inferred)");
    assertThat(frame.game().orElseThrow().pathTo(frame.command(1).source().id()))
        .extracting(GameNode::className)
        .containsExactly("Scene", "Skeleton");
  }

  @Test
  void pooledGroupsAndCallbacksBelongToTheNodeWhoseCommandsSurroundThem() throws IOException {
    int outer = pooled("group");
    int stencil = game.command("custom", "clip", "group", outer);
    game.draw(RED, stencil);
    game.command(
        "callback", "", "group", outer, "node", game.list("commands").get(stencil).get("node"));
    int content = pooled("group", "group", outer);
    game.draw(RED, game.sprite("row", RED, 0, "group", content));
    pooled("callback", "group", outer);
    pooled("callback");
    game.draw(RED, game.sprite("hero", RED, 0));
    pooled("callback");
    Frame frame = game.frame();

    assertThat(
            IntStream.range(0, frame.commandCount())
                .mapToObj(index -> frame.command(index).source().label()))
        .containsExactly(
            "clip (inferred)",
            "clip",
            "clip",
            "clip (inferred)",
            "row",
            "clip (inferred)",
            "Scene (inferred)",
            "hero",
            "unknown node");
  }

  private int pooled(String type, Object... more) {
    int index = game.command(type, "", more);
    game.list("commands").get(index).keySet().removeAll(Set.of("node", "mv"));
    return index;
  }

  @Test
  void betweenQueueGroupsTheOrderOfSubmissionIsThatOfTheVisit() throws IOException {
    int parent = game.sprite("parent", RED, 0, "queueGroup", 0, "globalZ", -1f);
    int behind = game.sprite("behind", RED, 0);
    int inFront = game.sprite("in front", RED, 0);
    game.list("nodes").get(2).putAll(map("parent", 1, "localZ", -1));
    game.list("nodes").get(3).put("parent", 1);
    game.draw(RED, parent);
    game.draw(RED, behind, inFront);

    assertThat(game.frame().submissionOrder()).containsExactly(behind, parent, inFront);
  }

  @Test
  void theStepsOfAClipAreRecognisedFromTheStencilState() throws IOException {
    IntFunction<Map<String, Object>> failing =
        op -> state("stencilTest", 1, "stencilFront", List.of(0x200, 1, 1, 1, op, 0x1e00, 0x1e00));
    Map<String, Object> clipping =
        state("stencilTest", 1, "stencilFront", List.of(0x202, 1, 1, 1, 0x1e00, 0x1e00, 0x1e00));
    game.draw(RED, game.command("custom", "clip")).put("state", failing.apply(0));
    game.draw(RED, game.sprite("shape", RED, 0)).put("state", failing.apply(0x1e01));
    game.command("custom", "clip", "after", map("target", 0, "state", clipping));
    game.draw(RED, game.sprite("content", RED, 0)).put("state", clipping);
    game.command("custom", "clip", "after", map("target", 0, "state", state()));
    Frame frame = game.frame();

    assertThat(
            IntStream.of(0, 2, 4)
                .mapToObj(index -> ((CustomCommand) frame.command(index)).action()))
        .containsExactly(
            new Action.BeginStencil(false, 1), new Action.ApplyStencil(), new Action.EndStencil());
    assertThat(frame.state(1).drawsColor()).isFalse();
    assertThat(frame.state(3).stencil().clip().name()).isEqualTo("clip");
  }

  @Test
  void theEnginesWhiteTextureIsKnownByItsKeyAlone() throws IOException {
    for (String key : List.of("cc_2x2_white_image", "white-texture", "art/white.png")) {
      int texture = game.texture(key, -1);
      game.draw(texture, game.sprite("", texture, 0));
    }
    Frame frame = game.frame();

    assertThat(IntStream.range(0, 3).mapToObj(draw -> frame.drawMaterial(draw).texture()))
        .extracting(Texture::isWhiteStandIn)
        .containsExactly(true, true, false);
  }

  @Test
  void anEngineIsKnownByItsName() {
    assertThat(
            Stream.of("cocos2d-x-3.12", "cocos2d-x-3.17.2", "cocos2d-x-4.0", "axmol-2.2.1")
                .map(name -> Engine.named(name).mergesBy()))
        .containsExactly(Engine.MergeRule.values());
  }

  @Test
  void aCaptureWithoutGlHasItsBatchesAndSaysWhatIsAbsent() throws IOException {
    game.draw(RED, game.sprite("a", RED, 0), game.sprite("b", RED, 4));
    game.draw(GREEN, game.sprite("c", GREEN, 8));
    game.top.put("api", "metal");
    game.top.keySet().removeAll(Set.of("targets", "programs", "textures"));
    game.list("commands").forEach(command -> command.remove("texture"));
    game.list("calls").forEach(call -> call.keySet().retainAll(Set.of("kind", "count", "members")));
    Capture capture = game.capture();

    assertThat(causes(capture.frame())).containsExactly(Set.of(), Set.of(BreakCause.TEXTURE));
    assertThat(capture.frame().isReplayable()).isFalse();
    assertThat(capture.problems())
        .singleElement()
        .matches(problem -> problem.message().contains("no texels, shaders"));
  }

  @Test
  void aDrawOfLegacyQuadsIsCountedAndSaidNotToBeReplayed() throws IOException {
    game.draw(RED, game.command("custom", "old")).put("mode", 7);
    Capture capture = game.capture();

    assertThat(capture.frame().draw(0).count()).isEqualTo(6);
    assertThat(capture.problems()).extracting(Problem::code).containsExactly(Problem.NOT_CAPTURED);
  }

  @Test
  void savingKeepsAllThatTheGameSaidAndPacksIt(@TempDir Path folder) throws IOException {
    game.draw(RED, game.sprite("a", RED, 0));
    game.top.put("screenshot", new byte[4 * StatedGame.SIDE * StatedGame.SIDE]);
    Path file = folder.resolve("a.bscap");
    game.capture().save(file);

    assertThat(Files.size(file)).isLessThan(game.content().length);
    assertThat(Capture.open(file).frame().game().orElseThrow().screenshot())
        .isEqualTo(Pixels.filled(StatedGame.SIDE, StatedGame.SIDE, 0));
  }
}
