package batchscope.scenes.asset.image;

import static batchscope.scenes.asset.image.ImageFixtures.ccz;
import static batchscope.scenes.asset.image.ImageFixtures.gzip;
import static batchscope.scenes.asset.image.ImageFixtures.jpeg;
import static batchscope.scenes.asset.image.ImageFixtures.pkm;
import static batchscope.scenes.asset.image.ImageFixtures.png;
import static batchscope.scenes.asset.image.ImageFixtures.pvr2;
import static batchscope.scenes.asset.image.ImageFixtures.pvr3;
import static batchscope.scenes.asset.image.ImageFixtures.tiff;
import static batchscope.scenes.asset.image.ImageFixtures.webp;
import static org.junit.jupiter.api.Named.named;

import batchscope.scenes.testing.Mutations;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DamagedImagesTest {
  static List<Named<byte[]>> images() throws IOException {
    byte[] pvr = pvr2(4, 4, 0x10, new byte[32]);
    return List.of(
        named("palette PNG", png(2, 3, 8, "0001", "102030405060", "7f")),
        named("grey PNG", png(2, 0, 2, "60", "", "0001")),
        named("JPEG", jpeg(BufferedImage.TYPE_INT_RGB, 1, 2, 3)),
        named("TIFF", tiff("10203040", 2)),
        named("WebP", webp(2, 2, 1, 2, 3, 4)),
        named("PVR 2", pvr),
        named("PVR 3", pvr3(4, 4, "06000000 00000000", 0, new byte[8])),
        named("CCZ", ccz(pvr, pvr.length)),
        named("gzip", gzip(pvr)),
        named("PKM", pkm(4, 4, 0, "1e1e1e1c 0110 0102")));
  }

  @ParameterizedTest
  @MethodSource("images")
  void giveAnImageOrAClearError(byte[] image, @TempDir Path folder) throws IOException {
    Mutations.ofBytes(Files.write(folder.resolve("image"), image), 300, ImageFiles::read);
  }
}
