package batchscope.scenes.optimize;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import batchscope.renderer.material.Pixels;
import batchscope.renderer.progress.Progress;
import batchscope.scenes.asset.Picture;
import batchscope.scenes.asset.atlas.AtlasFrame;
import batchscope.scenes.asset.font.BitmapFontReader;
import batchscope.scenes.asset.image.ImageFiles;
import batchscope.scenes.asset.packing.SheetList;
import batchscope.scenes.asset.packing.SheetPlist;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.format.ccs.StudioProject;
import batchscope.scenes.node.Label;
import batchscope.scenes.node.widget.Text;
import batchscope.scenes.node.widget.TextBMFont;
import batchscope.scenes.optimize.change.ChangeKind;
import batchscope.scenes.optimize.code.CodeRisk;
import batchscope.scenes.optimize.sheet.SheetEditor;
import batchscope.scenes.project.ProjectChange;
import batchscope.scenes.project.Publisher;
import batchscope.scenes.project.code.CodeLine;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.value.Rect;
import batchscope.scenes.value.Vec2;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** Optimises whole projects, and judges what is published. */
class ProjectOptimizingTest extends ProjectFixture {
  @Test
  void scenesShareOneSheetAndKeepTheirNames() throws IOException {
    try (Optimizer optimizer = search(source)) {
      optimizer.writeCopy(out);

      assertThat(optimizer.scenes()).extracting(SceneSaving::after).containsExactly(1, 1, 1);
      assertThat(optimizer.bytesAfter()).isLessThan(optimizer.bytesBefore() * 11 / 10);
      assertThat(optimizer.framesOnly()).containsExactly("back.png");
    }
    try (Stream<Path> files = Files.list(out.resolve("res"))) {
      assertThat(
              files
                  .map(file -> file.getFileName().toString())
                  .filter(name -> !name.startsWith(".")))
          .containsExactlyInAnyOrder(
              "Item.csb",
              "Menu.csb",
              "Shop.csb",
              "Sheet.plist",
              "Sheet.png",
              "a.png",
              "b.png",
              "c.png");
    }
    assertThat(published("Menu").record().drawCount()).isEqualTo(1);
  }

  @Test
  void repaintedArtIsPublished() throws IOException {
    optimizeProject(listing("Item.csd", "Menu.csd", "Shop.csd"));
    for (Path root : List.of(source, out.resolve("cocosstudio"))) {
      Files.write(root.resolve("b.png"), ImageFiles.png(Pixels.filled(20, 9, 0x00ff00ff)));
    }

    Publisher.publish(out.resolve("Game.ccs"), out.resolve("res"), Progress.NONE);

    Scene shop = published("Shop");
    assertThat(out.resolve("Game.ccs")).content().contains("<PlistInfo Name=\"Sheet.csi\"");
    assertThat(shop.record().drawCount()).isEqualTo(1);
    assertThat(
            levelsBetween(
                SceneFormat.open(source.resolve("Shop.csd")), shop, shop.naturalView(null)))
        .isLessThan(3);
  }

  @Test
  void everyListedImageStaysAFileWhileTheCodeIsUnknown() throws IOException {
    optimizeProject(listing("Item.csd", "Menu.csd", "Shop.csd"));

    assertThat(out.resolve("res/back.png")).hasSameBinaryContentAs(source.resolve("back.png"));
  }

  @Test
  void theCodeKeepsItsFilesAndItsTextures() throws IOException {
    code(
        """
        void Menu::show(Node* root, int level) {
          addChild(Sprite::create(StringUtils::format("ba%s.png", suffix)));
          auto icon = root->getChildByName<Sprite*>("n5");
          icon->setTextureRect(Rect(0, 0, 4, 4));
        }""");

    try (Optimizer optimizer = search(source)) {
      optimizer.writeCopy(out);

      assertThat(optimizer.risks())
          .containsExactly(
              new CodeRisk(ChangeKind.ATLAS, "c.png", new CodeLine("Classes/Menu.cpp", 4)));
    }
    assertThat(out.resolve(SHEET)).content().contains("back.png").doesNotContain("c.png");
    assertThat(out.resolve("res/back.png")).exists();
  }

  @Test
  void aTimelinesPicturesStayFilesForWhenTheirFramesAreFreed() throws IOException {
    csd("Shop.csd", pictureKeys(10, "b.png", "back.png"), sprite(10, "b.png"), sprite(40, "a.png"));

    optimizeProject(source);

    assertThat(out.resolve("cocosstudio/Shop.csd")).content().doesNotContain("Normal");
    assertThat(out.resolve("res/back.png")).exists();
  }

  @Test
  void anAtlasAndAFontJoinUnderTheirOwnNamesWithAllTheirFrames() throws IOException {
    Files.createDirectories(source.resolve("ui"));
    Files.createDirectories(source.resolve("text"));
    noise("ui/old.png", 64, 64);
    noise("text/font.png", 32, 32);
    Function<Integer, AtlasFrame> frame =
        at ->
            new AtlasFrame(
                "old.png",
                new Rect(at, at, 9, 7),
                AtlasFrame.Rotation.NONE,
                Vec2.ZERO,
                new Vec2(9, 7),
                null,
                null);
    Files.write(
        source.resolve("ui/old.plist"),
        SheetPlist.write(Map.of("on", frame.apply(3), "off", frame.apply(40)), "old.png", 64, 64));
    write(
        "text/font.fnt",
        "info size=8\ncommon lineHeight=9\npage id=0 file='font.png'\nchar id=65 x=4 y=3 width=6 height=8 xoffset=0 yoffset=1 xadvance=7\n");
    String shown = "<FileData Type='PlistSubImage' Path='%s' Plist='ui/old.plist' />";
    String text =
        node("TextBMFont", 60, file("LabelBMFontFile_CNB", "text/font.fnt"))
            .replace("Name=", "LabelText='AA' Name=");
    csd("Shop.csd", "", node("Sprite", 10, shown.formatted("on")), text, sprite(90, "b.png"));

    optimizeProject(source);

    Scene shop = published("Shop");
    Scene original = SceneFormat.open(source.resolve("Shop.csd"));
    assertThat(shop.record().drawCount()).isEqualTo(1);
    // The engine would load a path that goes up a folder as a second texture.
    assertThat(out.resolve("res/Sheet-text-font.fnt")).content().contains("file=\"ui/old.png\"");
    assertThat(out.resolve("res/text/font.fnt")).exists();
    Stream.of(shop, original)
        .forEach(scene -> scene.root().children().get(0).set(Picture.FRAME, "off"));
    assertThat(levelsBetween(original, shop, shop.naturalView(null))).isLessThan(3);
  }

  @Test
  void anImageThatWouldGrowTheMemoryByOverATenthStaysLoose() throws IOException {
    BufferedImage opaque = new BufferedImage(600, 600, BufferedImage.TYPE_INT_RGB);
    ImageIO.write(opaque, "png", source.resolve("back.png").toFile());
    Stream.of("Menu.csd", "Shop.csd").forEach(name -> source.resolve(name).toFile().delete());
    csd(
        "Menu.csd",
        "",
        node("ImageView", 10, file("FileData", "back.png")),
        sprite(40, "a.png"),
        sprite(70, "b.png"));

    try (Optimizer optimizer = search(source)) {
      assertThat(optimizer.remainingBreaks("Menu.csd"))
          .singleElement()
          .asString()
          .contains("back.png would take too much");
    }
  }

  @Test
  void aWrongBlendIsOfferedAndCorrectedOnlyOnRequest() throws IOException {
    csd(
        "Shop.csd",
        "",
        sprite(10, "b.png"),
        node("Sprite", 40, file("FileData", "b.png") + "<BlendFunc Src='770' Dst='771' />"));

    try (Optimizer optimizer = search(source)) {
      assertThat(optimizer.offers())
          .extracting(ChangeSummary::kind, ChangeSummary::saved)
          .containsExactly(Assertions.tuple(ChangeKind.WRONG_BLENDS, 1));
      assertThat(optimizer.after("Shop.csd").draws()).isEqualTo(2);
      assertThat(optimizer.drawsOnRequest()).containsEntry("Shop.csd", 1);
      assertThat(optimizer.with(List.of(ChangeKind.WRONG_BLENDS)).after("Shop.csd").draws())
          .isEqualTo(1);
    }
  }

  @Test
  void textIsBakedOntoTheSheetUnlessTheCodeWritesIt() throws IOException {
    Function<Integer, String> text =
        tag -> node("Text", tag, "").replace("Name=", "LabelText='金 7' FontSize='20' Name=");
    csd("Shop.csd", "", sprite(10, "b.png"), text.apply(30), sprite(60, "a.png"), text.apply(90));
    code("void f() { root->getChildByName<ui::Text*>(\"n90\")->setString(score); }");

    optimizeProject(source, ChangeKind.TEXT);

    Scene shop = published("Shop");
    Node baked = shop.root().children().get(1);
    assertThat(shop.record().drawCount()).isEqualTo(2);
    assertThat(List.of(baked.type(), shop.root().children().get(3).type()))
        .containsExactly(TextBMFont.TYPE, Text.TYPE);
    assertThat(BitmapFontReader.read(out.resolve("res").resolve(baked.get(Label.FONT))).glyphs())
        .containsKeys((int) '金', (int) '0', (int) '9');
  }

  @Test
  void aSizedEmptySpriteKeepsItsChildrenInPlace() throws IOException {
    String box =
        "<AnchorPoint ScaleX='0.5' ScaleY='0.5' /><Children>" + sprite(41, "b.png") + "</Children>";
    Path shop = csd("Shop.csd", "", sprite(10, "b.png"), node("Sprite", 40, box));

    assertThat(optimize(shop).after()).isEqualTo(3);
    assertThat(optimize(shop, also(ChangeKind.EMPTY_SPRITES)).after()).isEqualTo(1);
  }

  @Test
  void aChangeInPlaceIsUndoneByteForByteUnlessAFileHasChangedSince() throws IOException {
    Path project = listing("Item.csd", "Menu.csd", "Shop.csd");
    String before = Files.readString(project) + Files.readString(source.resolve("Item.csd"));
    ProjectChange change;
    try (Optimizer optimizer = search(project)) {
      change = optimizer.patch().files();
    }

    change.apply(Progress.NONE);
    assertThat(SceneFormat.open(source.resolve("Menu.csd")).record().drawCount()).isEqualTo(1);
    change.reversed().apply(Progress.NONE);
    assertThat(Files.readString(project) + Files.readString(source.resolve("Item.csd")))
        .isEqualTo(before);
    assertThat(temporary.resolve(SHEET)).doesNotExist();

    csd("Shop.csd", "", sprite(10, "a.png"));
    assertThatThrownBy(() -> change.apply(Progress.NONE))
        .hasMessageContaining("has been changed since");
    assertThat(temporary.resolve(SHEET)).doesNotExist();
  }

  @Test
  void aSecondSceneTakesSharedArtFromTheFirstOnesSheet() throws IOException {
    for (String name : List.of("Menu.csd", "Shop.csd")) {
      Scene scene = SceneFormat.open(source.resolve(name));
      try (Optimizer optimizer =
          Optimizer.search(
              OptimizerInput.of(scene, source.resolve(name), scene.naturalView(null)),
              also(),
              backend,
              Progress.NONE)) {
        optimizer.patch().files().apply(Progress.NONE);
        assertThat(optimizer.drawsAfter()).isEqualTo(1);
      }
    }

    assertThat(source.resolve("Menu-sheet.csi")).content().contains("back.png", "b.png");
    assertThat(source.resolve("Shop-sheet.csi")).doesNotExist();
  }

  @Test
  void aSheetIsCreatedRenamedAndDeletedWithTheMarksOfEveryScene() throws IOException {
    Path project = listing("Item.csd", "Menu.csd", "Shop.csd");
    SheetList list =
        new SheetList(Stream.of("back.png", "b.png").map(SheetList.Entry::plain).toList(), 2048);

    new SheetEditor(StudioProject.open(project)).change(null, "Ui", list).apply(Progress.NONE);
    new SheetEditor(StudioProject.open(project)).change("Ui", "Hud", list).apply(Progress.NONE);

    assertThat(SceneFormat.open(source.resolve("Shop.csd")).record().drawCount()).isEqualTo(1);
    assertThat(source.resolve("Menu.csd")).content().contains("Hud.plist");
    assertThat(project).content().contains("Hud.csi").doesNotContain("Ui.csi");
    SheetEditor editor = new SheetEditor(StudioProject.open(project));
    assertThatThrownBy(() -> editor.change(null, "Other", list))
        .hasMessageContaining("on Hud.csi already");
    assertThatThrownBy(() -> editor.change("Hud", "back", list))
        .hasMessageContaining("has this name");
    assertThatThrownBy(() -> editor.change("Hud", "../up", list))
        .hasMessageContaining("cannot be the name");

    editor.change("Hud", "Hud", SheetList.EMPTY).apply(Progress.NONE);
    assertThat(source.resolve("Hud.csi")).doesNotExist();
    assertThat(source.resolve("Menu.csd")).content().doesNotContain("Marked");
  }
}
