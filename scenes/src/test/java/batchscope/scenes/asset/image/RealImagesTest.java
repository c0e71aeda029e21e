package batchscope.scenes.asset.image;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.renderer.material.Pixels;
import batchscope.scenes.testing.Conformance;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class RealImagesTest {
  @Test
  void everyImageLoadsAndOnlyPvrtcIsAPlaceholder() throws IOException {
    for (Path file :
        Conformance.files(
            "real", ".png", ".jpg", ".jpeg", ".webp", ".pvr", ".ccz", ".gz", ".pkm")) {
      assertThat(ImageFiles.read(file).unsupportedFormat())
          .as(file.toString())
          .isEqualTo(file.toString().contains("pvrtc4bpp") ? "PVRTC 4bpp" : null);
    }
  }

  @Test
  void aPvrAgreesWithThePngThatItWasMadeFrom() throws IOException {
    Path images = Conformance.path("real/atlases/cocos2d-x-3.2-textures/Images");
    Pixels png = ImageFiles.read(images.resolve("test_image.png")).pixels();
    for (String name : new String[] {"test_image_rgba8888.pvr", "test_image_rgba8888_v3.pvr"}) {
      assertThat(ImageFiles.read(images.resolve(name)).pixels().premultiplied()).isEqualTo(png);
    }
  }
}
