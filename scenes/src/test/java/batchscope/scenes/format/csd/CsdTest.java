package batchscope.scenes.format.csd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import batchscope.renderer.frame.Frame;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.problem.Problem;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.image.ImageFiles;
import batchscope.scenes.file.Limits;
import batchscope.scenes.file.PathMapper;
import batchscope.scenes.file.Xml;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.format.ccs.StudioProject;
import batchscope.scenes.format.json.SceneJson;
import batchscope.scenes.node.MaterialProperties;
import batchscope.scenes.node.studio.ProjectNode;
import batchscope.scenes.testing.Conformance;
import batchscope.scenes.testing.Mutations;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.View;
import batchscope.scenes.value.Rect;
import batchscope.scenes.value.Vec2;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CsdTest extends StudioFixture {
  private static String nesting(String file) {
    return node("ProjectNode", "nest", "", "<Position />", file("FileData", file));
  }

  private static String marked(String image) {
    return node(
        "Sprite",
        image,
        "",
        "<FileData Type='MarkedSubImage' Path='%s' Plist='ui.plist' />".formatted(image));
  }

  @Test
  void aRootOfNoSizeIsFramedAroundItsContent() throws IOException {
    Path file = write("Main.csd", "", sprite("far", "", "a.png"));
    Files.writeString(
        file, Files.readString(file).replace("<Size X=\"400\" Y=\"400\" />", "<Size />"));

    assertThat(SceneFormat.open(file).naturalView(null))
        .isEqualTo(new View(20, 12).withOrigin(new Vec2(-100, -100)));
  }

  @Test
  void markedImagesShareTheirSheetsDraw() throws IOException {
    Files.writeString(
        resources.resolve("ui.csi"),
        "<Info><Content><ImageFiles><File Path=\"a.png\" /><File Path=\"b.png\" /></ImageFiles></Content></Info>");
    Scene listed = open(marked("a.png"), marked("b.png"));
    Scene unlisted = open(marked("a.png"), marked("c.png"), marked("b.png"));

    assertThat(commands(listed)).containsExactly("a.png ui.png", "b.png ui.png");
    assertThat(listed.problems()).isEmpty();
    assertThat(unlisted.record().drawCount()).isOne();
    assertThat(codes(unlisted)).containsExactly(Problem.MISSING_FILE);
  }

  @Test
  void studiosOwnFilesComeFromThePublishedGameOrElseAreStoodInFor() throws IOException {
    Files.createDirectories(project.resolve("res/Default"));
    Files.copy(resources.resolve("a.png"), project.resolve("res/Default/ImageFile.png"));
    Scene scene =
        open(
            sprite("published", "", "Default/ImageFile.png"),
            sprite("absent", "", "Default/Sprite.png"),
            node("GameMap", "map", "", file("FileData", "Default/defaultMap.tmx")),
            node("Particle", "sparks", "", file("FileData", "Default/defaultParticle.plist")));
    Frame frame = at(scene, 1f);

    assertThat(List.of(bounds(frame, 0).width(), bounds(frame, 1).width()))
        .containsExactly(20f, 46f);
    assertThat(commands(frame)).endsWith("map/Tile Layer 1 BATCH", "sparks defaultParticle.png");
    assertThat(scene.problems()).isEmpty();
  }

  @Test
  void anUnknownTypeKeepsItsPlaceAndItsChildren() throws IOException {
    Scene scene =
        open(
            node(
                "Spine",
                "boss",
                "Skin='red'",
                children(sprite("hat", "Glow='1' IsLocalized='True'", "a.png"))));

    assertThat(bounds(scene.record(), 0)).isEqualTo(new Rect(200, 200, 20, 10));
    assertThat(scene.problems())
        .extracting(Problem::message)
        .satisfiesExactly(
            ignored -> assertThat(ignored).endsWith(": IsLocalized."),
            unknown -> assertThat(unknown).contains("SpineObjectData"));
  }

  @Test
  void reportsWhereTheEngineWouldFail() throws IOException {
    Files.writeString(
        resources.resolve("bare.plist"), "<plist><dict><key>frames</key><dict/></dict></plist>");
    Scene frameless =
        open(
            node(
                "Sprite",
                "s",
                "",
                "<FileData Type='PlistSubImage' Path='x.png' Plist='bare.plist' />"));
    Path layer = write("Layer.csd", "", sprite("s", "", "a.png"));
    Files.writeString(layer, Files.readString(layer).replace("GameNode", "Layer"));

    assertThat(codes(frameless)).contains(Problem.MISSING_FILE, Problem.ENGINE_DIFFERS);
    assertThat(codes(SceneFormat.open(layer))).containsExactly(Problem.ENGINE_DIFFERS);
  }

  @Test
  void textsOfANestedSceneHaveTexturesOfTheirOwn() throws IOException {
    write("Inner.csd", "", node("Text", "t", ""), node("Text", "t", ""));

    assertThat(commands(open(nesting("Inner.csd"), nesting("inner.CSD"))))
        .hasSize(4)
        .doesNotHaveDuplicates();
  }

  @Test
  void scenesThatIncludeEachOtherAreRefused() throws IOException {
    write("Other.csd", "", nesting("Main.csd"));

    assertThatThrownBy(() -> open(nesting("Other.csd")))
        .hasMessageContaining("Main.csd includes Other.csd includes Main.csd");
  }

  @Test
  void aLoopMadeByAnEditIsAProblem() throws IOException {
    write("Loop.csd", "", nesting("Loop.csd"));
    Scene scene = open(nesting("Gone.csd"));
    assertThat(codes(scene)).containsExactly(Problem.MISSING_FILE);

    find(scene, "nest").set(ProjectNode.FILE, "Loop.csd");

    assertThat(codes(scene)).containsExactly(Problem.UNREADABLE_FILE);
  }

  @Test
  void nestedScenesCountTowardsTheLimitOfNodes() throws IOException {
    for (int level = 0; level < 7; level++) {
      write("L" + level + ".csd", "", nesting("L" + (level + 1) + ".csd").repeat(10));
    }

    assertThatThrownBy(() -> open(nesting("L0.csd")))
        .hasMessageContaining("limit of " + Limits.NODES);
  }

  @Test
  void openingAProjectAsASceneListsItsScenes() throws IOException {
    Path menu = write("Menu.csd", "");

    assertThatThrownBy(() -> SceneFormat.open(project)).hasMessageEndingWith("\n  " + menu);
  }

  @Test
  void nestingIsLimited() throws IOException {
    String deepest = sprite("leaf", "", "a.png");
    for (int depth = 2; depth < Limits.NESTING; depth++) {
      deepest = node("SingleNode", "n", "", "<Position />", children(deepest));
    }
    String tooDeep = node("SingleNode", "n", "", children(deepest));

    assertThat(commands(open(deepest))).containsExactly("leaf a.png");
    assertThatThrownBy(() -> open(tooDeep)).hasMessageContaining("limit of " + Limits.NESTING);
  }

  @Test
  void anOddValueIsAProblemOfItsNode() throws IOException {
    Scene scene =
        open(
            node("Sprite", "s", "", "<Scale ScaleX='2big' />", file("FileData", "a.png")),
            node("Sprite", "odd", "", file("FileData", "a.png"), "<BlendFunc Src='1000' />"),
            sprite("after", "", "a.png"),
            node("Text", "t", "FontSize='-3' LabelText=''"));

    assertThat(find(scene, "s").get(Node.SCALE)).isEqualTo(new Vec2(2, 1));
    assertThat(scene.record().drawCount()).isEqualTo(3);
    assertThat(codes(scene)).containsOnly("odd-value");
    assertThat(scene.problems())
        .extracting(problem -> problem.node().name() + ": " + problem.message())
        .satisfiesExactly(
            scale -> assertThat(scale).contains("s: ", "ScaleX of <Scale> on line 5 is \"2big\""),
            blend -> assertThat(blend).contains("odd: ", "is 1000"),
            size -> assertThat(size).contains("t: ", "FontSize", "must not be negative"));
  }

  @Test
  void aWidgetCropsTheGuidesOfANinePatchAndASpriteDoesNot() throws IOException {
    ByteBuffer texels = ByteBuffer.allocate(4 * 12 * 12);
    Pixels guided = new Pixels(12, 12, texels.putInt(4 * 5, 0xff).putInt(4 * 12 * 5, 0xff).array());
    Files.write(resources.resolve("box.9.png"), ImageFiles.png(guided));
    Frame frame =
        open(
                node("ImageView", "widget", "", file("FileData", "box.9.png")),
                sprite("plain", "", "box.9.png"))
            .record();

    assertThat(frame.command(0).geometry().vertex(0).u()).isEqualTo(1.3f / 12);
    assertThat(frame.command(1).geometry().vertex(0).u()).isZero();
  }

  @Test
  void aStudio1BinaryIsRefusedByName() throws IOException {
    Path old =
        Files.write(
            resources.resolve("Old.csb"),
            Arrays.copyOf("CocosStudio-UI".getBytes(StandardCharsets.UTF_8), 96));
    assertThatThrownBy(() -> SceneFormat.open(old)).hasMessageContaining("Cocos Studio 1.x");
  }

  @Test
  void aFileThatIsNoSceneIsRefused() throws IOException {
    Path sheet = Files.writeString(resources.resolve("x.csd"), "<plist/>");
    assertThatThrownBy(() -> SceneFormat.open(sheet))
        .hasMessageContaining("not a Cocos Studio scene");
  }

  @Test
  void aDamagedFileGivesAnErrorOrAScene() throws IOException {
    Path file = resources.resolve("Everything.csd");
    Files.copy(
        CsdTest.class.getResourceAsStream("/batchscope/scenes/format/csb/Everything.csd"), file);
    Mutations.Reader use =
        damaged -> {
          Scene scene = SceneFormat.open(damaged);
          at(scene, null);
          at(scene, 0.3f);
          scene.problems();
          scene
              .root()
              .subtree()
              .forEach(node -> CsdTypes.of(node.type()).orElseThrow().write(node));
          SceneJson.parse(
              damaged,
              SceneJson.write(scene, PathMapper.UNCHANGED).getBytes(StandardCharsets.UTF_8),
              scene.assets());
        };

    Mutations.ofText(file, 120, use);
    Mutations.ofBytes(file, 30, use);
  }

  @Test
  void aMoveChangesThePositionAndWhatTheLayoutPassReads() throws IOException {
    Node node = find(open(sprite("s", "", "a.png")), "s");
    CsdType type = CsdTypes.of(node.type()).orElseThrow();

    node.setPosition(200, 0.12345f);

    assertThat(type.write(node).attributes())
        .containsEntry("LeftMargin", "200.0000")
        .containsEntry("RightMargin", "180.0000");
    assertThat(type.write(node).elements())
        .containsEntry("Position", Map.of("X", "200.0000", "Y", "0.12345"))
        .containsEntry("PrePosition", Map.of("X", "0.5000", "Y", "0.0003"));
    assertThat(Stream.of(Node.POSITION, Node.GLOBAL_Z, MaterialProperties.PROGRAM).map(type::holds))
        .containsExactly(true, false, false);
  }

  @Test
  void everyRealNodeReadsBackFromWhatIsWrittenForIt() throws Exception {
    for (Path file : Conformance.files("real/studio", ".csd")) {
      Assets assets = new Assets(StudioProject.resourceFolderOf(file));
      Csd csd = Csd.parse(file, Limits.read(file), assets);
      for (Node node : csd.scene().root().subtree().toList()) {
        CsdType type = CsdTypes.of(csd.elements().get(node));
        Node copy = type.read(Xml.parse(file, xml(type.write(node))), assets);
        node.set(Node.STUDIO_MARKUP, ""); // What no binding covers.
        assertThat(copy.toData(PathMapper.UNCHANGED))
            .as("%s in %s", node, file)
            .isEqualTo(node.toData(PathMapper.UNCHANGED));
      }
    }
  }

  private static byte[] xml(NodeMarkup markup) {
    StringBuilder text = new StringBuilder("<Node" + attributes(markup.attributes()) + ">");
    markup.elements().forEach((name, own) -> text.append("<" + name + attributes(own) + "/>"));
    return (text + "</Node>").getBytes(StandardCharsets.UTF_8);
  }

  private static String attributes(Map<String, String> attributes) {
    StringBuilder text = new StringBuilder();
    attributes.forEach(
        (name, value) -> {
          text.append(" " + name + "=\"");
          value.codePoints().forEach(code -> text.append("&#" + code + ";"));
          text.append('"');
        });
    return text.toString();
  }

  @Test
  void aMapWithAVisibleEmptyLayerIsRefusedByTheEnginesReader() throws IOException {
    String map =
        """
        <map width="1" height="1" tilewidth="10" tileheight="10">
        <tileset tilewidth="10" tileheight="10"><image source="a.png"/></tileset>
        <layer name="ground" width="1" height="1"><data encoding="csv">1</data></layer>
        <layer name="spare" width="1" height="1" visible="0"><data encoding="csv">0</data></layer>
        <layer name="roof" width="1" height="1"><data encoding="csv">0</data></layer></map>
        """;
    Path file = Files.writeString(resources.resolve("m.tmx"), map);

    assertThat(open(node("GameMap", "map", "", file("FileData", "m.tmx"))).problems())
        .singleElement()
        .matches(problem -> problem.code().equals("engine-differs"))
        .matches(problem -> problem.message().contains("roof"));
    assertThat(SceneFormat.open(file).problems()).isEmpty();
  }

  @Test
  void aSkeletonDirectlyOnABoneIsReportedAsDrawnTwice() throws IOException {
    Path sword = write("Sword.csd", "", sprite("blade", "", "a.png"));
    Files.writeString(sword, Files.readString(sword).replace("GameNode", "SkeletonNode"));
    String nested = node("ProjectNode", "sword", "", file("FileData", "Sword.csd"));

    assertThat(codes(holding(nested))).containsExactly("engine-differs");
    assertThat(codes(holding(node("SingleNode", "grip", "", children(nested))))).isEmpty();
  }

  private Scene holding(String skin) throws IOException {
    String hand = node("BoneNode", "hand", "", children(skin));
    return open(node("SkeletonNode", "hero", "", children(hand)));
  }
}
