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
import java.util.HashMap;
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

  private Map<String, AtlasFrame> frames(Sheet sheet, List<Piece> pieces) throws IOException {
    Map<String, AtlasFrame> frames = new HashMap<>();
    pieces.forEach(piece -> frames.put(piece.name(), sheet.frame(frames.size(), "ui.png")));
    byte[] plist = SheetPlist.write(frames, "ui.png", sheet.page().width(), sheet.page().height());
    return AtlasFiles.read(Files.write(folder.resolve("ui.plist"), plist)).frames();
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
    Map<String, AtlasFrame> frames = frames(sheet, pieces);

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
  void trimmingLeavesOneClearRingAndKeepsTheImagesPlace() throws IOException {
    byte[] rgba = new byte[4 * 10 * 8];
    rgba[4 * (2 * 10 + 3) + 3] = 1;
    List<Piece> pieces = List.of(Piece.whole("a", new Pixels(10, 8, rgba)).trimmed());

    AtlasFrame frame = frames(Sheet.pack(pieces, 8).orElseThrow(), pieces).get("a");

    assertThat(frame.rect().size()).isEqualTo(new Vec2(3, 3));
    assertThat(frame.offset()).isEqualTo(new Vec2(-1.5f, 1.5f));
    assertThat(frame.sourceSize()).isEqualTo(new Vec2(10, 8));
  }

  @Test
  void aPieceLiesOnItsSideOnlyIfItMayAndThatSavesRoom() {
    Piece wide = Piece.whole("wide", Pixels.filled(40, 4, -1));
    Piece tall = Piece.whole("tall", Pixels.filled(4, 40, -1));

    Sheet turned = Sheet.pack(List.of(wide, tall.turning(true)), 64).orElseThrow();
    Sheet upright = Sheet.pack(List.of(wide, tall), 64).orElseThrow();

    assertThat(turned.frame(1, "").rotation()).isEqualTo(AtlasFrame.Rotation.CLOCKWISE);
    assertThat(turned.page().height()).isEqualTo(10);
    assertThat(upright.frame(1, "").rotation()).isEqualTo(AtlasFrame.Rotation.NONE);
  }
}
