package batchscope.app.game.tweak;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.renderer.command.Source;
import batchscope.renderer.frame.Engine;
import batchscope.renderer.frame.GameNode;
import batchscope.renderer.material.BlendFunc;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TweakCodeTest {
  private final List<GameNode> tree = new ArrayList<>();
  private final NodeHandle scene = add(null, "Scene", "", -1, "");

  private NodeHandle add(NodeHandle parent, String type, String name, int tag, String role) {
    Source source = new Source(tree.size() + 1, name, type, Source.Certainty.KNOWN);
    tree.add(
        new GameNode(
            source,
            parent == null ? -1 : tree.indexOf(parent.node()),
            0,
            type,
            tag,
            true,
            0,
            role,
            Map.of()));
    return NodeHandle.find(tree, source.id()).orElseThrow();
  }

  private static String code(List<Tweak> tweaks, CodeLanguage language) {
    return TweakCode.of(tweaks, language, Engine.OF_SCENES);
  }

  @Test
  void nodesAreFoundByNameThenTagThenPlace() {
    NodeHandle hud = add(scene, "Layer", "top hud", -1, "");
    add(hud, "Sprite", "coin", 3, "");
    NodeHandle tagged = add(hud, "Sprite", "coin", 7, "");
    NodeHandle plain = add(hud, "Sprite", "", 3, "");
    List<Tweak> tweaks =
        List.of(
            Tweak.visible(hud, false),
            new Tweak(tagged, TweakKind.POSITION, 10.5, -20, 0),
            new Tweak(tagged, TweakKind.COLOR, 255, 40, 0),
            Tweak.blend(plain, BlendFunc.ADDITIVE),
            Tweak.globalZ(plain, 2));

    assertThat(code(tweaks, CodeLanguage.CPP))
        .isEqualTo(
            """
            auto scene = Director::getInstance()->getRunningScene();
            auto topHudNode = scene->getChildByName("top hud");
            auto coinNode = topHudNode->getChildByTag(7);
            auto spriteNode = topHudNode->getChildren().at(2);  // Sprite

            topHudNode->setVisible(false);
            coinNode->setPosition(Vec2(10.5f, -20));
            coinNode->setColor(Color3B(255, 40, 0));
            dynamic_cast<BlendProtocol*>(spriteNode)->setBlendFunc(BlendFunc::ADDITIVE);
            spriteNode->setGlobalZOrder(2);
            """);
    assertThat(TweakCode.of(tweaks, CodeLanguage.LUA, Engine.named("axmol-2.2.1")))
        .isEqualTo(
            """
            local scene = cc.Director:getInstance():getRunningScene()
            local topHudNode = scene:getChildByName("top hud")
            local coinNode = topHudNode:getChildByTag(7)
            local spriteNode = topHudNode:getChildren()[3]  -- Sprite

            topHudNode:setVisible(false)
            coinNode:setPosition(cc.p(10.5, -20))
            coinNode:setColor(cc.c3b(255, 40, 0))
            spriteNode:setBlendFunc(cc.blendFunc(ccb.BlendFactor.SRC_ALPHA, ccb.BlendFactor.ONE))
            spriteNode:setGlobalZOrder(2)
            """);
  }

  @Test
  void aNameStaysTextAndAnInnerPartIsLeftAsAComment() {
    NodeHandle odd = add(scene, "Label", "飞机\"\\\n1??/", -1, "");
    NodeHandle part = add(odd, "Sprite", "a\nexit(0);\\", -1, "part");
    List<Tweak> tweaks = List.of(Tweak.localZ(odd, -1), Tweak.visible(part, true));

    assertThat(code(tweaks, CodeLanguage.CPP).lines().skip(1))
        .containsExactly(
            "auto node = scene->getChildByName(\"飞机\\\"\\\\\\0121?\\077/\");",
            "// aExitNode is a exit(0); , which only its owner can reach.",
            "",
            "node->setLocalZOrder(-1);",
            "// aExitNode->setVisible(true);");
    assertThat(code(tweaks, CodeLanguage.LUA)).contains("\\0101?\\063/");
  }

  @Test
  void aNameThatWasNotUtf8IsNotLookedUpAndAScaleLeavesZAlone() {
    NodeHandle model = add(scene, "Sprite3D", "\uFFFD\uFFFD", 4, "");

    assertThat(code(List.of(new Tweak(model, TweakKind.SCALE, 2, 2, 0)), CodeLanguage.CPP))
        .endsWith("auto node = scene->getChildByTag(4);\n\nnode->setScale(2, 2);\n");
  }

  @Test
  void aPlaceAmongSiblingsIsTheOneBeforeAnyLocalZWasChanged() {
    NodeHandle first = add(scene, "First", "", -1, "");
    NodeHandle second = add(scene, "Second", "", -1, "");
    List<GameNode> reordered = List.of(scene.node(), second.node(), first.node());
    NodeHandle listedLater = NodeHandle.find(reordered, second.node().source().id()).orElseThrow();
    TweakLedger ledger = new TweakLedger();

    ledger.note(Tweak.localZ(first, 1), Tweak.localZ(first, 0));
    ledger.note(Tweak.visible(listedLater, false), Tweak.visible(listedLater, true));

    assertThat(code(ledger.changes(), CodeLanguage.CPP))
        .contains(
            "firstNode = scene->getChildren().at(0)", "secondNode = scene->getChildren().at(1)");
  }

  @Test
  void theLinesOfEachSceneStandApart() {
    NodeHandle logo = add(scene, "Sprite", "logo", -1, "");
    NodeHandle hero = add(add(scene, "Level", "", -1, "scene"), "Sprite", "hero", -1, "");
    List<Tweak> tweaks =
        List.of(Tweak.localZ(logo, 1), Tweak.localZ(hero, 2), Tweak.globalZ(logo, 3));

    assertThat(code(tweaks, CodeLanguage.LUA))
        .endsWith(
            """
            logoNode:setLocalZOrder(1)
            logoNode:setGlobalZOrder(3)

            -- In another scene:
            local scene2 = cc.Director:getInstance():getRunningScene()
            local heroNode = scene2:getChildByName("hero")

            heroNode:setLocalZOrder(2)
            """);
  }

  @Test
  void moreNodesThanLuaHasLocalsGoInATable() {
    List<Tweak> tweaks =
        IntStream.range(0, 250)
            .mapToObj(tag -> Tweak.globalZ(add(scene, "Sprite", "coin", tag, ""), 1))
            .toList();

    assertThat(code(tweaks, CodeLanguage.LUA))
        .containsOnlyOnce("local ")
        .startsWith("local nodes = {}\nnodes.scene = ")
        .contains("\nnodes.coinNode250 = nodes.scene:getChildByTag(249)\n")
        .endsWith("\nnodes.coinNode250:setGlobalZOrder(1)\n");
  }

  @Test
  void theLedgerKeepsTheLastValueOfWhatIsNotAsItWas() {
    NodeHandle other = add(scene, "Sprite", "", -1, "");
    TweakLedger ledger = new TweakLedger();
    ledger.note(Tweak.localZ(scene, 1), new Tweak(scene, TweakKind.LOCAL_Z, 0, 4, 0));
    ledger.note(Tweak.localZ(other, 2), Tweak.localZ(other, 0));
    ledger.note(Tweak.localZ(scene, 2), Tweak.localZ(scene, 1));
    assertThat(ledger.changes()).containsExactly(Tweak.localZ(other, 2), Tweak.localZ(scene, 2));

    ledger.note(Tweak.localZ(scene, 0), Tweak.localZ(scene, 2));
    assertThat(ledger.changes()).containsExactly(Tweak.localZ(other, 2));
  }
}
