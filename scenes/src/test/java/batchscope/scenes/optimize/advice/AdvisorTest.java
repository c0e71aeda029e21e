package batchscope.scenes.optimize.advice;

import static batchscope.scenes.optimize.advice.MadeNode.drawing;
import static batchscope.scenes.optimize.advice.MadeNode.label;
import static batchscope.scenes.optimize.advice.MadeNode.layer;
import static batchscope.scenes.optimize.advice.MadeNode.sprite;
import static org.assertj.core.api.Assertions.assertThat;

import batchscope.renderer.frame.Frame;
import batchscope.renderer.geometry.Box;
import batchscope.renderer.material.BlendFactor;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.ProgramState;
import batchscope.renderer.material.Programs;
import batchscope.renderer.material.Texture;
import batchscope.renderer.material.Uniform;
import batchscope.scenes.optimize.advice.remedy.AdviceKind;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AdvisorTest extends AdvisorFixture {
  private static final BlendFunc ADDS = new BlendFunc(BlendFactor.ONE, BlendFactor.ONE);

  /** Grass on either side, which overlaps whatever lies between, so that no order helps. */
  private static MadeNode between(MadeNode middle) {
    return scene(sprite("left", GRASS, 0, 0), middle, sprite("right", GRASS, 4, 0));
  }

  private static MadeNode row(int index, float apart) {
    return new MadeNode(
        "Node",
        "row" + index,
        sprite("grass", GRASS, 20 * index, 0),
        sprite("sand", SAND, 20 * index + apart, 0));
  }

  @Test
  void whatIsTransparentOffTheScreenClippedOrCoveredIsHidden() {
    MadeNode list =
        new MadeNode(
                "Layout",
                "list",
                sprite("shown", GRASS, 60, 0),
                new MadeNode("Node", "gone", sprite("icon", SAND, 60, 30)))
            .with(node -> node.clip = new Box(60, 0, 20, 20));
    MadeNode game =
        scene(
            new MadeNode(
                "Node", "map", sprite("hill", SAND, 30, 40), layer("fog", 0x80808080, 32, 42)),
            layer("dialog", 0x203040ff, 28, 38).with(node -> node.side = 20),
            between(layer("flash", 0xff000000, 2, 0)),
            drawing("ParticleSystemQuad", "smoke", Material.forSprite(SAND), 200, 0),
            list);

    AdviceReport report = advise(game.capture());

    assertThat(savings(report))
        .containsExactly("invisible 2", "off-screen 1", "clipped 1", "covered 2");
    assertThat(report.advice())
        .map(AdvisorFixture::names)
        .containsExactly(List.of("flash"), List.of("smoke"), List.of("gone"), List.of("map"));
    assertFollowingGives(report, game);
  }

  @Test
  void aCoverThatLetsLightThroughOrLeavesAGapHidesNothing() {
    assertThat(
            advise(scene(sprite("hill", SAND, 0, 0), layer("glass", 0x203040fe, 0, 0)).capture())
                .advice())
        .isEmpty();
    assertThat(
            advise(scene(sprite("hill", SAND, 0, 0), layer("wall", 0x203040ff, 1, 0)).capture())
                .advice())
        .isEmpty();
  }

  @Test
  void anInvisibleNodeWhoseChildShowsIsReplacedRatherThanHidden() {
    MadeNode holder =
        layer("holder", 0, 0, 0).with(node -> node.children.add(sprite("child", GRASS, 2, 0)));

    AdviceReport report = advise(between(holder).capture());

    assertThat(savings(report)).containsExactly("invisible 2");
    assertThat(report.advice().get(0).code())
        .contains("Node::create()")
        .doesNotContain("setVisible");
    assertThat(report.advice().get(0).settingsIn(0)).isEmpty();
    MadeNode turning =
        drawing("BillBoard", "sign", holder.material, 0, 0).with(node -> node.color = 0);
    turning.children.addAll(holder.children);
    assertThat(advise(between(turning).capture()).advice())
        .as("nor may it pass what it would cover once it shows")
        .isEmpty();
  }

  @Test
  void statesAreSharedOnlyWhereTheirUniformsAreEqual() {
    Function<Float, Frame> game =
        last -> {
          MadeNode scene = scene();
          for (float glow : List.of(1f, 1f, last)) {
            ProgramState state = Programs.SPRITE.newState("sprite " + scene.children.size());
            state.set("u_glow", Uniform.of(glow));
            scene.children.add(
                drawing(
                    "Sprite",
                    "gem",
                    new Material(state, GRASS, BlendFunc.ALPHA_PREMULTIPLIED),
                    0,
                    0));
          }
          return scene.capture();
        };

    assertThat(savings(advise(game.apply(1f)))).containsExactly("shared-states 2");
    assertThat(savings(advise(game.apply(2f)))).containsExactly("shared-states 1");
    assertThat(advise(game.apply(1f)).advice().get(0).code()).contains("setGLProgramState");
  }

  @Test
  void labelsOfOneFontMergeInABitmapFontWhateverTheirColours() {
    Texture small = image("fonts/hand.ttf 12", 8, 5);
    Texture large = image("fonts/hand.ttf 30", 8, 6);

    AdviceReport report =
        advise(
            scene(
                    label("a", small, 0, 0, 0),
                    label("b", small, 1, 4, 0),
                    label("c", small, 0.5f, 8, 0),
                    label("title", large, 1, 9, 0))
                .capture());

    assertThat(savings(report)).containsExactly("bitmap-font 2");
    assertThat(names(report.advice().get(0))).containsExactly("a", "b", "c");
    assertThat(report.advice().get(0).code()).contains("\"hand-12.fnt\"");
  }

  @Test
  void systemFontLabelsOfOneLineHeightMergeInABitmapFont() {
    MadeNode game = scene();
    for (int side : List.of(8, 8, 8, 16)) {
      int place = game.children.size();
      Texture text = Texture.generated("texture " + place, image("", side, place).pixels(), true);
      MadeNode shown = sprite("", text, 4 * place, 0).with(node -> node.role = "part");
      game.children.add(
          new MadeNode("Label", "name" + place, shown)
              .with(node -> node.properties.put("Text", "Ann")));
    }

    AdviceReport report = advise(game.capture());

    assertThat(savings(report)).containsExactly("bitmap-font 2");
    assertThat(names(report.advice().get(0))).containsExactly("name0", "name1", "name2");
  }

  @Test
  void anOpaqueSpriteTakesItsNeighboursBlendButOneThatFadesInAnyCaptureDoesNot() {
    Texture wall =
        Texture.ofFile("wall.png", GRASS.pixels().opaque(), true).withSampling(GRASS.sampling());
    IntFunction<MadeNode> game =
        color ->
            scene(
                sprite("a", wall, 0, 0).with(node -> node.color = 0x80808080),
                sprite("b", wall, 2, 0).blend(BlendFunc.DISABLE).with(node -> node.color = color),
                sprite("c", wall, 4, 0).with(node -> node.color = 0x80808080));
    MadeNode solid = game.apply(0xffffffff);

    assertThat(advise(solid.capture(), game.apply(0xfefefefe).capture()).advice()).isEmpty();
    AdviceReport report = advise(solid.capture());
    assertThat(savings(report)).containsExactly("blends 2");
    assertFollowingGives(report, solid);
  }

  @Test
  void lightMergesWithWhatItOverlapsOnceASheetAndTheBlendBothAllowIt() {
    MadeNode flare =
        drawing("ParticleSystemQuad", "flare", Material.forSprite(BLUE), 2, 0).blend(ADDS);

    AdviceReport report =
        advise(scene(sprite("a", RED, 0, 0), flare, sprite("b", RED, 4, 0)).capture());

    assertThat(savings(report)).containsExactly("additive 0", "atlas 2");
    assertThat(report.text()).contains("later advice needs it", "addLightInBatch(ParticleSystem*");
    assertThat(
            savings(
                advise(between(sprite("glow", GRASS, 2, 0).blend(BlendFunc.ADDITIVE)).capture())))
        .as("SRC_ALPHA, ONE weighs by a texel's alpha, which 0 cannot")
        .isEmpty();
  }

  @Test
  void siblingsThatAlternateAreGatheredByLocalZEvenInAClip() {
    MadeNode list = new MadeNode("Layout", "list").with(node -> node.clip = new Box(0, 0, 96, 64));
    IntStream.range(0, 4).forEach(index -> list.children.addAll(row(index, 4).children));
    MadeNode game = scene(list);

    AdviceReport report = advise(game.capture());

    assertThat(savings(report)).containsExactly("local-z 6");
    assertFollowingGives(report, game);
  }

  @Test
  void aSpriteThatIsNotDrawnNowMovesWithItsFamilyAndNoOther() {
    MadeNode game = scene();
    IntStream.range(0, 4).forEach(index -> game.children.addAll(row(index, 4).children));
    List.of(0, 1, 6, 7).forEach(place -> game.children.get(place).visible = false);

    Advice advice = advise(game.capture()).advice().get(0);

    assertThat(names(advice)).containsExactly("grass", "grass", "grass", "grass");
  }

  @Test
  void rowsAreGatheredByGlobalZAndWhatLiesBeyondThemGoesAlong() {
    MadeNode sky = layer("sky", 0x102030ff, 80, 50);
    MadeNode game = scene(sky, row(0, 4), row(1, 4), row(2, 4));

    AdviceReport report = advise(game.capture());

    assertThat(savings(report)).containsExactly("global-z 4");
    assertFollowingGives(report, game);
    List<String> drawn =
        IntStream.range(0, 7)
            .mapToObj(index -> game.predict().command(index).source().name())
            .toList();
    assertThat(drawn).as("the sky overlaps nothing now, but may later").startsWith("sky");
  }

  @Test
  void globalZIsNotAdvisedInAClipOrWhereTheEngineSortsUnstably() {
    MadeNode clipped =
        new MadeNode("Layout", "list", row(0, 4), row(1, 4), row(2, 4))
            .with(node -> node.clip = new Box(0, 0, 96, 64));

    assertThat(advise(scene(clipped).capture()).advice()).isEmpty();
    assertThat(advise(scene(row(0, 4), row(1, 4), row(2, 4)).capture("cocos2d-x-3.12")).advice())
        .isEmpty();
  }

  @Test
  void anOrderThatChangesAnyCapturesPictureIsNotAdvised() {
    Frame apart = scene(row(0, 4), row(1, 4), row(2, 4)).capture();
    MadeNode woven = scene(row(0, 4), row(1, 4), row(2, 4));
    woven.children.get(1).children.forEach(node -> node.x -= 14);

    assertThat(savings(advise(apart))).containsExactly("global-z 4");
    assertThat(advise(apart, woven.capture()).advice()).isEmpty();
  }

  @Test
  void aCaptureWithoutATreeGetsAdviceByItsNodesNames() {
    MadeNode game = scene(row(0, 4), row(1, 4), row(2, 4), layer("flash", 0, 0, 0));

    AdviceReport report = advise(game.predict());

    assertThat(savings(report)).containsExactly("invisible 1", "global-z 4");
    assertFollowingGives(report, game);
  }

  @Test
  void randomGamesFallToThePredictedCountWithTheSamePicture() {
    Set<AdviceKind> seen = EnumSet.noneOf(AdviceKind.class);
    for (int seed = 0; seed < 60; seed++) {
      Random random = new Random(seed);
      MadeNode game = scene(randomGroup(random, 2), randomGroup(random, 1));

      AdviceReport report = advise(game.capture());

      report.advice().forEach(advice -> seen.add(advice.kind()));
      assertThat(report.advice().stream().mapToInt(Advice::saved).sum())
          .isEqualTo(report.drawsBefore() - report.drawsAfter());
      assertFollowingGives(report, game);
    }
    assertThat(seen)
        .contains(
            AdviceKind.INVISIBLE,
            AdviceKind.OFF_SCREEN,
            AdviceKind.CLIPPED,
            AdviceKind.LOCAL_Z,
            AdviceKind.GLOBAL_Z);
  }

  private static MadeNode randomGroup(Random random, int depth) {
    MadeNode group = new MadeNode("Node", "group" + "abc".charAt(random.nextInt(3)));
    group.clip = random.nextInt(6) == 0 ? new Box(random.nextInt(40), 0, 50, 64) : null;
    for (int count = 2 + random.nextInt(5); count > 0; count--) {
      float x = random.nextInt(110) - 10;
      float y = random.nextInt(56);
      MadeNode child =
          switch (random.nextInt(depth > 0 ? 6 : 5)) {
            case 0, 1 -> sprite("grass", GRASS, x, y);
            case 2, 3 -> sprite("sand", SAND, x, y);
            case 4 -> layer("layer", random.nextBoolean() ? 0 : 0x406080ff, x, y);
            default -> randomGroup(random, depth - 1);
          };
      child.localZ = random.nextInt(5) == 0 ? random.nextInt(5) - 2 : 0;
      child.globalZ = child.material != null && random.nextInt(12) == 0 ? random.nextInt(5) - 2 : 0;
      group.children.add(child);
    }
    return group;
  }
}
