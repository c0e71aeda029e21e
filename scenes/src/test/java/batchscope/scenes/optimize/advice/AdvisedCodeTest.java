package batchscope.scenes.optimize.advice;

import static batchscope.scenes.optimize.advice.MadeNode.drawing;
import static batchscope.scenes.optimize.advice.MadeNode.label;
import static batchscope.scenes.optimize.advice.MadeNode.layer;
import static batchscope.scenes.optimize.advice.MadeNode.sprite;
import static org.assertj.core.api.Assertions.assertThat;

import batchscope.renderer.geometry.Box;
import batchscope.renderer.material.BlendFactor;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Texture;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** Advice is given only where the game's code can follow it, and its lines change nothing else. */
class AdvisedCodeTest extends AdvisorFixture {
  private static MadeNode widget(String type, MadeNode inner, MadeNode... children) {
    MadeNode widget = new MadeNode(type, "widget", children);
    widget.children.add(0, inner.with(node -> node.role = "protected"));
    return widget;
  }

  private static AdviceReport adviceOn(MadeNode... nodes) {
    return advise(scene(nodes).capture());
  }

  private static String codeFor(MadeNode... nodes) {
    return adviceOn(nodes).advice().get(0).code();
  }

  @Test
  void aCoveredBackgroundIsHiddenOnlyIfItsWidgetGivesItOut() {
    Function<String, AdviceReport> covered =
        type -> adviceOn(widget(type, sprite("", SAND, 0, 0), layer("wall", 0x203040ff, 0, 0)));

    assertThat(covered.apply("ui::ImageView").advice().get(0).code())
        .contains("getVirtualRenderer()->setVisible(false)");
    assertThat(covered.apply("ui::Layout").advice())
        .as("the line would hide the wall too")
        .isEmpty();
  }

  @Test
  void aLabelIsNotHiddenForItsInvisibleShadow() {
    MadeNode shadow = sprite("", SAND, 0, 0).with(node -> node.color = 0);
    MadeNode label = new MadeNode("Label", "title", shadow, sprite("", GRASS, 2, 0));
    label.children.forEach(node -> node.role = "part");

    assertThat(adviceOn(label).advice()).isEmpty();
  }

  @Test
  void aBlendIsSetOnlyOnASpriteThatCodeCanReach() {
    Texture wall =
        Texture.ofFile("wall.png", GRASS.pixels().opaque(), true).withSampling(GRASS.sampling());
    Function<String, AdviceReport> between =
        type ->
            adviceOn(
                sprite("a", wall, 0, 0).with(node -> node.color = 0x80808080),
                widget(type, sprite("", wall, 2, 0).blend(BlendFunc.DISABLE)),
                sprite("c", wall, 4, 0).with(node -> node.color = 0x80808080));

    assertThat(savings(between.apply("ui::Button"))).containsExactly("blends 2");
    assertThat(between.apply("ui::Layout").advice()).isEmpty();
  }

  @Test
  void aGlobalZIsSetOnlyOnNodesThatCodeCanReachAndAfterTheyAreAdded() {
    Function<String, AdviceReport> rows =
        type -> {
          MadeNode game = scene();
          for (int x : List.of(0, 20, 40)) {
            game.children.add(
                new MadeNode(
                    "Node",
                    "row",
                    widget(type, sprite("", GRASS, x, 0)),
                    widget(type, sprite("", SAND, x + 4, 0))));
          }
          return advise(game.capture());
        };

    assertThat(rows.apply("ui::ImageView").advice().get(0).code())
        .contains("after addChild", "setGlobalZOrder");
    assertThat(rows.apply("ui::Slider").advice()).isEmpty();
  }

  @Test
  void aNodeThatStandsInForAnInvisibleOneKeepsItsChildrenInPlace() {
    UnaryOperator<MadeNode> holding =
        holder ->
            holder
                .with(node -> node.color = 0)
                .with(node -> node.children.add(sprite("child", GRASS, 2, 0)));

    assertThat(codeFor(holding.apply(sprite("holder", SAND, 0, 0))))
        .contains("setContentSize", "setAnchorPoint")
        .doesNotContain("setIgnoreAnchor");
    assertThat(codeFor(holding.apply(layer("holder", 0, 0, 0))))
        .contains("setContentSize", "setIgnoreAnchorPointForPosition(true)");
  }

  @Test
  void clippedParticlesAreNotTestedByAContentSizeThatTheyLack() {
    Function<String, String> clipped =
        type ->
            codeFor(
                new MadeNode(
                        "Layout",
                        "list",
                        sprite("shown", GRASS, 0, 0),
                        drawing(type, "gone", Material.forSprite(SAND), 0, 30))
                    .with(node -> node.clip = new Box(0, 0, 20, 20)));

    assertThat(clipped.apply("Sprite")).contains("getCascadeBoundingBox");
    assertThat(clipped.apply("ParticleSystemQuad")).contains("boxAroundAllItDraws");
  }

  @Test
  void lightWhoseChildMayInheritItsOpacityKeepsItsBlend() {
    MadeNode glow =
        sprite("glow", GRASS, 2, 0).blend(new BlendFunc(BlendFactor.ONE, BlendFactor.ONE));
    assertThat(savings(adviceOn(sprite("a", GRASS, 0, 0), glow))).containsExactly("additive 1");

    glow.children.add(sprite("b", GRASS, 4, 0));

    assertThat(adviceOn(sprite("a", GRASS, 0, 0), glow).advice()).isEmpty();
  }

  @Test
  void aFieldThatThePlayerTypesInKeepsItsFont() {
    Texture glyphs = image("fonts/hand.ttf 12", 8, 5);

    AdviceReport report =
        adviceOn(
            label("a", glyphs, 0, 0, 0),
            label("b", glyphs, 1, 4, 0),
            widget("ui::TextField", label("typed", glyphs, 1, 8, 0)));

    assertThat(names(report.advice().get(0))).containsExactly("a", "b");
  }

  @Test
  void eachWidgetTakesItsFrameByACallThatItHas() {
    Function<String, String> line =
        type -> codeFor(sprite("a", RED, 0, 0), widget(type, sprite("", BLUE, 2, 0)));

    assertThat(line.apply("ui::ScrollView")).contains("widget->setBackGroundImage(");
    assertThat(line.apply("ui::CheckBox")).contains("widget->loadTextureBackGround(");
    assertThat(line.apply("ui::LoadingBar")).contains("widget->loadTexture(");
  }

  @Test
  void aNineSliceIsCreatedFromItsFrameSoThatItGetsItsCapInsets() {
    assertThat(
            codeFor(
                sprite("a", RED, 0, 0),
                drawing("ui::Scale9Sprite", "box", Material.forSprite(BLUE), 2, 0)))
        .contains("ui::Scale9Sprite::createWithSpriteFrameName(\"art/blue.png\")");
  }
}
