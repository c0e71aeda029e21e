package batchscope.scenes.asset.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import batchscope.renderer.material.Pixels;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImageCacheTest {
  @Test
  void aCopyIsNotDecodedAgainButAChangedFileIs(@TempDir Path folder) throws IOException {
    Path file = Files.write(folder.resolve("a.png"), ImageFiles.png(Pixels.filled(2, 2, -1)));
    Image first = ImageFiles.read(file);

    assertThat(ImageFiles.read(Files.copy(file, folder.resolve("b.png")))).isSameAs(first);
    Files.write(file, ImageFiles.png(Pixels.filled(2, 2, 0xff)));
    assertThat(ImageFiles.read(file).pixels().at(0, 0)).isEqualTo(0xff);
  }

  @Test
  void theImageLongestUnusedMakesRoom() {
    Image image = Image.of(Pixels.filled(1, 1, 0), true, 32);
    ImageCache recent = new ImageCache(10);
    recent.put(new byte[] {1}, image);
    recent.put(new byte[] {2}, image);
    assertThat(recent.get(new byte[] {1})).isSameAs(image);

    recent.put(new byte[] {3}, image);

    assertThat(recent.get(new byte[] {2})).isNull();
    assertThat(recent.get(new byte[] {1})).isSameAs(image);
  }

  @Test
  void damageUnderSoundChecksumsShowsOnceTheTexelsAreRead(@TempDir Path folder) throws IOException {
    byte[] png = ImageFiles.png(Pixels.filled(3, 2, -1));
    int data = 41;
    int length = ByteBuffer.wrap(png).getInt(data - 8);
    Arrays.fill(png, data, data + length, (byte) 7);
    CRC32 checksum = new CRC32();
    checksum.update(png, data - 4, length + 4);
    ByteBuffer.wrap(png).putInt(data + length, (int) checksum.getValue());
    Path file = Files.write(folder.resolve("a.png"), png);

    Pixels pixels = ImageFiles.open(file).pixels();

    assertThat(pixels.isDeferred()).isTrue();
    assertThat(pixels.width()).isEqualTo(3);
    assertThat(pixels.decode()).hasValue("the PNG image is damaged or cut short");
    assertThatThrownBy(() -> ImageFiles.read(file))
        .hasMessageContaining("a.png: the PNG image is damaged");
  }
}
