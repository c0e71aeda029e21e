package batchscope.scenes.project.code;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameCodeTest {
  @TempDir Path game;

  private GameCode read(String file, String text) throws IOException {
    Files.createDirectories(game.resolve(file).getParent());
    Files.writeString(game.resolve(file), text);
    return GameCode.read(List.of(), Files.createDirectories(game.resolve("ui/cocosstudio")));
  }

  private static Optional<Integer> lineFor(GameCode code, String name, int tag) {
    return code.usingTextureOf(new NodeIdentity(name, tag, "", null)).map(CodeLine::number);
  }

  @Test
  void cppIsFollowedThroughMembersTagsCastsAndBuiltNames() throws IOException {
    GameCode code =
        read(
            "Classes/Hud.cpp",
            """
            #include "Hud.h"
            void Hud::swap() { _face->setTexture(texture); }
            void Hud::glow() { auto own = Sprite::create("a.png"); addChild(own); own->setBlendFunc(f); }
            bool Hud::init() {
              auto panel = root->getChildByName("panel");
              _face = panel->getChildByName<Sprite*>("face");
              ((Sprite*) panel->getChildByName("lock"))->setGLProgram(GLProgramCache::getInstance()->getGLProgram(n));
              static_cast<Sprite*>(root->getChildByTag(42))
                  ->setTextureRect(rect);
              root->getChildByName<Sprite*>("star_" + std::to_string(i))->getTexture();
              root->getChildByName<Sprite*>("coin")->setTexture("gold.png");
              /* root->getChildByName<Sprite*>("old")->setTexture(texture); */
            }
            """
                .replace("\n", "\r\n"));

    assertThat(lineFor(code, "face", 0)).contains(2);
    assertThat(lineFor(code, "lock", 0)).contains(7);
    assertThat(lineFor(code, "", 42)).contains(8);
    assertThat(lineFor(code, "star_3", 0)).contains(10);
    assertThat(lineFor(code, "coin", 0)).isEmpty();
    assertThat(lineFor(code, "old", 0)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      textBlock =
          """
    hud.js  # var root = ccs.load('a').node; ['up', 'down'].forEach(n => { root.getChildByName(n).setTextureRect(r) })
    hud.js  # var s = root.getChildByName('x'); list.forEach(s => s.setTextureRect(r))
    hud.js  # var s = on ? pick() : root.getChildByName('x'); s.texture = t
    hud.js  # root.getChildByName(names['x']).setTextureRect(r)
    Hud.lua # self:mat('x'):setTextureRect(r)
    Hud.lua # local s = root:getChildByName('x'); for _, s in ipairs(all) do s:setTextureRect(r) end
    Hud.cpp # void f() { auto s = Sprite::create(); } void grey(Sprite* s) { s->setGLProgram(p); }
    Hud.cpp # void f() { _s = root->getChildByName("x"); _s = bars.at(0); _s->setTextureRect(r); }
    Hud.cpp # void f() { for (auto n : all) root->getChildByName<Sprite*>(n)->setTextureRect(r); }
    """)
  void aUseThatCannotBeTracedCountsForEveryNodeThatTheCodeNames(String file, String use)
      throws IOException {
    read("src/Names.lua", "return { 'rug' }");
    GameCode code = read("src/" + file, use);

    assertThat(lineFor(code, "rug", 0)).contains(1);
    assertThat(lineFor(code, "unnamed", 0)).isEmpty();
  }

  @Test
  void aWalkOfTheTreeReachesAllBelowItsStart() throws IOException {
    String grey =
        "void grey(Node* node) { node->setGLProgram(p); for (auto c : node->getChildren()) grey(c); }\n";
    read("Classes/Grey.cpp", grey);
    String scene = "void f() { auto root = CSLoader::createNode(\"A.csb\"); grey(%s); }";
    GameCode part = read("Classes/Hud.cpp", scene.formatted("root->getChildByName(\"shop\")"));
    GameCode whole = read("Classes/Hud.cpp", scene.formatted("root"));

    assertThat(
            part.usingTextureOf(
                new NodeIdentity("icon", 0, "", new NodeIdentity("shop", 0, "", null))))
        .isPresent();
    assertThat(lineFor(part, "icon", 0)).isEmpty();
    assertThat(lineFor(whole, "icon", 0)).isPresent();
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
              tolua.cast(self.root:getChildByName('bound'), 'cc.Sprite'):setTexture(texture)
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
  @Timeout(value = 20, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs mkfifo")
  void neitherAStrayScriptNorAPipeHidesTheCode() throws Exception {
    read("ui/export.js", "print(1)");
    read("Classes/Hud.cpp", "");
    assertThat(
            new ProcessBuilder("mkfifo", game.resolve("Classes/pipe").toString()).start().waitFor())
        .isZero();

    assertThat(read("Classes/Hud.cpp", "").places())
        .containsExactly(game.resolve("Classes"), game.resolve("ui/export.js"));
  }

  @Test
  void theImageOfAnAtlasIsNeededUnlessItIsNamedWithItsList() throws IOException {
    GameCode code =
        read(
            "src/Hud.lua",
            "display.loadSpriteFrames('a.plist', 'a.png')\ndisplay.newSprite('b.png')");

    assertThat(code.usingAtlasImage("a.png")).isEmpty();
    assertThat(code.usingAtlasImage("b.png")).contains(new CodeLine("src/Hud.lua", 2));
  }

  @Test
  void aChosenFolderMustHoldCode() {
    assertThatThrownBy(() -> GameCode.read(List.of(game), game))
        .hasMessageContaining("no C++, Lua or JavaScript");
  }

  @Test
  void aCopyWithinTheChosenFolderFindsTheCodeAgain() throws IOException {
    read("logic/Hud.cpp", "void f() { root->getChildByName(\"face\")->setTextureRect(r); }");
    Path copy = Files.createDirectories(game.resolve("optimised/cocosstudio"));
    GameCode chosen = GameCode.read(List.of(game), game.resolve("ui/cocosstudio"));
    Files.write(copy.resolve(RememberedCode.FILE), chosen.rememberedAt(copy, Map.of()));

    GameCode again = GameCode.read(List.of(), copy);

    assertThat(again.warning()).isEmpty();
    assertThat(lineFor(again, "face", 0)).contains(1);
  }

  @Test
  void aUsersHomeIsNoGamesFolder() throws IOException {
    read("alice/src/other/main.cpp", "void f() {}");
    Path home = game.resolve("alice");
    Path resources = home.resolve("art/cocosstudio");
    assertThat(GameCode.read(List.of(), resources).places()).containsExactly(home.resolve("src"));

    String usual = System.setProperty("user.home", home.toString());
    try {
      assertThat(GameCode.read(List.of(), resources, home.resolve("Desktop/res")).places())
          .isEmpty();
      GameCode chosen = GameCode.read(List.of(home.resolve("src")), resources);
      assertThat(chosen.rememberedAt(game.resolve("bob/cocosstudio"), Map.of()))
          .asString(UTF_8)
          .contains("src")
          .doesNotContain("alice");
    } finally {
      System.setProperty("user.home", usual);
    }
  }

  @Test
  void theEnginesOwnScriptsAreNotTheGames() throws IOException {
    read("script/jsb_cocos2d.js", "function crop(sprite) { sprite.setTextureRect(r) }");

    assertThat(lineFor(read("script/hud.js", "root.getChildByName('face').x = 1"), "face", 0))
        .isEmpty();
  }

  @Test
  void codeThatIsSavedAsUtf16IsRead() throws IOException {
    Files.writeString(
        Files.createDirectories(game.resolve("Classes")).resolve("Hud.cpp"),
        "\ufeff// 界面\r\nvoid f() { root->getChildByName(\"脸\")->setTextureRect(r); }",
        StandardCharsets.UTF_16LE);
    assertThat(lineFor(read("Classes/Main.cpp", ""), "脸", 0)).contains(2);
  }
}
