package batchscope.scenes.optimize;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.renderer.material.Pixels;
import batchscope.scenes.asset.image.ImageFiles;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.node.ClippingNode;
import batchscope.scenes.node.ClippingRectangleNode;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.View;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class RulesTest extends OptimizerFixture {
  private static final String A = "'image': 'a.png'";
  private static final String B = "'image': 'b.png'";

  @Override
  Result optimize(Path file) throws IOException {
    return optimize(file, EXACT);
  }

  @Test
  void anEmptyContainerBecomesANodeButAnEmptyLeafStays() throws IOException {
    Result result =
        optimize(
            scene(
                "",
                sprite("one", 20, A),
                "{'type': 'Sprite', 'children': [" + sprite("inner", 30, A) + "]}",
                sprite("slot", 60, "'tag': 1")));

    assertThat(result.kinds()).containsExactly("empty-sprites");
    assertThat(result.after()).isEqualTo(2);
    assertThat(result.reasons()).singleElement().asString().contains("\"slot\" has no picture");
  }

  @Test
  void onlyAnInvisibleBackgroundGoes() throws IOException {
    String panel =
        "{'type': 'Panel', 'name': 'p%1$s', 'background': 'COLOR', 'backgroundOpacity': %1$s}";

    Result result =
        optimize(
            scene(
                "",
                panel.formatted(1),
                sprite("one", 20, A),
                panel.formatted(0),
                sprite("two", 40, A)));

    assertThat(List.of(result.before(), result.after())).containsExactly(4, 2);
    assertThat(result.reasons()).singleElement().asString().contains("\"p1\" has a background");
  }

  private static String clip(double x, String keys) {
    return """
        {'type': 'ClippingNode', 'position': [%s, 0], %s
         'stencil': {'type': 'LayerColor', 'position': [0, 50], 'size': [12, 14]},
         'children': [%s]}"""
        .formatted(x, keys, sprite("inside", 5, A));
  }

  @Test
  void aStencilBecomesAScissorOnlyWhereThatCutsTheSamePixels() throws IOException {
    Result result =
        optimize(
            scene(
                "",
                clip(10, ""),
                clip(50.7, ""),
                clip(90, "'inverted': true,"),
                clip(120, "'rotation': 5,")));

    assertThat(result.scene().root().children().stream().map(Node::type))
        .containsExactly(
            ClippingRectangleNode.TYPE, ClippingNode.TYPE, ClippingNode.TYPE, ClippingNode.TYPE);
    assertThat(result.reasons()).allMatch(reason -> reason.contains("A clip"));
  }

  @Test
  void equalStatesAreSharedEvenIfOnlyASheetMakesThatPay() throws IOException {
    write(
        "dim.fsh",
        "varying vec2 v_texCoord; uniform float u;"
            + " void main() { gl_FragColor = u * texture2D(CC_Texture0, v_texCoord); }");
    String dim = ", 'program': 'dim', 'uniforms': {'u': %s}";

    Result result =
        optimize(
            scene(
                "'programs': {'dim': {'fragment': 'dim.fsh'}},",
                sprite("one", 20, A + dim.formatted(0.5)),
                sprite("two", 50, B + dim.formatted(0.5)),
                sprite("three", 80, B + dim.formatted(0.8))));

    assertThat(result.kinds()).containsExactly("atlas", "shared-states");
    assertThat(result.after()).isEqualTo(2);
    assertThat(result.reasons()).singleElement().asString().contains("different uniforms");
  }

  @Test
  void aChangeThatSavesNothingIsNotMade() throws IOException {
    Result result =
        optimize(
            scene(
                "",
                sprite("one", 20, A),
                sprite("two", 40, B),
                sprite("glow", 60, A + ", 'blend': 'ADDITIVE', 'uniforms': {}")));

    assertThat(result.kinds()).containsExactly("atlas");
  }

  @Test
  void onlyAnOpaqueSpriteTakesItsNeighboursBlend() throws IOException {
    Files.write(source.resolve("solid.png"), ImageFiles.png(Pixels.filled(8, 8, 0x3080c0ff)));
    String solid = "'image': 'solid.png', 'blend': 'DISABLE'";

    Result result =
        optimize(
            scene(
                "",
                sprite("floor", 20, solid),
                sprite("one", 25, A),
                sprite("wall", 30, solid),
                sprite("hole", 35, A + ", 'blend': 'DISABLE', 'globalZ': 1"),
                sprite("two", 40, A + ", 'globalZ': 1")));

    assertThat(result.kinds()).containsExactlyInAnyOrder("atlas", "blends");
    assertThat(result.after()).isEqualTo(3);
  }

  @Test
  void systemTextIsNamedAsTheReason() throws IOException {
    String text = "{'type': 'Label', 'name': 'title', 'text': 'Hi', 'position': [30, 60]}";

    Result result = optimize(scene("", sprite("one", 20, A), text, sprite("two", 30, A)));

    assertThat(result.kinds()).isEmpty();
    assertThat(result.reasons().get(1))
        .contains("\"title\" uses a system font", "since it overlaps \"title\"");
  }

  @Test
  void theParticlesOfANestedSceneAreNamedAsTheReason() throws IOException {
    String scene =
        """
      <GameFile><PropertyGroup Type='Layer' /><Content><Content>
      <ObjectData Name='Layer' ctype='GameLayerObjectData'><Size X='160' Y='120' />
      <Children>%s</Children></ObjectData></Content></Content></GameFile>""";
    String node =
        """
      <AbstractNodeData Name='%s' ctype='%sObjectData'><Position X='30' Y='30' />
      <Scale ScaleX='1' ScaleY='1' /><FileData Type='%s' Path='%s' /></AbstractNodeData>""";
    write(
        "Fire.csd",
        scene.formatted(
            node.formatted("sparks", "Particle", "Default", "Default/defaultParticle.plist")));
    Path outer =
        write(
            "Camp.csd",
            scene.formatted(
                node.formatted("log", "Sprite", "Normal", "a.png")
                    + node.formatted("fire", "ProjectNode", "Normal", "Fire.csd")));

    Result result = optimize(outer, OptimizerOptions.DEFAULT, new View(160, 120).at(0.5f));

    assertThat(result.reasons())
        .containsExactly("The particles of \"sparks\" take a whole texture.");
  }

  @Test
  void aSpriteKeepsItsBlendIfItsParentFadesForAMoment() throws IOException {
    Files.write(source.resolve("solid.png"), ImageFiles.png(Pixels.filled(8, 8, 0x3080c0ff)));
    String solid = "'image': 'solid.png'";
    String timeline =
        """
        'timeline': {'duration': 90, 'tracks': [{'node': 50, 'opacity': [
          {'frame': 4, 'value': 255}, {'frame': 8, 'value': 90}, {'frame': 12, 'value': 255}]}]},""";
    Path file =
        scene(
            timeline,
            sprite("floor", 20, solid + ", 'blend': 'DISABLE'"),
            "{'type': 'Node', 'id': 50, 'cascadeOpacity': true, 'children': [%s]}"
                .formatted(sprite("ghost", 22, solid)));

    Scene copy = optimize(file).scene();

    assertThat(levelsBetween(SceneFormat.open(file), copy, copy.naturalView(8 / 60f))).isZero();
  }

  @Test
  void aStencilStaysIfMovingItsContentCouldShowThatItIsNoRectangle() throws IOException {
    Files.write(source.resolve("solid.png"), ImageFiles.png(Pixels.filled(2, 2, 0x3080c0ff)));
    byte[] rgba = new byte[4 * 20 * 20];
    Arrays.fill(rgba, 4, rgba.length, (byte) 255);
    Files.write(source.resolve("notched.png"), ImageFiles.png(new Pixels(20, 20, rgba)));
    String clip =
        """
        {'type': 'ClippingNode', 'position': [%s, 50], 'alphaThreshold': %s,
         'stencil': {'type': 'Sprite', 'image': 'notched.png'},
         'children': [{'type': 'Sprite', 'id': %s, 'image': 'solid.png'}]}""";
    String timeline =
        """
        'timeline': {'duration': 90, 'tracks': [{'node': 70, 'position': [{'frame': 4, 'value': [0, 0]},
          {'frame': 8, 'value': [10, 0]}, {'frame': 12, 'value': [0, 0]}]}]},""";

    Result result =
        optimize(
            scene(
                timeline,
                clip.formatted(20, 1, 50),
                clip.formatted(50, 0.5, 60),
                clip.formatted(80.7, 1, 70)));

    assertThat(result.scene().root().children().stream().map(Node::type))
        .containsExactly(ClippingRectangleNode.TYPE, ClippingNode.TYPE, ClippingNode.TYPE);
  }
}
