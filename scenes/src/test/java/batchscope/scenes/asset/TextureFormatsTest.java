package batchscope.scenes.asset;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.Programs;
import batchscope.renderer.material.Texture;
import batchscope.scenes.asset.image.Image;
import batchscope.scenes.asset.image.ImageFiles;
import batchscope.scenes.asset.image.ImageFixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextureFormatsTest {
  private final List<String> problems = new ArrayList<>();
  private final ProblemReporter reporter = (severity, code, message) -> problems.add(code);

  @TempDir Path folder;

  @Test
  void onlyEtc1TakesItsAlphaFromAPartner() throws IOException {
    byte[] etc1 = ImageFixtures.pkm(4, 4, 0, "00".repeat(8));
    for (String name : List.of("pair.pkm", "pair.pkm@alpha", "alone.pkm", "a.png@alpha")) {
      Files.write(folder.resolve(name), etc1);
    }
    Files.write(folder.resolve("a.png"), ImageFiles.png(Pixels.filled(1, 1, -1)));
    TextureCache images = new Assets(folder).images();

    TextureRegion pair = images.image("pair.pkm", reporter);
    assertThat(pair.alphaTexture().key()).isEqualTo("pair.pkm@alpha");
    assertThat(pair.premultiplied()).isTrue();
    assertThat(pair.defaultProgram()).isSameAs(Programs.SPRITE_SPLIT_ALPHA);
    assertThat(images.image("alone.pkm", reporter).premultiplied()).isFalse();
    assertThat(images.image("a.png", reporter).alphaTexture()).isNull();
    assertThat(problems).isEmpty();
  }

  @Test
  void anUndecodedFormatKeepsItsSizeAndIsReported() throws IOException {
    Files.write(folder.resolve("a.pkm"), ImageFixtures.pkm(8, 4, 3, "00".repeat(32)));
    Texture texture = new Assets(folder).images().image("a.pkm", reporter).texture();

    assertThat(texture.pixels()).isEqualTo(Image.placeholder(8, 4));
    assertThat(texture.memoryBytes()).isEqualTo(32);
    assertThat(problems).containsExactly("unsupported-image");
  }

  @ParameterizedTest
  @CsvSource({
    "RGBA8888, 1f4f8fff, 32",
    "RGBA4444, 114488ff, 16",
    "RGB565, 194d8cff, 16",
    "ALPHA, 000000ff, 8"
  })
  void anAtlasSetsThePixelFormatOfItsImageForEveryNode(String format, String texel, int bits)
      throws IOException {
    Files.write(folder.resolve("a.png"), ImageFiles.png(Pixels.filled(1, 1, 0x1f4f8fff)));
    Files.writeString(
        folder.resolve("a.plist"),
        """
        <plist><dict><key>frames</key><dict><key>dot</key><dict/></dict>
        <key>metadata</key><dict><key>pixelFormat</key><string>%s</string></dict></dict></plist>
        """
            .formatted(format));
    Assets assets = new Assets(folder);
    TextureCache images = assets.images();
    Texture texture =
        new FrameCache(assets, List.of())
            .region(Picture.ofFrame("dot", "a.plist"), reporter)
            .texture();

    assertThat(texture.pixels().at(0, 0)).isEqualTo(Integer.parseUnsignedInt(texel, 16));
    assertThat(texture.bitsPerPixel()).isEqualTo(bits);
    assertThat(images.image("a.png", reporter).texture()).isSameAs(texture);
  }
}
