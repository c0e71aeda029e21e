package batchscope.scenes.asset.packing;

import batchscope.renderer.material.Pixels;
import batchscope.scenes.asset.atlas.AtlasFrame;
import batchscope.scenes.asset.atlas.AtlasFrame.Rotation;
import batchscope.scenes.asset.image.ImageFiles;
import batchscope.scenes.asset.packing.RectanglePacker.Area;
import batchscope.scenes.asset.packing.RectanglePacker.Page;
import batchscope.scenes.asset.packing.RectanglePacker.Size;
import batchscope.scenes.value.Rect;
import batchscope.scenes.value.Vec2;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Images on one texture. Each is ringed by a copy of its own edge, so that linear filtering gives
 * what it gives at the clamped edge of a texture of its own.
 */
public final class Sheet {
  private static final int EXTRUSION = 1;
  private static final int RGBA = 4;

  /**
   * An image to pack.
   *
   * @param pixels with straight alpha, as {@link ImageFiles#readStraight} gives them
   * @param offset from the centre of the untrimmed image to that of {@code pixels}, y up
   * @param sourceSize the size before trimming
   */
  public record Piece(String name, Pixels pixels, Vec2 offset, Vec2 sourceSize) {
    public static Piece whole(String name, Pixels pixels) {
      return new Piece(name, pixels, Vec2.ZERO, new Vec2(pixels.width(), pixels.height()));
    }
  }

  private final List<Piece> pieces;
  private final Page page;

  private Sheet(List<Piece> pieces, Page page) {
    this.pieces = pieces;
    this.page = page;
  }

  /** Places the pieces, if they fit. No pixel is touched yet, so this is cheap to try. */
  public static Optional<Sheet> pack(List<Piece> pieces, int maxSide) {
    List<Size> sizes =
        pieces.stream().map(p -> new Size(p.pixels.width(), p.pixels.height())).toList();
    return RectanglePacker.pack(sizes, EXTRUSION, maxSide)
        .map(page -> new Sheet(List.copyOf(pieces), page));
  }

  /** Whether pieces of these sizes can be packed. */
  public static boolean fits(List<Size> sizes, int maxSide) {
    return RectanglePacker.fits(sizes, EXTRUSION, maxSide);
  }

  /** The sheet's size, and the place of each piece in the order given. */
  public Page page() {
    return page;
  }

  /** The sheet's image, with straight alpha. */
  public Pixels pixels() {
    byte[] rgba = new byte[RGBA * page.width() * page.height()];
    for (int i = 0; i < pieces.size(); i++) {
      paint(pieces.get(i).pixels.bytes(), page.boxes().get(i), rgba);
    }
    return new Pixels(page.width(), page.height(), rgba);
  }

  public byte[] png() {
    return ImageFiles.png(pixels());
  }

  /** The {@code .plist} of the frames, for a PNG saved beside it as {@code imageName}. */
  public byte[] plist(String imageName) {
    Map<String, AtlasFrame> frames = new LinkedHashMap<>();
    for (int i = 0; i < pieces.size(); i++) {
      Piece piece = pieces.get(i);
      Area box = page.boxes().get(i);
      Rect place = new Rect(box.x(), box.y(), box.width(), box.height());
      frames.put(
          piece.name,
          new AtlasFrame(
              imageName, place, Rotation.NONE, piece.offset, piece.sourceSize, null, null));
    }
    return SheetPlist.write(frames, imageName, page.width(), page.height());
  }

  private void paint(ByteBuffer source, Area box, byte[] rgba) {
    int left = Math.max(0, box.x() - EXTRUSION);
    int right = Math.min(page.width(), box.right() + EXTRUSION);
    int bottom = Math.min(page.height(), box.bottom() + EXTRUSION);
    for (int y = Math.max(0, box.y() - EXTRUSION); y < bottom; y++) {
      int from = box.width() * Math.max(0, Math.min(box.height() - 1, y - box.y()));
      int to = y * page.width();
      source.get(RGBA * from, rgba, RGBA * (to + box.x()), RGBA * box.width());
      for (int x = left; x < box.x(); x++) {
        source.get(RGBA * from, rgba, RGBA * (to + x), RGBA);
      }
      for (int x = box.right(); x < right; x++) {
        source.get(RGBA * (from + box.width() - 1), rgba, RGBA * (to + x), RGBA);
      }
    }
  }
}
