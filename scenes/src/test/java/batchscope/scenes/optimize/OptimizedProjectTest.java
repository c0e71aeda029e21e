package batchscope.scenes.optimize;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.renderer.material.BlendFactor;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.progress.Progress;
import batchscope.scenes.asset.Picture;
import batchscope.scenes.asset.atlas.AtlasFrame;
import batchscope.scenes.asset.image.ImageFiles;
import batchscope.scenes.asset.packing.SheetList;
import batchscope.scenes.asset.packing.SheetPlist;
import batchscope.scenes.file.output.FileSet;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.format.ccs.StudioProject;
import batchscope.scenes.optimize.sheet.SheetEditor;
import batchscope.scenes.project.ProjectChange;
import batchscope.scenes.project.Publisher;
import batchscope.scenes.project.code.RememberedCode;
import batchscope.scenes.saving.SceneFile;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.value.Rect;
import batchscope.scenes.value.Vec2;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What becomes of an optimised project as the work on its game goes on. */
class OptimizedProjectTest extends ProjectFixture {
  private static final String CROP =
      "void f() {\n root->getChildByName<Sprite*>(\"n%s\")->setTextureRect(r); }";

  private List<String> publish(Path copy) throws IOException {
    return Publisher.publish(copy.resolve("cocosstudio"), copy.resolve("res"), Progress.NONE)
        .warnings();
  }

  private static Picture pictureOf(Scene scene, int child) {
    return Picture.storedIn(scene.root().children().get(child));
  }

  private List<String> filesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .map(file -> folder.relativize(file).toString().toLowerCase(Locale.ROOT))
          .toList();
    }
  }

  @Test
  void aGameKeepsEveryFile() throws IOException {
    code("void f() {}");

    optimizeProject(source);

    assertThat(out.resolve("res/back.png")).hasSameBinaryContentAs(source.resolve("back.png"));
  }

  @Test
  void laterCodeGetsTheFileThatItLoads() throws IOException {
    optimizeProject(source);
    assertThat(out.resolve("res/back.png")).doesNotExist();
    code("void f() { Sprite::create(\"back.png\"); }");

    assertThat(publish(out)).isEmpty();

    assertThat(out.resolve("res/back.png")).exists();
    assertThat(published("Menu").record().drawCount()).isEqualTo(1);
  }

  @Test
  void laterCodeGetsTheWholeTextureAndItsBlendBack() throws IOException {
    ImageIO.write(
        new BufferedImage(24, 18, BufferedImage.TYPE_BYTE_GRAY),
        "jpg",
        source.resolve("grey.jpg").toFile());
    csd(
        "Shop.csd",
        "",
        sprite(10, "b.png"),
        node("Sprite", 70, file("FileData", "grey.jpg") + "<BlendFunc Src='770' Dst='771' />"));
    optimizeProject(source);
    assertThat(published("Shop").record().drawCount()).isEqualTo(1);
    code(CROP.formatted(70));

    assertThat(publish(out)).singleElement().asString().contains("Classes/Menu.cpp:2", "grey.jpg");

    Scene shop = published("Shop");
    assertThat(pictureOf(shop, 1)).isEqualTo(Picture.ofImage("grey.jpg"));
    assertThat(shop.record().drawMaterial(1).blend().source()).isEqualTo(BlendFactor.SRC_ALPHA);
    try (Optimizer again = search(out.resolve("cocosstudio"))) {
      assertThat(again.notes()).singleElement().asString().contains("Classes/Menu.cpp:2");
    }
  }

  @Test
  void aTimelineFindsNoFrameOfAnImageThatLaterCodeNeedsWhole() throws IOException {
    csd("Shop.csd", pictureKeys(70, "b.png", "c.png"), sprite(70, "b.png"), sprite(40, "a.png"));
    optimizeProject(source);
    code(CROP.formatted(70));

    publish(out);

    assertThat(out.resolve("res/Sheet.plist"))
        .content()
        .contains(">a.png<")
        .doesNotContain(">b.png<", ">c.png<");
  }

  /**
   * Gives the shop a frame of old.plist, whose files go by {@code stem} wherever they are named.
   */
  private void showAtlas(String stem) throws IOException {
    noise("old.png", 64, 64);
    AtlasFrame frame =
        new AtlasFrame(
            stem + ".png",
            new Rect(9, 9, 9, 7),
            AtlasFrame.Rotation.NONE,
            Vec2.ZERO,
            new Vec2(9, 7),
            null,
            null);
    Files.write(
        source.resolve("old.plist"), SheetPlist.write(Map.of("on", frame), stem + ".png", 64, 64));
    csd(
        "Shop.csd",
        "",
        node(
            "Sprite",
            70,
            "<FileData Type='PlistSubImage' Path='on' Plist='%s.plist' />".formatted(stem)),
        sprite(90, "b.png"));
  }

  @Test
  void anAtlasOnASheetKeepsTheLetterCaseThatTheGameAsksFor() throws IOException {
    showAtlas("Old");

    optimizeProject(source);

    assertThat(
            Publisher.publish(out.resolve("cocosstudio"), out.resolve("res"), Progress.NONE)
                .assets())
        .contains("Old.plist", "Old.png")
        .doesNotContain("old.plist", "old.png");
    assertThat(out.resolve("res/Sheet.plist")).content().contains(">Old.png<");
    assertThat(published("Shop").record().drawCount()).isEqualTo(1);
  }

  @Test
  void laterCodeGetsAnAtlasAsItWas() throws IOException {
    showAtlas("old");
    optimizeProject(source);
    assertThat(published("Shop").record().drawCount()).isEqualTo(1);
    code(CROP.formatted(70));

    publish(out);
    Publisher.publish(out.resolve("cocosstudio/Menu.csd"), out.resolve("res"), Progress.NONE);

    assertThat(List.of("old.png", "old.plist"))
        .allSatisfy(
            name ->
                assertThat(out.resolve("res/" + name))
                    .hasSameBinaryContentAs(source.resolve(name)));
    assertThat(published("Menu").record().drawCount()).isEqualTo(1);
  }

  @Test
  void aSheetOfStudiosIsPublishedAsItIsWhateverTheCodeDoes() throws IOException {
    SheetList list = new SheetList(List.of(SheetList.Entry.plain("c.png")), 2048);
    new SheetEditor(StudioProject.open(source)).change(null, "Ui", list).apply(Progress.NONE);
    code(CROP.formatted(5));

    assertThat(Publisher.publish(source, out.resolve("res"), Progress.NONE).warnings()).isEmpty();

    assertThat(pictureOf(published("Item"), 0).frame()).isEqualTo("c.png");
  }

  @Test
  void aCopyInTheGamesFolderFindsTheCodeHoweverDeepItLies() throws IOException {
    code("void f() {}");
    out = temporary.resolve("a/b/c/d/out");
    optimizeProject(source);
    code(CROP.formatted(5));

    assertThat(publish(out)).singleElement().asString().contains("Menu.cpp:2");
  }

  @Test
  void aCopyFarAwayNamesNoFolderAndStillLeavesAloneWhatTheCodeNeeded(@TempDir Path elsewhere)
      throws IOException {
    code(CROP.formatted(5));
    Path game = Files.createDirectories(elsewhere.resolve("alice/game"));
    Files.move(temporary.resolve("Classes"), game.resolve("Classes"));
    source = Files.move(source, game.resolve("cocosstudio"));
    optimizeProject(source);
    Path copy = out.resolve("cocosstudio");
    out = temporary.resolve("second");

    try (Optimizer again = search(copy)) {
      again.writeCopy(out);
      assertThat(again.notes())
          .singleElement()
          .asString()
          .contains("(Classes) is not found", "--code");
    }

    assertThat(copy.resolve(RememberedCode.FILE)).content().doesNotContain("alice", "game/");
    assertThat(out.resolve(SHEET)).content().doesNotContain("c.png");
    assertThat(out.resolve("cocosstudio/" + RememberedCode.FILE))
        .hasSameTextualContentAs(copy.resolve(RememberedCode.FILE));
  }

  @Test
  void publishingAndOptimisingTakeTurnsInOneCopyWithoutBackups() throws IOException {
    optimizeProject(source);
    byte[] art = Files.readAllBytes(source.resolve("b.png"));
    Files.write(out.resolve("cocosstudio/b.png"), ImageFiles.png(Pixels.filled(20, 9, 0x00ff00ff)));

    assertThat(publish(out)).isEmpty();
    assertThat(out.resolve("res/" + FileSet.BACKUPS)).doesNotExist();

    Files.write(out.resolve("cocosstudio/b.png"), art);
    optimizeProject(source);
    assertThat(out.resolve("res/b.png")).hasBinaryContent(art);
  }

  @Test
  void aFileThatScenesSpellInAnotherCaseIsWrittenOnce() throws IOException {
    csd("Shop.csd", "", sprite(10, "B.png"), sprite(40, "A.png"));
    optimizeProject(source);
    assertThat(filesIn(out)).doesNotHaveDuplicates();
    assertThat(out.resolve("res/B.png")).exists();
    assertThat(out.resolve("res/Sheet.plist")).content().doesNotContain(">b.png<", ">A.png<");

    Path game = temporary.resolve("game");
    Publisher.publish(source, game, Progress.NONE);
    Files.move(game.resolve("B.png"), game.resolve("b.png"));
    out = temporary.resolve("second");
    optimizeProject(game);
    assertThat(filesIn(out)).doesNotHaveDuplicates();
  }

  @Test
  void aFrameOfASheetIsPackedAnewThoughAnEarlierPackingLiesBesideItsList() throws IOException {
    SheetList list = new SheetList(List.of(SheetList.Entry.plain("c.png")), 2048);
    new SheetEditor(StudioProject.open(source)).change(null, "Ui", list).apply(Progress.NONE);
    Publisher.publish(source.resolve("Item.csd"), source, Progress.NONE);
    Path shop =
        csd(
            "Shop.csd",
            "",
            node("Sprite", 70, "<FileData Type='PlistSubImage' Path='c.png' Plist='Ui.plist' />"));
    Files.write(source.resolve("c.png"), ImageFiles.png(Pixels.filled(20, 9, 0x00ff00ff)));

    Publisher.publish(shop, out.resolve("res"), Progress.NONE);

    Scene repainted = SceneFormat.open(csd("Loose.csd", "", sprite(70, "c.png")));
    assertThat(List.of(published("Shop"), SceneFormat.open(shop)))
        .allSatisfy(
            scene ->
                assertThat(levelsBetween(repainted, scene, scene.naturalView(null))).isLessThan(3));
  }

  @Test
  void aSceneSavedAsCsbHeedsTheCodeToo() throws IOException {
    optimizeProject(source);
    code(CROP.formatted(5));
    SceneFile item = SceneFile.open(out.resolve("cocosstudio/Item.csd"));

    item.save(item.draft(out.resolve("res/Item.csb")));

    assertThat(pictureOf(published("Item"), 0)).isEqualTo(Picture.ofImage("c.png"));
  }

  @Test
  void takingAChangeBackRemovesTheFoldersThatItMadeUnlessTheyHoldMore() throws IOException {
    Files.createDirectories(source.resolve("empty"));
    byte[] bytes = {1};
    ProjectChange change =
        ProjectChange.of(
            source,
            Map.of("fonts/baked/a.fnt", bytes, "empty/b.fnt", bytes, "used/c.fnt", bytes),
            Set.of());
    change.apply(Progress.NONE);
    Path mine = Files.writeString(source.resolve("used/mine.txt"), "mine");

    change.reversed().apply(Progress.NONE);

    assertThat(source.resolve("fonts")).doesNotExist();
    assertThat(source.resolve("empty")).isEmptyDirectory();
    assertThat(mine).exists();
    change.apply(Progress.NONE);
    assertThat(source.resolve("fonts/baked/a.fnt")).exists();
  }
}
