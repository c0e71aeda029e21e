package batchscope.scenes.optimize.code;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import batchscope.scenes.node.Sprite;
import batchscope.scenes.optimize.change.ChangeKind;
import batchscope.scenes.tree.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameCodeTest {
  @TempDir Path game;

  private GameCode read(String file, String text) throws IOException {
    Files.createDirectories(game.resolve(file).getParent());
    Files.writeString(game.resolve(file), text);
    return GameCode.read(List.of(), Files.createDirectories(game.resolve("ui/cocosstudio")));
  }

  private static Optional<Integer> lineFor(GameCode code, String name, int tag) {
    Node node = new Sprite();
    node.set(Node.NAME, name);
    node.set(Node.TAG, tag);
    return code.riskOf(ChangeKind.ATLAS, node).map(CodeLine::number);
  }

  @Test
  void cppIsFollowedThroughMembersTagsHelpersAndBuiltNames() throws IOException {
    GameCode code =
        read(
            "Classes/Hud.cpp",
            """
            #include "Hud.h"
            void Hud::swap() { _face->setTexture(texture); }
            static void grey(Sprite* sprite) { sprite->setGLProgram(program); }
            bool Hud::init() {
              auto panel = root->getChildByName("panel");
              _face = panel->getChildByName<Sprite*>("face");
              grey(panel->getChildByName<Sprite*>("lock"));
              static_cast<Sprite*>(root->getChildByTag(42))
                  ->setTextureRect(rect);
              root->getChildByName<Sprite*>("star_" + std::to_string(i))->getTexture();
              root->getChildByName<Sprite*>("coin")->setTexture("gold.png");
              /* root->getChildByName<Sprite*>("old")->setTexture(texture); */
            }
            """
                .replace("\n", "\r\n"));

    assertThat(lineFor(code, "face", 0)).contains(2);
    assertThat(lineFor(code, "lock", 0)).contains(3);
    assertThat(lineFor(code, "", 42)).contains(8);
    assertThat(lineFor(code, "star_3", 0)).contains(10);
    assertThat(lineFor(code, "coin", 0)).isEmpty();
    assertThat(lineFor(code, "old", 0)).isEmpty();
  }

  @Test
  void aNodeThatIsHandedOnIsAtRiskFromAUseThatCannotBeTraced() throws IOException {
    read(
        "src/Hud.lua",
        "function Hud:mat()\n return self.root:getChildByName('rug')\nend\nself:mat():setTextureRect(r)");
    read(
        "src/hud.js",
        "['up', 'down'].forEach(function (n) {\n root.getChildByName(n).setTextureRect(r)\n})");
    read("Classes/Safe.cpp", "void f() { all.push_back(root->getChildByName(\"idle\")); }");
    GameCode code =
        read(
            "Classes/Hud.cpp",
            """
        void Hud::init() {
          auto root = CSLoader::createNode("Hud.csb");
          for (auto n : {"left", "right"}) root->getChildByName<Sprite*>(n)->setTextureRect(r);
          bars.push_back(root->getChildByName<Sprite*>("bar"));
          root->enumerateChildren("//stick", crop);
          root->getChildByName("plain")->setVisible(true);
        }
        """);

    assertThat(List.of("rug", "up", "down", "left", "right", "bar", "stick"))
        .allMatch(name -> lineFor(code, name, 0).isPresent());
    assertThat(List.of("plain", "idle")).allMatch(name -> lineFor(code, name, 0).isEmpty());
  }

  @Test
  void luaEndsItsStatementsWithTheLine() throws IOException {
    GameCode code =
        read(
            "src/app/Hud.lua",
            """
            function Hud:onCreate()
              local safe = self.root:getChildByName('safe')
              local face = self.root
                :getChildByName('face')
              face:setTextureRect(rect) -- safe:setTextureRect(rect)
              safe:setVisible(true)
              self.bound:setTexture(texture)
              display.newSprite('res/cards/card_' .. rank .. '.png')
            end
            """);

    assertThat(lineFor(code, "face", 0)).contains(5);
    assertThat(lineFor(code, "bound", 0)).contains(7);
    assertThat(lineFor(code, "safe", 0)).isEmpty();
    assertThat(code.mayLoad("cards/card_9.png")).isTrue();
    assertThat(code.mayLoad("cards/back.png")).isFalse();
  }

  @Test
  void javaScriptNamesFilesInAnyLetterCaseAndTheEngineIsNotRead() throws IOException {
    read("src/cocos/engine.js", "cc.textureCache.addImage('hero.png')");
    GameCode code =
        read(
            "src/resource.js",
            "\uFEFFvar res = {\n a: 'res/UI/Hero.PNG',\n b: `run_${i}.png` }\ncc.textureCache.addImage('tile.png')");

    assertThat(code.naming("ui/hero.png")).contains(new CodeLine("src/resource.js", 2));
    assertThat(code.mayLoad("fx/run_2.png")).isTrue();
    assertThat(code.usingTexture("ui/hero.png")).isEmpty();
    assertThat(code.usingTexture("tile.png")).isPresent();
  }

  @Test
  void aChosenFolderMustHoldCode() {
    assertThatThrownBy(() -> GameCode.read(List.of(game), game))
        .hasMessageContaining("no C++, Lua or JavaScript");
  }
}
