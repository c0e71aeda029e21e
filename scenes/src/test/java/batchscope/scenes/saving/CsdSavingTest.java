package batchscope.scenes.saving;

import static batchscope.scenes.saving.MenuProject.MENU;
import static batchscope.scenes.saving.MenuProject.named;
import static batchscope.scenes.saving.MenuProject.save;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import batchscope.renderer.problem.Problem;
import batchscope.renderer.progress.Progress;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.edit.Edit;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.node.DrawNode;
import batchscope.scenes.node.Label;
import batchscope.scenes.node.Sprite;
import batchscope.scenes.node.widget.Button;
import batchscope.scenes.project.Publisher;
import batchscope.scenes.property.Struct;
import batchscope.scenes.sample.Sample;
import batchscope.scenes.testing.Links;
import batchscope.scenes.tree.LayoutRule;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.View;
import batchscope.scenes.tree.timeline.Channel;
import batchscope.scenes.tree.timeline.Keyframe;
import batchscope.scenes.tree.timeline.Timeline;
import batchscope.scenes.tree.timeline.Track;
import batchscope.scenes.value.Vec2;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CsdSavingTest {
  @TempDir Path folder;
  private Path path;
  private SceneFile menu;

  @BeforeEach
  void open() throws IOException {
    path = MenuProject.writeIn(folder);
    menu = SceneFile.open(path);
  }

  @Test
  void aDeletedNodeTakesItsTimelinesAndUndoBringsThemBack() throws IOException {
    Edit undo = Edit.remove(named(menu, "hero")).apply();
    assertThat(save(menu)).doesNotContain("-7", "Physics").contains("<!-- <b>keep</b> -->");
    undo.apply();
    assertThat(save(menu)).isEqualTo(MENU);
  }

  @Test
  void aReparentedNodeIsIndentedAfreshAndKeepsAllItHad() throws IOException {
    Edit.move(named(menu, "hero"), named(menu, "group"), 0).apply();
    assertThat(save(menu))
        .contains(
            "\n\t\t\t\t\t\t<Children>\n",
            "\n\t\t\t\t\t\t</Children>\n\t\t\t\t\t</AbstractNodeData>")
        .contains(
            "\n\t\t\t\t\t\t\t<AbstractNodeData Name='hero' ActionTag=\"-7\"",
            "Wobble",
            "<Note>heavy</Note>");
  }

  @Test
  void reorderingMovesLinesWithoutChangingThem() throws IOException {
    Edit.move(named(menu, "play"), menu.scene().root(), 0).apply();
    String text = save(menu);
    assertThat(text).containsSubsequence("onPlay", "'hero'");
    assertThat(LineDiff.of(text)).containsExactlyInAnyOrderElementsOf(LineDiff.of(MENU));
  }

  @Test
  void aCopyKeepsUnknownMarkupAndCallbacksUnderATagOfItsOwn() throws IOException {
    menu.scene().root().add(MenuProject.copyOf(named(menu, "hero")));
    menu.scene().root().add(MenuProject.copyOf(named(menu, "play")));
    LineDiff lines = LineDiff.between(MENU, save(menu));
    assertThat(lines.removed()).isEmpty();
    assertThat(String.join("", lines.added()))
        .contains(
            "Secret=\"a &gt; b\"", "<Physics Mass=\"3\">", "<PrePosition", "ActionTag=", "onPlay")
        .doesNotContain("\"-7\"", "ActionTag=\"9\"");
  }

  @Test
  void anEditWinsOverAnotherSpellingOfItsValue() throws IOException {
    named(menu, "hero").set(Node.OPACITY, 10);
    named(menu, "play").set(Label.OUTLINE_SIZE, 1);
    assertThat(save(menu)).contains("Secret=", "Physics", "onPlay");
    SceneFile again = SceneFile.open(path);
    assertThat(named(again, "hero").get(Node.OPACITY)).isEqualTo(10);
    assertThat(named(again, "play").get(Label.OUTLINE_SIZE)).isEqualTo(1);
  }

  @Test
  void anEditedKeyFrameChangesOnlyItsLine() throws IOException {
    Track<?> moved =
        new Track<>(
            named(menu, "hero").id(), Channel.POSITION, List.of(new Keyframe<>(0, new Vec2(5, 2))));
    menu.scene().set(Scene.TIMELINE, new Timeline(10, 1, List.of(), List.of(moved)));
    assertThat(save(menu)).isEqualTo(MENU.replace("X=\"1\"", "X=\"5.0000\""));
  }

  @Test
  void theScenesSizeIsTheRoots() throws IOException {
    menu.scene().set(Scene.SIZE, new Vec2(320, 120));
    assertThat(save(menu)).contains("<Size X=\"320.0000\" Y=\"120\" />");
  }

  @ParameterizedTest
  @ValueSource(strings = {"utf-8", "GBK", "ISO-8859-1", "UTF-16"})
  void textStaysTextInTheFilesEncoding(String encoding) throws IOException {
    byte[] bytes = MENU.replace("utf-8", encoding).replace("keep", "é").getBytes(encoding);
    SceneFile file = SceneFile.open(Files.write(path, bytes));
    String text = "\"/><x a='&amp;'>]]> %s $1\r\n\t开始 é 🙂";
    Edit undo = Edit.set(named(file, "play"), Label.TEXT, text).apply();
    file.save(file.draft(path));
    assertThat(named(SceneFile.open(path), "play").get(Label.TEXT)).isEqualTo(text);
    undo.apply();
    file.save(file.draft(path));
    assertThat(path).hasBinaryContent(bytes);
  }

  @Test
  void whatACsdCannotHoldIsKnownBeforehandAndListed() throws IOException {
    assertThat(Capabilities.whyNot(SceneFormat.CSD, Sprite.TYPE, Node.GLOBAL_Z))
        .get()
        .asString()
        .contains("globalZ");
    assertThat(Capabilities.whyNot(SceneFormat.CSB, DrawNode.TYPE)).isPresent();
    assertThat(Capabilities.whyNot(SceneFormat.CSD, menu.scene(), Scene.PROGRAMS)).isPresent();
    assertThat(Capabilities.whyNot(SceneFormat.CSD, Button.TYPE, Node.SIZE)).isEmpty();
    assertThat(Capabilities.whyNot(SceneFormat.SCENE_JSON, Sprite.TYPE, Node.GLOBAL_Z)).isEmpty();

    named(menu, "hero").set(Node.GLOBAL_Z, 1f);
    named(menu, "play").set(Label.TEXT, "bell \u0007");
    assertThat(menu.draft(path).losses()).containsExactly("globalZ: hero", "text: play");
  }

  @Test
  void otherFormatsListWhatOnlyTheCsdHas() throws IOException {
    assertThat(menu.draft(folder.resolve("a.scene.json")).losses())
        .contains("XML comments", "timelines of the property \"Wobble\"", "the Mood of key frames")
        .noneMatch(loss -> loss.contains("Physics"));
    assertThat(menu.draft(folder.resolve("a.csb")).losses())
        .contains("Studio's Physics: hero", "Studio's Secret: hero");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "else/a.scene.json",
        "cocosstudio/ui/a.scene.json",
        "else/a.csd",
        "a.csd",
        "else/a.csb"
      })
  void everyAssetIsFoundFromANewPlace(String name) throws IOException {
    Files.writeString(path, MENU.replaceAll(".*Wobble.*", ""));
    SceneFile file = SceneFile.open(path);
    Path target = folder.resolve(name);
    file.save(file.draft(target));
    Scene saved = SceneFormat.open(target);
    assertThat(saved.problems()).noneMatch(problem -> problem.code().equals(Problem.MISSING_FILE));
    assertThat(saved.record(new View(160, 120)).commandCount())
        .isEqualTo(file.scene().record().commandCount());
    assertThat(new String(Files.readAllBytes(target), UTF_8))
        .doesNotContain(folder.toString(), "../Default");
  }

  @Test
  void aDifferentAssetBesideANewCsdIsNeverReplaced() throws IOException {
    Path theirs = Files.writeString(folder.resolve("a.png"), "theirs");
    Draft draft = menu.draft(folder.resolve("a.csd"));
    assertThat(draft.losses()).singleElement().asString().contains("a.png", "not replaced");
    menu.save(draft);
    assertThat(theirs).hasContent("theirs");
  }

  @Test
  void anAssetFromOutsideIsCopiedInSoThatTheSceneCanBePublished() throws IOException {
    Path resources = folder.resolve("cocosstudio");
    Path desktop = Files.createDirectories(folder.resolve("桌面"));
    Path logo = Files.copy(resources.resolve("b.png"), desktop.resolve("logo.png"));
    Path theirs = Files.createDirectories(resources.resolve("imported")).resolve("logo.png");
    Files.writeString(theirs, "theirs");
    Files.writeString(path, MENU.replaceAll(".*Wobble.*", ""));
    SceneFile file = SceneFile.open(path);
    Node hero = named(file, "hero");
    hero.set(Sprite.IMAGE, "../桌面/logo.png");

    assertThat(file.draft(path).showsAsSaved()).isFalse();
    assertThat(save(file)).contains("Path=\"imported-2/logo.png\"").doesNotContain("../");
    assertThat(resources.resolve("imported-2/logo.png")).hasSameBinaryContentAs(logo);
    assertThat(theirs).hasContent("theirs");
    Path game = folder.resolve("game");
    Publisher.publish(path, game, Progress.NONE);
    assertThat(game.resolve("imported-2/logo.png")).hasSameBinaryContentAs(logo);
  }

  @Test
  void aNewSceneSavedWithinItsProjectNeedNotBeOpenedAfresh() throws IOException {
    SceneFile empty = SceneFile.empty(new Assets(folder.resolve("cocosstudio")));
    assertThat(empty.draft(path.resolveSibling("new.scene.json")).showsAsSaved()).isTrue();
  }

  @Test
  void aPathThatLedOutsideBeforeIsLeftAlone() throws IOException {
    Files.copy(folder.resolve("cocosstudio/a.png"), folder.resolve("a.png"));
    String text = MENU.replace("a.png", "../a.png");
    assertThat(save(SceneFile.open(Files.writeString(path, text)))).isEqualTo(text);
  }

  @ParameterizedTest
  @ValueSource(strings = {"art\\a.png", "ART/A.png", "Art\\A.PNG"})
  void aCsbLosesNothingByHowAPathIsSpelt(String spelling) throws IOException {
    Path art = Files.createDirectories(folder.resolve("cocosstudio/art"));
    Files.copy(art.resolveSibling("a.png"), art.resolve("a.png"));
    Path csb = folder.resolve("game/menu.csb");
    String text = MENU.replaceAll(".*Wobble.*", "");
    List<String> clean = SceneFile.open(Files.writeString(path, text)).draft(csb).losses();
    SceneFile file = SceneFile.open(Files.writeString(path, text.replace("a.png", spelling)));
    assertThat(file.draft(csb).losses()).isEqualTo(clean);
  }

  @Test
  void aCsbKeepsAPercentSize() throws IOException {
    Node play = named(menu, "play");
    Struct rule = play.get(Node.LAYOUT).with(LayoutRule.HORIZONTAL.percentSize(), true);
    play.set(Node.LAYOUT, rule);
    Edit.remove(named(menu, "hero")).apply();
    Path csb = path.resolveSibling("menu.csb");
    menu.save(menu.draft(csb));
    assertThat(named(SceneFile.open(csb), "play").get(Node.LAYOUT)).isEqualTo(rule);
  }

  @Test
  void aCsbSaysWhichAssetsItWillReplace() throws IOException {
    Files.writeString(path, MENU.replaceAll(".*Wobble.*", ""));
    Path theirs = Files.writeString(folder.resolve("a.png"), "theirs");
    assertThat(SceneFile.open(path).draft(folder.resolve("a.csb")).losses())
        .anyMatch(loss -> loss.startsWith("the present " + theirs));
  }

  @Test
  void pathsLeadOutOfALinkedFolder() throws IOException {
    Path deep = Files.createDirectories(folder.resolve("far/away"));
    Path target = Links.createOrSkip(folder.resolve("link"), deep).resolve("a.scene.json");
    Edit.remove(named(menu, "nested")).apply();
    menu.save(menu.draft(target));
    assertThat(SceneFormat.open(target).problems())
        .noneMatch(problem -> problem.code().equals(Problem.MISSING_FILE));
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.scene.json", "a.csd"})
  void aSampleTakesItsAssetsAlong(String name) throws IOException {
    SceneFile sample = SceneFile.of(Sample.DEFAULT.open());
    Path target = folder.resolve("mine").resolve(name);
    sample.save(sample.draft(target));
    assertThat(target).content().doesNotContain("..");
    assertThat(SceneFormat.open(target).problems())
        .noneMatch(problem -> problem.code().equals(Problem.MISSING_FILE));
  }

  @Test
  void aSnapshotSavesAsTheSceneWouldHave() throws IOException {
    named(menu, "hero").set(Node.NAME, "英雄");
    Path autosave = folder.resolve("autosave");
    AutosaveSnapshot.of(menu, "menu").write(autosave);
    SceneFile restored = AutosaveSnapshot.read(autosave).restore(autosave);
    assertThat(restored.isChangedOutside()).isFalse();
    assertThat(save(restored)).isEqualTo(MENU.replace("'hero'", "\"英雄\""));
    assertThat(menu.isChangedOutside()).isTrue();
  }

  @Test
  void aSceneIsNotSavedUnderTheNameOfOneThatItNests() {
    for (String name : List.of("cocosstudio/ui/part.csd", "other/cocosstudio/UI/Part.csd")) {
      assertThatThrownBy(() -> menu.draft(folder.resolve(name)))
          .hasMessageFindingMatch("part.csd includes part.csd|nested inside itself");
    }
  }

  @Test
  void aJsonFileThatIsNoSceneIsNotReplaced() throws IOException {
    Path other = Files.writeString(folder.resolve("package.json"), "{}");
    Path link = Links.createOrSkip(folder.resolve("link.csd"), other);

    assertThatThrownBy(() -> menu.draft(other)).hasMessageContaining("not a scene");
    assertThatThrownBy(() -> menu.draft(link)).hasMessageContaining("another kind");
  }
}
