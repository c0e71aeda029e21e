package batchscope.scenes.node;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import batchscope.renderer.command.QueueGroup;
import batchscope.renderer.context.GlContext;
import batchscope.renderer.frame.Draw;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.gl.GlBackend;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.problem.Problem;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.format.json.SceneJson;
import batchscope.scenes.tree.Scene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What the engine's references cannot show: meshes, and the engine bugs that are not copied. */
class NodeTypesTest {
  private static final String TRIANGLE =
      "'vertices':[{'position':[0,0]},{'position':[60,0]},{'position':[0,60]}]";

  private static Scene scene(String... children) throws IOException {
    String text =
        "{'format':1,'size':[40,40],'root':{'type':'Node','children':[%s]}}"
            .formatted(String.join(",", children));
    return SceneJson.parse(
        Path.of("test"), text.replace('\'', '"').getBytes(UTF_8), new Assets(Path.of("")));
  }

  private static Pixels picture(Scene scene) throws Exception {
    try (GlContext context = GlContext.create();
        GlBackend backend = new GlBackend()) {
      backend.draw(scene.record());
      return backend.read(null).opaque();
    }
  }

  private static String layer(String color, String more) {
    return "{'type':'LayerColor','size':[10,10],'color':'%s',%s}".formatted(color, more);
  }

  @Test
  void meshesGoToThe3DGroupsAndHideEachOtherByDepth() throws Exception {
    Scene scene =
        scene(
            "{'type':'Mesh','opacity':128,'color':'#0000ff','positionZ':-5," + TRIANGLE + "}",
            "{'type':'Mesh','color':'#00ff00'," + TRIANGLE + "}",
            "{'type':'Mesh','color':'#ff0000','positionZ':-2," + TRIANGLE + "}",
            "{'type':'Mesh','color':'#ff0000','position':[40,0],'positionZ':2,'tilt':[0,180],"
                + TRIANGLE
                + "}");
    Frame frame = scene.record();

    assertThat(frame.draws()).hasSize(4).allMatch(draw -> draw.type().name().equals("MESH"));
    assertThat(IntStream.of(0, 3).mapToObj(i -> frame.command(i).order().group()))
        .containsExactly(QueueGroup.OPAQUE_3D, QueueGroup.TRANSPARENT_3D);
    assertThat(picture(scene).at(20, 25)).as("the nearest that faces us").isEqualTo(0x00ff00ff);
  }

  @Test
  void aPrimitiveStopsWhereTheEngineWouldOverrun() throws IOException {
    Scene scene =
        scene(
            "{'type':'Primitive','start':1,'count':9," + TRIANGLE + "}",
            "{'type':'Primitive','indices':[0,1,2,0,1,70000]," + TRIANGLE + "}");

    assertThat(scene.record().draws()).map(Draw::count).containsExactly(2, 5);
    assertThat(scene.problems())
        .map(Problem::code)
        .containsExactly("engine-differs", "engine-differs");
  }

  @Test
  void aLayersPositionZCountsOnce() throws Exception {
    Scene raised = scene(layer("#ffffff", "'position':[12,12],'positionZ':10"));
    Scene onParent =
        scene(
            "{'type':'Node','positionZ':10,'children':["
                + layer("#ffffff", "'position':[12,12]")
                + "]}");

    assertThat(picture(raised)).isEqualTo(picture(onParent));
    assertThat(raised.problems()).map(Problem::code).containsExactly("engine-differs");
    assertThat(onParent.problems()).isEmpty();
  }

  @Test
  void blendingStaysOffAcrossAQueueGroup() throws Exception {
    Pixels picture =
        picture(
            scene(
                layer("#ff0000", "'opacity':128"),
                layer("#00ff00", "'opacity':10,'blend':'DISABLE'"),
                layer("#0000ff", "'opacity':10,'blend':'DISABLE','globalZ':1")));

    assertThat(picture.at(5, 35)).isEqualTo(0x0000ffff);
  }

  @Test
  void whatFollowsANestedRenderTextureIsNotStretched() throws Exception {
    String outer = "{'type':'RenderTexture','size':[20,20],'anchor':[0,0],'children':[%s]}";
    String after = layer("#ffffff", "'position':[5,5]");
    String inner = "{'type':'RenderTexture','size':[4,4]},";

    assertThat(picture(scene(outer.formatted(inner + after)))).isEqualTo(picture(scene(after)));
  }

  @Test
  void aHiddenClippingRectStillSplitsABatch() throws IOException {
    String sprite = "{'type':'Sprite'}";
    Scene scene = scene(sprite, "{'type':'ClippingRect','visible':false}", sprite);

    assertThat(scene.record().drawCount()).isEqualTo(2);
    assertThat(scene.problems()).map(Problem::code).containsExactly("hidden-scissor");
  }

  @Test
  void aSpriteBatchNamesWhatItCannotHold() throws IOException {
    Scene scene =
        scene("{'type':'SpriteBatch','children':[{'type':'DrawNode','name':'stranger'}]}");

    assertThat(scene.problems())
        .singleElement()
        .extracting(Problem::message)
        .asString()
        .contains("stranger");
  }
}
