package batchscope.scenes.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import batchscope.renderer.material.Pixels;
import batchscope.scenes.asset.image.ImageFiles;
import batchscope.scenes.file.BadFileException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SceneLimitsTest {
  @TempDir Path folder;

  private Path scene(int count, IntFunction<String> node) throws IOException {
    String nodes = IntStream.range(0, count).mapToObj(node).collect(Collectors.joining(","));
    String json = "{'format':1,'size':[64,64],'root':{'type':'Node','children':[" + nodes + "]}}";
    return Files.writeString(folder.resolve("a.scene.json"), json.replace('\'', '"'));
  }

  private void studioScene(String name, int count, String type, String path) throws IOException {
    String node = "<N ctype='%sObjectData'><FileData Path='%s'/></N>".formatted(type, path);
    Files.writeString(
        folder.resolve(name),
        "<GameFile><Content><Content><ObjectData><Children>"
            + node.repeat(count)
            + "</Children></ObjectData></Content></Content></GameFile>");
  }

  private void assertLimitIsBetween(int most, IntFunction<String> node, String words)
      throws IOException {
    assertThat(SceneFormat.open(scene(most, node)).root().children()).hasSize(most);
    assertThatThrownBy(() -> SceneFormat.open(scene(most + 1, node)))
        .isInstanceOf(BadFileException.class)
        .hasMessageContainingAll(words, "limit");
  }

  @Test
  void nestedNodesAddUp() throws IOException {
    studioScene("inner.csd", 500, "SingleNode", "");
    studioScene("outer.csd", 500, "ProjectNode", "inner.csd");

    assertLimitIsBetween(3, i -> "{'type':'ProjectNode','file':'outer.csd'}", "nodes");
  }

  @Test
  void renderTexturesAddUp() throws IOException {
    assertLimitIsBetween(16, i -> "{'type':'RenderTexture','size':[4096,4096]}", "render textures");
  }

  @Test
  void particlesAddUpThroughNestedScenes() throws IOException {
    Files.writeString(
        folder.resolve("p.plist"),
        "<plist><dict><key>maxParticles</key><integer>50000</integer></dict></plist>");
    studioScene("inner.csd", 5, "Particle", "p.plist");

    assertLimitIsBetween(4, i -> "{'type':'ProjectNode','file':'inner.csd'}", "particles");
  }

  @Test
  void imagesAddUpByTheirHeadersAlone() throws IOException {
    byte[] png = ImageFiles.png(Pixels.filled(1, 1, 0));
    ByteBuffer.wrap(png).putInt(16, 8192).putInt(20, 8192);
    for (int i = 0; i < 9; i++) {
      Files.write(folder.resolve(i + ".png"), png);
    }

    assertLimitIsBetween(8, i -> "{'type':'Sprite','image':'" + i + ".png'}", "decoded images");
  }
}
