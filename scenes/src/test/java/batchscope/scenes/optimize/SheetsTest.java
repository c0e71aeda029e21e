package batchscope.scenes.optimize;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.renderer.frame.Frame;
import batchscope.renderer.material.BlendFactor;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.progress.Progress;
import batchscope.scenes.asset.Picture;
import batchscope.scenes.asset.font.BitmapFontReader;
import batchscope.scenes.asset.image.ImageFiles;
import batchscope.scenes.asset.packing.SheetList;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.node.Label;
import batchscope.scenes.node.MaterialProperties;
import batchscope.scenes.optimize.sheet.SheetRequest;
import batchscope.scenes.optimize.sheet.SheetRule;
import batchscope.scenes.optimize.text.TextOptions;
import batchscope.scenes.project.code.GameCode;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class SheetsTest extends OptimizerFixture {
  private static final String A = "'image': 'a.png'";
  private static final String B = "'image': 'b.png'";
  private static final String C = "'image': 'c.png'";

  private void opaque(String name) throws IOException {
    BufferedImage image = new BufferedImage(14, 10, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, 14, 10, new Random(1).ints(140).toArray(), 0, 14);
    ImageIO.write(image, "png", source.resolve(name).toFile());
  }

  private static List<String> looseImages(Result result) {
    return result.scene().root().children().stream()
        .filter(node -> node.get(Picture.SHEET).isEmpty())
        .map(node -> node.get(Picture.IMAGE))
        .filter(image -> !image.isEmpty())
        .toList();
  }

  @Test
  void wholeImagesPartsAndSlicesShareOneDraw() throws IOException {
    Result result =
        optimize(
            scene(
                "",
                sprite("one", 20, A),
                sprite("two", 40, B + ", 'rect': [3, 2, 8, 7], 'flipX': true"),
                sprite("three", 70, C + ", 'capInsets': [4, 4, 8, 4], 'size': [30, 20]"),
                sprite("four", 120, A + ", 'rotation': 30")));

    assertThat(List.of(result.before(), result.after())).containsExactly(4, 1);
    assertThat(looseImages(result)).isEmpty();
  }

  @Test
  void aLibGdxAtlasJoinsWithItsTurnedFrames() throws IOException {
    noise("old.png", 64, 64);
    String frame =
        "%s\n  rotate: %s\n  xy: %s\n  size: 10, 6\n  orig: 10, 6\n  offset: 0, 0\n  index: -1\n";
    write(
        "old.atlas",
        "old.png\nsize: 64,64\n"
            + frame.formatted("turned", true, "20, 20")
            + frame.formatted("upright", false, "40, 3"));

    Result result =
        optimize(
            scene(
                "'atlases': ['old.atlas'],",
                sprite("one", 20, "'frame': 'turned'"),
                sprite("two", 50, A),
                sprite("three", 80, "'frame': 'upright'")));

    assertThat(List.of(result.before(), result.after())).containsExactly(3, 1);
  }

  @Test
  void anArmaturesSheetStaysEvenWhereASpriteSharesIt() throws IOException {
    write(
        "a.plist",
        "<plist><dict><key>frames</key><dict><key>limb.png</key><dict><key>frame</key><string>{{0,0},{4,4}}</string>"
            + "<key>sourceSize</key><string>{4,4}</string></dict></dict>"
            + "<key>metadata</key><dict><key>format</key><integer>2</integer></dict></dict></plist>");
    String doll =
        """
        {'armature_data': [{'name': 'Doll', 'bone_data': [{'name': 'b', 'display_data': [{'name': 'limb.png'}]}]}],
         'animation_data': [{'name': 'Doll', 'mov_data': [{'mov_bone_data': [{'name': 'b', 'frame_data': [{}]}]}]}],
         'config_file_path': ['a.plist']}
        """;
    write("Doll.ExportJson", doll.replace('\'', '"'));

    Result result =
        optimize(
            scene(
                "",
                "{'type': 'Armature', 'file': 'Doll.ExportJson', 'position': [10, 10]}",
                sprite("one", 20, A),
                sprite("two", 40, B),
                sprite("three", 70, C)));

    assertThat(List.of(result.before(), result.after())).containsExactly(3, 2);
    assertThat(looseImages(result)).containsExactly("a.png");
  }

  @Test
  void framesKeepTheirTurnTrimAnchorPolygonAndBleedingNeighbours() throws IOException {
    noise("old.png", 64, 64);
    String frame =
        """
        <key>%s</key><dict><key>textureRect</key><string>{{%s},{10,6}}</string>
        <key>spriteSize</key><string>{10,6}</string><key>spriteOffset</key><string>{1,-2}</string>
        <key>spriteSourceSize</key><string>{14,12}</string>%s</dict>
        """;
    write(
        "old.plist",
        "<plist><dict><key>frames</key><dict>"
            + frame.formatted("turned", "20,20", "<key>textureRotated</key><true/>")
            + frame.formatted("corner", "0,0", "<key>anchor</key><string>{0.2,0.9}</string>")
            + frame.formatted(
                "polygon",
                "40,40",
                "<key>vertices</key><string>0 0 10 1 2 6</string><key>verticesUV</key>"
                    + "<string>40 40 50 41 42 46</string><key>triangles</key><string>0 1 2</string>")
            + "</dict><key>metadata</key><dict><key>format</key><integer>3</integer></dict>"
            + "</dict></plist>");

    Result result =
        optimize(
            scene(
                "'atlases': ['old.plist'],",
                sprite("one", 20, "'frame': 'turned'"),
                sprite("two", 50, A),
                sprite("three", 80, "'frame': 'corner'"),
                sprite("four", 120, "'frame': 'polygon'")));

    assertThat(result.after()).isEqualTo(1);
    assertThat(result.scene().record().drawMaterial(0).texture().memoryBytes())
        .isLessThan(64 * 64 * 4);
  }

  @Test
  void aFontMovesWithAllOfItsGlyphsAndKerning() throws IOException {
    noise("font.png", 32, 32);
    write(
        "font.fnt",
        """
        info size=8
        common lineHeight=9
        page id=0 file='font.png'
        char id=65 x=4 y=3 width=6 height=8 xoffset=0 yoffset=1 xadvance=7
        char id=66 x=12 y=14 width=6 height=8 xoffset=1 yoffset=0 xadvance=7
        kerning first=65 second=65 amount=-2
        """);
    String label = "{'type': 'Label', 'font': 'font.fnt', 'text': 'AAA', 'position': [60.5, 30.2]}";

    Result result = optimize(scene("", sprite("one", 20, A), label, sprite("two", 90, A)));

    assertThat(result.after()).isEqualTo(1);
    Node text = result.scene().root().children().get(1);
    assertThat(BitmapFontReader.read(result.file().resolveSibling(text.get(Label.FONT))).glyphs())
        .containsKeys(65, 66);
  }

  @Test
  void anOpaqueImageGetsTheBlendThatSuitsAPremultipliedSheet() throws IOException {
    opaque("wall.png");
    String wall = "'image': 'wall.png', 'opacity': 140";

    Result result =
        optimize(
            scene(
                "",
                sprite("one", 20, A),
                sprite("faded", 30, wall),
                sprite("two", 40, B),
                sprite("glow", 50, wall + ", 'blend': 'ADDITIVE'")));

    assertThat(result.after()).isEqualTo(2);
    assertThat(result.scene().root().children().get(3).get(MaterialProperties.BLEND))
        .contains(new BlendFunc(BlendFactor.ONE, BlendFactor.ONE));
    assertThat(result.reasons()).singleElement().asString().contains("really differ");
  }

  @Test
  void onlyTheImageThatWouldChangeIsLeftOutEvenIfItIsHiddenOrOutOfSight() throws IOException {
    opaque("wall.png");
    // Its colour is not scaled by its opacity now, but on a premultiplied sheet it would be.
    String odd = "'image': 'wall.png', 'opacity': 100, 'blend': 'ALPHA_PREMULTIPLIED'";
    for (String offender :
        List.of(
            sprite("odd", 60, odd),
            sprite("odd", 60, odd + ", 'visible': false"),
            sprite("odd", 5000, odd))) {
      Result result =
          optimize(
              scene(
                  "",
                  sprite("one", 50, A),
                  sprite("two", 55, B),
                  sprite("three", 65, C),
                  offender));

      assertThat(looseImages(result)).as(offender).containsExactly("wall.png");
    }
  }

  @Test
  void aShaderThatReadsItsUvsKeepsItsImages() throws IOException {
    noise("d.png", 16, 12);
    String head = "varying vec2 v_texCoord; void main() { gl_FragColor = ";
    write("swap.fsh", head + "texture2D(CC_Texture0, v_texCoord).gbra; } // v_texCoord");
    write("wave.fsh", head + "texture2D(CC_Texture0, v_texCoord + 0.00001); }");

    Result result =
        optimize(
            scene(
                "'programs': {'swap': {'fragment': 'swap.fsh'}, 'wave': {'fragment': 'wave.fsh'}},",
                sprite("one", 20, A + ", 'program': 'swap'"),
                sprite("two", 50, B + ", 'program': 'swap'"),
                sprite("three", 80, C + ", 'program': 'wave'"),
                sprite("four", 110, "'image': 'd.png', 'program': 'wave'")));

    assertThat(result.after()).isEqualTo(3);
    assertThat(looseImages(result)).containsExactly("c.png", "d.png");
    assertThat(result.reasons().get(1)).contains("d.png", "UVs");
  }

  @Test
  void pagesGoByWhatIsDrawnTogether() throws IOException {
    noise("d.png", 16, 12);
    String d = "'image': 'd.png'";
    Path file =
        scene(
            "",
            sprite("1", 10, A),
            sprite("2", 20, C),
            sprite("3", 30, A),
            sprite("4", 40, C),
            sprite("5", 50, B),
            sprite("6", 60, d),
            sprite("7", 70, B));

    Result result =
        optimize(file, new OptimizerOptions(Set.of(), 28, List.of(), TextOptions.DEFAULT));

    assertThat(result.after()).isEqualTo(2);
    assertThat(result.reasons()).singleElement().asString().contains("28 pixels");
  }

  @Test
  void placeholdersAndStandInsAreNeverPacked() throws IOException {
    Result result =
        optimize(
            scene(
                "",
                sprite("one", 20, A),
                sprite("two", 40, B),
                sprite("lost", 60, "'image': 'lost.png'"),
                sprite("studio", 90, "'image': 'Default/Sprite.png'")));

    assertThat(looseImages(result)).containsExactly("lost.png", "Default/Sprite.png");
  }

  @Test
  void aNewSheetTakesNoNameInUseInAnyLetterCase() throws IOException {
    noise("Menu-Sheet.png", 4, 4);

    Result result = optimize(scene("", sprite("one", 20, A), sprite("two", 40, B)));

    assertThat(result.scene().record().drawMaterial(0).texture().key())
        .isEqualTo("menu-sheet-2.png");
  }

  /**
   * Whether trimmed art fails a proof depends on the GPU's rounding, so the rule is asked directly.
   */
  @Test
  void afterAFailedProofAllArtIsTriedUntrimmedBeforeAnyIsLeftOut() throws IOException {
    Path file = scene("", sprite("one", 20, A), sprite("two", 50, B), sprite("three", 80, C));
    Scene scene = SceneFormat.open(file);
    GameCode code = GameCode.read(List.of(), source);
    SheetRule rule =
        new SheetRule(
            Map.of("menu.scene.json", scene),
            new SheetRequest(
                scene.assets(), List.of(), code, "menu", 256, 1 << 20, 0, true, false));
    List<Frame> frames = List.of(scene.record());
    rule.weigh(frames.get(0), 1);
    assertThat(proposedEntries(rule)).hasSize(3).allMatch(entry -> entry.trims() && entry.turns());

    assertThat(rule.refuse(List.of(), frames)).isTrue();

    assertThat(proposedEntries(rule)).hasSize(3).noneMatch(entry -> entry.trims() || entry.turns());
    assertThat(rule.blockers()).isEmpty();
    assertThat(rule.refuse(List.of(), frames)).as("there is only one such try").isFalse();
  }

  private List<SheetList.Entry> proposedEntries(SheetRule rule) throws IOException {
    byte[] list = rule.propose(Progress.NONE).files().get("menu.csi");
    return SheetList.read(Files.write(temporary.resolve("menu.csi"), list)).entries();
  }

  @Test
  void anImageWhoseDataIsCutShortStaysForThatReason() throws IOException {
    byte[] png = Files.readAllBytes(source.resolve("c.png"));
    int headerEnd = 33;
    System.arraycopy(ImageFiles.png(Pixels.filled(16, 20, -1)), 0, png, 0, headerEnd);
    Files.write(source.resolve("c.png"), png);

    Result result =
        optimize(scene("", sprite("one", 20, A), sprite("two", 50, B), sprite("three", 80, C)));

    assertThat(result.reasons())
        .singleElement()
        .asString()
        .contains("c.png is missing or cannot be read");
  }
}
