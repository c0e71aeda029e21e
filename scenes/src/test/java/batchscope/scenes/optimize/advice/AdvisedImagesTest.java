package batchscope.scenes.optimize.advice;

import static batchscope.scenes.optimize.advice.MadeNode.drawing;
import static batchscope.scenes.optimize.advice.MadeNode.layer;
import static batchscope.scenes.optimize.advice.MadeNode.sprite;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import batchscope.renderer.frame.Frame;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.Program;
import batchscope.renderer.material.Programs;
import batchscope.renderer.material.Shader;
import batchscope.renderer.material.Texture;
import batchscope.renderer.measure.PictureDiff;
import batchscope.renderer.progress.Progress;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.image.ImageFiles;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.format.json.SceneJson;
import batchscope.scenes.optimize.proof.Proof;
import batchscope.scenes.tree.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The sheets and the smaller images that advice writes. */
class AdvisedImagesTest extends AdvisorFixture {
  @TempDir private Path folder;

  /** Each overlaps the one before, so that no order helps. */
  private static MadeNode inTurn(Texture... textures) {
    MadeNode game = scene();
    for (int place = 0; place < 2 * textures.length; place++) {
      game.children.add(sprite("sprite" + place, textures[place % textures.length], 4 * place, 0));
    }
    return game;
  }

  @Test
  void theWrittenSheetShowsTheSamePictureInOneDrawUnderTheFilesOwnNames() throws IOException {
    Texture photo =
        Texture.ofFile("фон/photo.jpg", RED.pixels().opaque(), false).withBitsPerPixel(24);
    MadeNode game = inTurn(RED, BLUE, photo);

    AdviceReport report = advise(game.capture());
    List<AssetPath> written = report.write(folder, List.of(), Progress.NONE);

    assertThat(savings(report)).containsExactly("atlas 5");
    assertThat(written)
        .map(AssetPath::text)
        .containsExactly("advice.txt", "advised-sheet-1.plist", "advised-sheet-1.png");
    assertThat(folder.resolve("advice.txt"))
        .content(UTF_8)
        .contains("Sprite::createWithSpriteFrameName(\"фон/photo.jpg\")");
    String sprites =
        game.children.stream()
            .map(
                node ->
                    "{'type':'Sprite','atlas':'advised-sheet-1.plist','frame':'%s','anchor':[0,0],'position':[%s,0]}"
                        .formatted(node.material.texture().key(), node.x))
            .collect(Collectors.joining(","));
    String json = "{'format':1,'size':[96,64],'root':{'type':'Node','children':[" + sprites + "]}}";
    Scene changed =
        SceneJson.parse(
            folder.resolve("a.scene.json"),
            json.replace('\'', '"').getBytes(UTF_8),
            new Assets(folder));
    assertThat(changed.record().drawCount()).isEqualTo(1);
    assertThat(
            PictureDiff.of(
                    Proof.picture(game.predict(), backend),
                    Proof.picture(changed.record(), backend),
                    0)
                .levels())
        .isLessThanOrEqualTo(Proof.TOLERANCE);
  }

  @Test
  void oneSheetServesAllTheCaptures() {
    Texture green = image("green.png", 8, 7);

    AdviceReport report =
        advise(inTurn(RED, BLUE).capture(), inTurn(image("art/blue.png", 8, 2), green).capture());

    assertThat(report.after()).containsExactly(1, 1);
    assertThat(report.advice().get(0).imageKeys())
        .containsExactlyInAnyOrder("art/red.png", "art/blue.png", "green.png");
    assertThat(report.advice().get(0).remedies().get(0).files()).hasSize(2);
  }

  @Test
  void anImageStaysOffTheSheetsIfAnyCaptureNeedsItAsItIs() {
    Frame counter = scene(drawing("LabelAtlas", "score", Material.forSprite(BLUE), 0, 0)).capture();
    Frame repainted = scene(sprite("avatar", image("art/blue.png", 8, 9), 0, 0)).capture();
    Program wavy =
        new Program(
            "wavy",
            Programs.BATCHED_VERTEX,
            new Shader(
                "wavy.fsh",
                Programs.SPRITE.fragment().source().replace("v_texCoord)", "v_texCoord.yx)")));
    Frame shaded =
        scene(
                drawing(
                    "Sprite",
                    "sea",
                    new Material(wavy.sharedState(), BLUE, BlendFunc.DISABLE),
                    0,
                    0))
            .capture();

    Map.of(counter, "cannot take a sprite frame", repainted, "differs", shaded, "shader")
        .forEach(
            (other, reason) -> {
              AdviceReport report = advise(inTurn(RED, BLUE).capture(), other);
              assertThat(report.advice()).isEmpty();
              assertThat(report.notes())
                  .singleElement()
                  .asString()
                  .contains("art/blue.png", reason);
            });
  }

  @Test
  void aSheetNeverTakesTheNameOfOneOfTheGamesImagesOrReplacesAUsersFile() throws IOException {
    AdviceReport report = advise(inTurn(RED, image("Advised-Sheet-1.png", 8, 8)).capture());
    Path mine = Files.writeString(folder.resolve("advised-sheet-2.png"), "mine");

    assertThatThrownBy(() -> report.write(folder, List.of(), Progress.NONE))
        .hasMessageContaining("advised-sheet-2.png");
    assertThat(mine).hasContent("mine");
    assertThat(folder.resolve("advice.txt")).doesNotExist();
  }

  @Test
  void namesStayTextInTheCode() {
    MadeNode game = inTurn(RED, image("a\"b??/\\c.png", 8, 8));

    String code =
        advise(scene(new MadeNode("Node", "x\nexit(1);", game)).capture()).advice().get(0).code();

    assertThat(code).contains("(\"a\\\"b?\\?/\\\\c.png\")");
    assertThat(code.lines()).noneMatch(line -> line.startsWith("exit"));
  }

  @Test
  void anImageWhoseNameTheEngineWouldMisreadAsAFramesStaysOffTheSheets() {
    for (String name : List.of("box.9.png", "two\nlines.png")) {
      AdviceReport report = advise(inTurn(RED, image(name, 8, 8)).capture());

      assertThat(report.advice()).isEmpty();
      assertThat(report.notes()).singleElement().asString().startsWith(name);
    }
  }

  @Test
  void twoOversizedImagesOfOneStemAreBothWrittenAndAJpegGainsAlpha() throws IOException {
    Pixels sky = Pixels.filled(512, 512, 0x804020ff);
    Texture photo = Texture.ofFile("sky.jpg", sky, false).withBitsPerPixel(24);
    MadeNode game =
        scene(
            sprite("a", Texture.ofFile("sky.png", sky, true), 0, 0),
            layer("mist", 0x80808080, 4, 0),
            sprite("b", photo, 8, 0));

    AdviceReport report = advise(game.capture());

    assertThat(report.write(folder, List.of(), Progress.NONE))
        .map(AssetPath::text)
        .contains("smaller/sky.png", "smaller/sky.jpg.png");
    assertThat(report.advice().get(0).textureBytes())
        .isEqualTo(2 * 4 * 64 * 64 - (4 + 3) * 512 * 512);
  }

  @Test
  void anImageShownFarSmallerInEveryCaptureIsWrittenSmallerInsideTheFolder() throws IOException {
    Texture portrait =
        Texture.ofFile("../hd/portrait.png", Pixels.filled(512, 512, 0x804020ff), true);
    IntFunction<Frame> shownAt =
        side -> scene(sprite("face", portrait, 0, 0).with(node -> node.side = side)).capture();

    AdviceReport report = advise(shownAt.apply(60));
    List<AssetPath> written = report.write(folder.resolve("out"), List.of(), Progress.NONE);

    assertThat(savings(report)).containsExactly("oversized 0");
    assertThat(report.advice().get(0).textureBytes()).isEqualTo(4 * (128 * 128 - 512 * 512));
    assertThat(written).allMatch(AssetPath::isInside);
    assertThat(ImageFiles.readStraight(folder.resolve("out").resolve(written.get(1).text())))
        .isEqualTo(Pixels.filled(128, 128, 0x804020ff));
    assertThat(advise(shownAt.apply(60), shownAt.apply(200)).advice()).isEmpty();
  }
}
