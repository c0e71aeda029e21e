package batchscope.scenes.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import batchscope.renderer.command.QuadCommand;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.geometry.Vertex;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.problem.Problem;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.image.ImageFiles;
import batchscope.scenes.asset.image.ImageFixtures;
import batchscope.scenes.asset.particle.ParticleFixtures;
import batchscope.scenes.format.json.SceneJson;
import batchscope.scenes.tree.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ParticleSystemTest {
  private static final String EFFECT = "{'type': 'ParticleSystem', 'file': 'fx/effect.plist'}";
  private static final String EMBEDDED =
      " textureImageData=" + Base64.getEncoder().encodeToString(ImageFixtures.tiff("10203040", 1));

  @TempDir Path folder;

  @BeforeEach
  void writeImages() throws IOException {
    Path fx = Files.createDirectory(folder.resolve("fx"));
    Files.write(fx.resolve("spark.png"), ImageFiles.png(Pixels.filled(2, 2, -1)));
    Files.write(fx.resolve("opaque.pkm"), ImageFixtures.pkm(4, 4, 0, "00".repeat(8)));
  }

  private Scene scene(String effect, String... nodes) throws IOException {
    ParticleFixtures.write(folder.resolve("fx/effect.plist"), effect);
    String json =
        "{'format': 1, 'size': [64, 64], 'root': {'type': 'Node', 'children': [%s]}}"
            .formatted(String.join(",", nodes));
    Path file = Files.writeString(folder.resolve("a.scene.json"), json.replace('\'', '"'));
    return SceneJson.read(file, new Assets(folder));
  }

  private static Frame at(Scene scene, float seconds) {
    return scene.record(scene.naturalView(seconds));
  }

  private static QuadCommand command(Scene scene) {
    return (QuadCommand) at(scene, 1).command(0);
  }

  private List<String> problems(String effect) throws IOException {
    return scene(effect, EFFECT).problems().stream().map(Problem::code).toList();
  }

  @Test
  void issuesOneCommandWhileParticlesLive() throws IOException {
    Scene scene = scene("textureFileName=spark.png duration=0.49", EFFECT);

    assertThat(scene.record().commandCount()).isZero();
    assertThat(at(scene, 1).commandCount()).isOne();
    assertThat(command(scene).geometry().count()).isEqualTo(30 * 6);
    assertThat(at(scene, 3).commandCount()).isZero();
    assertThat(scene.problems()).isEmpty();
  }

  @Test
  void aQuadTurnsClockwiseAboutItsParticle() throws IOException {
    Scene scene =
        scene("textureFileName=spark.png speed=100 rotationStart=90 rotationEnd=90", EFFECT);
    Vertex topLeft = command(scene).geometry().vertex(0);
    Vertex bottomLeft = command(scene).geometry().vertex(1);

    assertThat(new float[] {topLeft.x(), topLeft.y(), topLeft.u(), topLeft.v()})
        .containsExactly(new float[] {105, 5, 0, 0}, within(0.01f));
    assertThat(new float[] {bottomLeft.x(), bottomLeft.y(), bottomLeft.u(), bottomLeft.v()})
        .containsExactly(new float[] {95, 5, 0, 1}, within(0.01f));
  }

  @Test
  void mergesWithSpritesOfItsTextureAndWithItsTwins() throws IOException {
    String sprite = "{'type': 'Sprite', 'image': 'fx/spark.png'}";
    assertThat(at(scene("textureFileName=spark.png" + EMBEDDED, sprite, EFFECT), 1).drawCount())
        .isOne();
    assertThat(
            at(scene("textureFileName=gone.png" + EMBEDDED, sprite, EFFECT, EFFECT), 1).drawCount())
        .isEqualTo(2);
  }

  @Test
  void onlyThePremultipliedBlendAdaptsToTheTexture() throws IOException {
    String fading = "finishColorAlpha=0 textureFileName=";
    String additive = EFFECT.replace("}", ", 'blend': 'ADDITIVE', 'opacity': 9}");
    assertLook(scene(fading + "spark.png", EFFECT), BlendFunc.ALPHA_PREMULTIPLIED, 0x7f7f7f7f);
    assertLook(scene(fading + "opaque.pkm", EFFECT), BlendFunc.ALPHA_NON_PREMULTIPLIED, 0xffffff7f);
    assertLook(scene(fading + "spark.png", additive), BlendFunc.ADDITIVE, 0xffffff7f);
  }

  private static void assertLook(Scene scene, BlendFunc blend, int color) {
    assertThat(command(scene).material().blend()).isEqualTo(blend);
    assertThat(command(scene).geometry().vertex(0).color()).isEqualTo(color);
  }

  @Test
  void editingTheSeedChangesTheParticles() throws IOException {
    Scene scene = scene("textureFileName=spark.png speedVariance=50", EFFECT);
    Vertex before = command(scene).geometry().vertex(0);
    scene.root().children().get(0).set(ParticleSystem.SEED, 1);

    assertThat(command(scene).geometry().vertex(0)).isNotEqualTo(before);
  }

  @Test
  void reportsOnlyATextureThatCannotBeHad() throws IOException {
    assertThat(problems("textureFileName=gone.png" + EMBEDDED)).isEmpty();
    assertThat(problems("textureFileName=spark.png textureImageData=AAAA")).isEmpty();
    assertThat(problems("textureFileName=Spark.png")).containsExactly("letter-case");
    assertThat(problems("textureFileName=gone.png")).containsExactly("missing-file");
    assertThat(problems("")).containsExactly("missing-file");
    assertThat(problems("textureImageData=AAAA")).containsExactly("unreadable-file");
    assertThat(command(scene("textureImageData=AAAA", EFFECT)).geometry().count()).isPositive();

    Files.copy(folder.resolve("fx/opaque.pkm"), folder.resolve("fx/opaque.pkm@alpha"));
    assertThat(problems("textureFileName=opaque.pkm")).containsExactly("ignored-alpha-image");
  }
}
