package batchscope.scenes.asset.packing;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.renderer.material.Pixels;
import batchscope.scenes.asset.atlas.AtlasFiles;
import batchscope.scenes.asset.atlas.AtlasFrame;
import batchscope.scenes.asset.image.ImageFiles;
import batchscope.scenes.asset.packing.Sheet.Piece;
import batchscope.scenes.value.Vec2;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SheetTest {
  @TempDir Path folder;

  private static int clampedAt(Pixels pixels, int x, int y) {
    return pixels.at(
        Math.max(0, Math.min(pixels.width() - 1, x)),
        Math.max(0, Math.min(pixels.height() - 1, y)));
  }

  private Map<String, AtlasFrame> frames(Sheet sheet) throws IOException {
    return AtlasFiles.read(Files.write(folder.resolve("ui.plist"), sheet.plist("ui.png"))).frames();
  }

  @Test
  void eachFrameAndItsSurroundingsLoadAsItsOwnTextureWould() throws IOException {
    Random random = new Random(1);
    List<Piece> pieces = new ArrayList<>();
    for (int i = 0; i < 12; i++) {
      int width = 1 + random.nextInt(9);
      int height = 1 + random.nextInt(9);
      byte[] rgba = new byte[4 * width * height];
      random.nextBytes(rgba);
      pieces.add(Piece.whole("图/<a&b> " + i + ".png", new Pixels(width, height, rgba)));
    }
    Sheet sheet = Sheet.pack(pieces, 64).orElseThrow();
    Pixels texture = ImageFiles.decode(folder.resolve("ui.png"), sheet.png()).pixels();
    Map<String, AtlasFrame> frames = frames(sheet);

    for (Piece piece : pieces) {
      AtlasFrame frame = frames.get(piece.name());
      Pixels own = piece.pixels().premultiplied();
      assertThat(frame.image()).isEqualTo("ui.png");
      assertThat(frame.rect().width()).isEqualTo(own.width());
      assertThat(frame.rect().height()).isEqualTo(own.height());
      for (int y = -1; y <= own.height(); y++) {
        for (int x = -1; x <= own.width(); x++) {
          assertThat(clampedAt(texture, (int) frame.rect().x() + x, (int) frame.rect().y() + y))
              .isEqualTo(clampedAt(own, x, y));
        }
      }
    }
  }

  @Test
  void aTrimmedPieceKeepsItsOffsetAndSourceSize() throws IOException {
    Piece piece = new Piece("a", Pixels.filled(3, 2, -1), new Vec2(-1.5f, 2), new Vec2(10, 8));

    AtlasFrame frame = frames(Sheet.pack(List.of(piece), 8).orElseThrow()).get("a");

    assertThat(frame.offset()).isEqualTo(piece.offset());
    assertThat(frame.sourceSize()).isEqualTo(piece.sourceSize());
  }
}
