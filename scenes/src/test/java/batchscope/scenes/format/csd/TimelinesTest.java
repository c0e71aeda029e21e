package batchscope.scenes.format.csd;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.problem.Problem;
import batchscope.scenes.file.PathMapper;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.format.json.SceneJson;
import batchscope.scenes.node.MaterialProperties;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.View;
import batchscope.scenes.tree.timeline.AnimationClip;
import batchscope.scenes.tree.timeline.Easing.Curve;
import batchscope.scenes.tree.timeline.Timeline;
import batchscope.scenes.value.Color;
import batchscope.scenes.value.Vec2;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimelinesTest extends StudioFixture {
  private static String track(String property, String keys) {
    return "<Timeline ActionTag='-7' Property='%s'>%s</Timeline>".formatted(property, keys);
  }

  /** Frames 0 to 60 at half speed, so that a second is 30 frames. */
  private static String animation(String... tracks) {
    return "<Animation Duration='60' Speed='0.5'>%s</Animation>".formatted(String.join("", tracks))
        + "<AnimationList><AnimationInfo Name='end' StartIndex='40' EndIndex='50' /></AnimationList>";
  }

  private static String ramp(String property, String from, String to) {
    return track(
        property, "<Frame FrameIndex='0' %s /><Frame FrameIndex='60' %s />".formatted(from, to));
  }

  private Scene animated(String... tracks) throws IOException {
    return SceneFormat.open(
        write(
            "Main.csd",
            animation(tracks),
            sprite("hero", "ActionTag='-7' RotationSkewX='5' RotationSkewY='5'", "a.png")));
  }

  private static Node heroAt(Scene scene, float seconds) {
    at(scene, seconds);
    return find(scene, "hero");
  }

  @Test
  void tweensEveryNumberOverTheStoredPose() throws IOException {
    Scene scene =
        animated(
            ramp("Position", "", "X='60' Y='20'"),
            ramp("Scale", "X='1' Y='1'", "X='3' Y='1'"),
            ramp("RotationSkew", "", "X='90' Y='30'"),
            ramp("AnchorPoint", "", "X='1'"),
            ramp("Alpha", "Value='255'", ""),
            track(
                "CColor",
                "<Frame><Color R='100' /></Frame><Frame FrameIndex='60'><Color G='50' /></Frame>"));
    String saved = SceneJson.write(scene, PathMapper.UNCHANGED);

    Node hero = heroAt(scene, 1);

    assertThat(Stream.of(Node.POSITION, Node.SCALE, Node.ROTATION_SKEW, Node.ANCHOR).map(hero::get))
        .containsExactly(new Vec2(30, 10), new Vec2(2, 1), new Vec2(45, 15), new Vec2(0.5f, 0));
    assertThat(hero.get(Node.ROTATION)).isZero();
    assertThat(hero.content().color()).isEqualTo(new Color(50, 25, 0, 127));
    assertThat(SceneJson.write(scene, PathMapper.UNCHANGED)).isEqualTo(saved);
    at(scene, null);
    assertThat(hero.get(Node.POSITION)).isEqualTo(new Vec2(100, 100));
    assertThat(hero.get(Node.ROTATION)).isEqualTo(5);
  }

  @Test
  void stepsThroughTheOtherProperties() throws IOException {
    Scene scene =
        animated(
            ramp("ZOrder", "Value='2'", "Value='8'"),
            ramp("VisibleForFrame", "", "Value='False'"),
            ramp("BlendFunc", "Src='770' Dst='1'", ""),
            track(
                "FileData", "<Frame FrameIndex='20'>" + file("TextureFile", "b.png") + "</Frame>"));

    assertThat(commands(at(scene, 0f))).containsExactly("hero b.png");
    assertThat(heroAt(scene, 1.9f).get(Node.LOCAL_Z)).isEqualTo(2);
    assertThat(heroAt(scene, 1.9f).get(MaterialProperties.BLEND)).contains(BlendFunc.ADDITIVE);
    assertThat(commands(at(scene, 2f))).isEmpty();
    assertThat(commands(scene)).containsExactly("hero a.png");
  }

  @Test
  void easesHoldsAndLoops() throws IOException {
    Scene scene =
        animated(
            track(
                "Position",
                "<Frame><EasingData Type='4' /></Frame><Frame FrameIndex='30' X='80' Tween='False' /><Frame FrameIndex='60' X='5' />"));

    assertThat(
            Stream.of(0.5f, 1.9f, 2f, 61 / 30f)
                .map(time -> heroAt(scene, time).get(Node.POSITION).x()))
        .containsExactly(20f, 80f, 5f, 0f);
  }

  @Test
  void everyFrameIsShownAtItsOwnTime() {
    Timeline timeline = new Timeline(5000, 0.1667f, List.of(), List.of());

    assertThat(IntStream.rangeClosed(0, 5000))
        .allMatch(frame -> timeline.frameAt(timeline.secondsAt(frame)) == frame);
  }

  @Test
  void readsStudio20sTracksWhoseColourFramesHoldTheOpacity() throws IOException {
    Scene scene =
        animated(
            "<Timeline ActionTag='-7' FrameType='ColorFrame'><ColorFrame Alpha='9'><Color R='4' /></ColorFrame></Timeline>");

    assertThat(heroAt(scene, 0).content().color()).isEqualTo(new Color(4, 0, 0, 9));
  }

  @Test
  void aNestedProjectStandsAtFrameZeroUntilItIsPlayed() throws IOException {
    write(
        "Inner.csd",
        animation(ramp("Position", "", "X='60'")),
        sprite("hero", "ActionTag='-7'", "a.png"));
    String nested =
        node(
            "ProjectNode",
            "nest",
            "ActionTag='-7' InnerActionSpeed='0.25'",
            file("FileData", "Inner.csd"));
    Scene free = open(nested);
    String cue = "<Frame InnerActionType='NoLoopAction' CurrentAniamtionName='end' />";
    Scene cued = SceneFormat.open(write("Cued.csd", animation(track("ActionValue", cue)), nested));

    assertThat(Stream.of(null, 1f, null).map(time -> bounds(at(free, time), 0).x()))
        .containsExactly(100f, 115f, 100f);
    assertThat(Stream.of(0f, 0.2f, 1.5f, null).map(time -> bounds(at(cued, time), 0).x()))
        .containsExactly(140f, 143f, 150f, 100f);
  }

  @Test
  void survivesSceneJson() throws IOException {
    Scene scene =
        animated(
            track(
                "Position",
                "<Frame X='3'><EasingData Type='-1'><Points><PointF /><PointF Y='1' /><PointF Y='1' /><PointF X='1' Y='1' /></Points></EasingData></Frame>"),
            track("FileData", "<Frame Tween='False'>" + file("TextureFile", "b.png") + "</Frame>"),
            track("FrameEvent", "<Frame Value='step' />"),
            track("ActionValue", "<Frame InnerActionType='SingleFrame' SingleFrameIndex='3' />"));

    Scene copy =
        SceneFormat.open(
            Files.writeString(
                resources.resolve("copy.scene.json"),
                SceneJson.write(scene, PathMapper.UNCHANGED)));

    assertThat(copy.get(Scene.TIMELINE)).isEqualTo(scene.get(Scene.TIMELINE));
    assertThat(copy.get(Scene.TIMELINE).tracks()).hasSize(4);
    assertThat(copy.get(Scene.TIMELINE).animation("end"))
        .contains(new AnimationClip("end", 40, 50));
    assertThat(commands(at(copy, 0f))).containsExactly("hero b.png");
  }

  @Test
  void aNodeWhoseLocalZHasChangedComesAfterItsEquals() throws IOException {
    String away =
        """
        <Animation Duration='60'><Timeline ActionTag='7' Property='ZOrder'>
        <IntFrame FrameIndex='0' Value='0' /><IntFrame FrameIndex='10' Value='-1' />
        <IntFrame FrameIndex='20' Value='0' /></Timeline></Animation>
        """;
    Scene scene =
        SceneFormat.open(
            write(
                "Main.csd", away, sprite("a", "ActionTag='7'", "a.png"), sprite("b", "", "b.png")));

    assertThat(commands(at(scene, 0f))).containsExactly("a a.png", "b b.png");
    assertThat(commands(at(scene, 0.5f))).containsExactly("b b.png", "a a.png");
    assertThat(commands(at(scene, null))).containsExactly("a a.png", "b b.png");
  }

  @Test
  void aFadeIgnoresItsEasingButKeepsIt() throws IOException {
    String keys =
        "<Frame X='0' Value='0'><EasingData Type='4' /></Frame><Frame FrameIndex='60' X='200' Value='200' />";
    Scene scene = animated(track("Alpha", keys), track("Position", keys));

    Node hero = heroAt(scene, 1);

    assertThat(hero.get(Node.OPACITY)).isEqualTo(100);
    assertThat(hero.get(Node.POSITION).x()).isEqualTo(50);
    assertThat(scene.get(Scene.TIMELINE).tracks())
        .extracting(track -> track.keyAt(0).easing().curve())
        .containsExactly(Curve.QUAD_IN, Curve.QUAD_IN);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "the first key starts at once, 30, LoopAction, end, 0.1, 46",
    "and again on its frame, 30, LoopAction, end, 1.1, 46",
    "it ends with the outer frames that are left, 55, NoLoopAction, end, 2, 45",
    "or loops within them, 54, LoopAction, end, 2, 45",
    "an unknown animation stands still, 0, LoopAction, gone, 0.5, 0"
  })
  void aNestedProjectFollowsItsKeyAsInTheEngine(
      String rule, int key, String mode, String name, float seconds, int frame) throws IOException {
    String cue =
        "<Frame FrameIndex='%s' InnerActionType='%s' CurrentAniamtionName='%s' />"
            .formatted(key, mode, name);
    Scene scene = nesting(cue);

    assertThat(bounds(at(scene, seconds), 0).x()).as(rule).isEqualTo(100f + frame);
  }

  private Scene nesting(String cue) throws IOException {
    write(
        "Inner.csd",
        animation(ramp("Position", "", "X='60'")),
        sprite("hero", "ActionTag='-7'", "a.png"));
    String nested =
        node(
            "ProjectNode",
            "nest",
            "ActionTag='-7' InnerActionSpeed='1'",
            file("FileData", "Inner.csd"));
    return SceneFormat.open(
        write("Cued.csd", animation(cue.isEmpty() ? "" : track("ActionValue", cue)), nested));
  }

  @Test
  void aClipStartsTheLastCueAnewAndNothingElse() throws IOException {
    Scene cued = nesting("<Frame InnerActionType='LoopAction' CurrentAniamtionName='-- ALL --' />");
    View moment = cued.naturalView(cued.get(Scene.TIMELINE).secondsAt(13));
    float whole = bounds(cued.record(moment), 0).x() - 100;

    assertThat(bounds(cued.record(moment.playingFrom(0)), 0).x() - 100)
        .isEqualTo(whole)
        .isPositive();
    assertThat(bounds(cued.record(moment.playingFrom(10)), 0).x() - 100).isEqualTo(whole * 3 / 13);
    assertThat(bounds(nesting("").record(moment.playingFrom(10)), 0).x()).isEqualTo(100);
  }

  @Test
  void aCueForAClipThatIsGoneIsAProblem() throws IOException {
    assertThat(nesting("<Frame CurrentAniamtionName='end' />").problems()).isEmpty();
    assertThat(nesting("<Frame CurrentAniamtionName='gone' />").problems())
        .extracting(Problem::code)
        .containsExactly("unknown-clip");
  }
}
